"""Google's OAuth and Health API on loopback, as strict as the real ones are documented to be."""

import asyncio
import base64
import hashlib
import secrets
import threading
from datetime import date, timedelta
from urllib.parse import urlencode

from aiohttp import web

from tests.activity.google.contract import check

CLIENT_ID = "clinic.apps.example"
CLIENT_SECRET = "clinic-secret"
ACTIVITY = "https://www.googleapis.com/auth/googlehealth.activity_and_fitness.readonly"
SETTINGS = "https://www.googleapis.com/auth/googlehealth.settings.readonly"


def refusal(status, word, reason=None, headers=None):
    error = {"code": status, "message": "No.", "status": word}
    details = {"details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}]}
    return web.json_response({"error": error | (details if reason else {})}, status=status, headers=headers)


def civil(day):
    return {"date": {"year": day.year, "month": day.month, "day": day.day}, "time": {}}


class StandIn:
    """One Google user. Tests set the attributes; a request that breaks the contract lands in `faults`."""

    def __init__(self):
        self.ticked = [ACTIVITY, SETTINGS]  # On the consent screen; None declines.
        self.user_id = "4471"
        self.secret = CLIENT_SECRET
        self.values = {"steps": {}, "distance": {}, "floors": {}, "active-minutes": {}}
        self.devices = []
        self.page_size = 90
        self.refusals = []  # Given, in order, to the next calls to the Health API.
        self.is_answering = threading.Event()
        self.is_answering.set()
        self.access_tokens, self.refresh_tokens = set(), set()
        self.calls, self.faults = [], []
        self._codes = {}

    def app(self):
        @web.middleware
        async def note_faults(request, handler):
            try:
                return await handler(request)
            except Exception as fault:
                self.faults.append(fault)
                raise

        app = web.Application(middlewares=[note_faults])
        app.router.add_get("/o/oauth2/v2/auth", self._consent)
        app.router.add_post("/token", self._token)
        app.router.add_post("/revoke", self._revoke)
        app.router.add_route("*", "/v4/users/me/{rest:.*}", self._health)
        return app

    def walked(self, steps):
        self.values["steps"] |= {day: {"steps": {"countSum": str(count)}} for day, count in steps.items()}

    def withdraw_consent(self):
        self.access_tokens.clear()
        self.refresh_tokens.clear()

    async def _consent(self, request):
        asked = request.query
        fixed = {"response_type": "code", "access_type": "offline", "prompt": "consent"}
        assert asked.items() >= (fixed | {"client_id": CLIENT_ID, "code_challenge_method": "S256"}).items()
        assert set(asked["scope"].split()) == {ACTIVITY, SETTINGS}
        assert "include_granted_scopes" not in asked
        code = secrets.token_hex()
        self._codes[code] = (asked["redirect_uri"], asked["code_challenge"])
        answer = {"error": "access_denied"} if self.ticked is None else {"code": code}
        location = f"{asked['redirect_uri']}?{urlencode(answer | {'state': asked['state']})}"
        return web.Response(status=302, headers={"Location": location})

    async def _token(self, request):
        form = await request.post()
        self.calls.append(form["grant_type"])
        if (form["client_id"], form["client_secret"]) != (CLIENT_ID, self.secret):
            return web.json_response({"error": "invalid_client"}, status=401)
        granted = {"access_token": secrets.token_hex(), "expires_in": 3599, "scope": " ".join(self.ticked)}
        if form["grant_type"] == "authorization_code":
            assert 43 <= len(form["code_verifier"]) <= 128
            digest = hashlib.sha256(form["code_verifier"].encode()).digest()
            proof = (form["redirect_uri"], base64.urlsafe_b64encode(digest).decode().rstrip("="))
            is_good = self._codes.pop(form["code"], None) == proof
            granted["refresh_token"] = secrets.token_hex()
        else:
            assert form["grant_type"] == "refresh_token"
            is_good = form["refresh_token"] in self.refresh_tokens
        if not is_good:
            return web.json_response({"error": "invalid_grant"}, status=400)
        self.access_tokens.add(granted["access_token"])
        self.refresh_tokens.add(granted.get("refresh_token") or form["refresh_token"])
        return web.json_response(granted | {"token_type": "Bearer"})

    async def _revoke(self, request):
        if (await request.post())["token"] not in self.refresh_tokens:
            return web.json_response({"error": "invalid_token"}, status=400)
        self.withdraw_consent()
        return web.Response()

    async def _health(self, request):
        name = request.match_info["rest"].removeprefix("dataTypes/").split("/")[0]
        body = await request.json() if request.can_read_body else None
        self.calls.append(name)
        await asyncio.to_thread(self.is_answering.wait)
        if self.refusals:
            return self.refusals.pop(0)
        if request.headers["Authorization"].removeprefix("Bearer ") not in self.access_tokens:
            return refusal(401, "UNAUTHENTICATED")
        if (SETTINGS if name == "pairedDevices" else ACTIVITY) not in self.ticked:
            return refusal(403, "PERMISSION_DENIED", "MISSING_OAUTH_SCOPE")
        if self.user_id is None:
            return refusal(400, "FAILED_PRECONDITION", "ACCOUNT_NOT_LINKED")

        if name == "identity":
            reply = {"name": "users/me/identity", "healthUserId": self.user_id}
        elif name == "pairedDevices":
            reply = self._page("pairedDevices", self.devices, request.query)
        else:
            reply = self._page("rollupDataPoints", self._points(name, body["range"]), body)
        check(f"{request.method} {request.path[1:]}", request.query, body, reply)
        return web.json_response(reply)

    def _points(self, data_type, span):
        start, end = date(**span["start"]["date"]), date(**span["end"]["date"])
        assert 0 < (end - start).days <= (14 if data_type == "active-minutes" else 90)
        return [
            {"civilStartTime": civil(day), "civilEndTime": civil(day + timedelta(1))} | value
            for day, value in sorted(self.values[data_type].items(), reverse=True)
            if start <= day < end
        ]

    def _page(self, key, items, query):
        start = int(query.get("pageToken", 0))
        end = start + self.page_size
        page = {key: items[start:end]} if items else {}
        return page | ({"nextPageToken": str(end)} if end < len(items) else {})
