"""What Google Health v4 accepts and returns, for the calls that we make.

Set GOOGLE_HEALTH_DISCOVERY to a saved copy of https://health.googleapis.com/$discovery/rest?version=v4
and the same traffic is checked against that too.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

TEXT = {"type": "string"}
INTEGER = {"type": "integer"}
INT64 = {"type": "string", "pattern": r"^-?\d+$"}


def record(*required, **properties):
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def list_of(items):
    return {"type": "array", "items": items}


DATE = record("year", "month", "day", year=INTEGER, month=INTEGER, day=INTEGER)
CIVIL_TIME = record("date", date=DATE, time=record())
LEVEL = record(activityLevel={"enum": ["LIGHT", "MODERATE", "VIGOROUS"]}, activeMinutesSum=INT64)
POINT = record(
    civilStartTime=CIVIL_TIME,
    civilEndTime=CIVIL_TIME,
    steps=record(countSum=INT64),
    floors=record(countSum=INT64),
    distance=record(millimetersSum=INT64),
    activeMinutes=record(activeMinutesRollupByActivityLevel=list_of(LEVEL)),
)
DEVICE = record(deviceType={"enum": ["TRACKER", "SCALE"]}, batteryStatus=TEXT, lastSyncTime=TEXT)
RANGE = record("start", "end", start=CIVIL_TIME, end=CIVIL_TIME)

# The method and path of each call, with its query parameters, request and reply.
CALLS = {
    "GET v4/users/me/identity": ((), None, record(name=TEXT, healthUserId=TEXT)),
    "GET v4/users/me/pairedDevices": (
        ("pageSize", "pageToken"),
        None,
        record(pairedDevices=list_of(DEVICE), nextPageToken=TEXT),
    ),
    "POST v4/users/me/dataTypes/(steps|distance|floors|active-minutes)/dataPoints:dailyRollUp": (
        (),
        record("range", range=RANGE, windowSizeDays={"const": 1}, pageToken=TEXT),
        record(rollupDataPoints=list_of(POINT), nextPageToken=TEXT),
    ),
}


def check(call, query, request, reply):
    for calls in (CALLS, discovered_calls()):
        if not calls:
            continue
        matches = [terms for pattern, terms in calls.items() if re.fullmatch(pattern, call)]
        assert matches, f"no such call: {call}"
        parameters, request_schema, reply_schema = matches[0]
        assert set(query) <= set(parameters), f"unknown parameters: {set(query)}"
        jsonschema.Draft7Validator(request_schema or {"type": "null"}).validate(request)
        jsonschema.Draft7Validator(reply_schema).validate(reply)


@cache
def discovered_calls():
    path = os.environ.get("GOOGLE_HEALTH_DISCOVERY")
    if not path:
        return {}
    document = json.loads(Path(path).read_text())

    def schema(node):
        if "$ref" in node:
            return schema(document["schemas"][node["$ref"]])
        if node["type"] == "object":
            fields = node.get("properties", {})
            required = [
                name for name, field in fields.items() if field["description"].startswith("Required.")
            ]
            return record() | {"required": required, "properties": {n: schema(f) for n, f in fields.items()}}
        if node["type"] == "array":
            return list_of(schema(node["items"]))
        if "enum" in node:
            return {"enum": node["enum"]}
        return INT64 if node.get("format") == "int64" else {"type": node["type"]}

    def methods(resource):
        yield from resource.get("methods", {}).values()
        for child in resource.get("resources", {}).values():
            yield from methods(child)

    return {
        f"{method['httpMethod']} {re.sub(r'{.*?}', '[^/]+', method['flatPath'])}": (
            [name for name, parameter in method["parameters"].items() if parameter["location"] == "query"],
            schema(method["request"]) if "request" in method else None,
            schema(method["response"]),
        )
        for method in methods(document["resources"]["users"])
        if method["id"].endswith(("getIdentity", "pairedDevices.list", "dailyRollUp"))
    }
