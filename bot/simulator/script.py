"""Scripted conversations: steps in YAML, with what is expected after them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from bot.errors import UserError
from bot.simulator.session import Session
from bot.simulator.steps import Step, parse_step

MAX_SCRIPT_BYTES = 1_000_000
_WORDING_CHECKS = ("says", "never_says")
# YAML would read `text: no` as false, and `time: 5:30` as 330.
_AS_TYPED = {"text", "texts", "picture", "staff_text", "start", "now", "at", "time", "wait", *_WORDING_CHECKS}
_YAML_TEXT, _YAML_NULL = "tag:yaml.org,2002:str", "tag:yaml.org,2002:null"


@dataclass(frozen=True)
class Line:
    place: str
    step: Step | None
    expected: dict[str, Any]


def read_script(path: Path) -> list[Line]:
    try:
        if path.stat().st_size > MAX_SCRIPT_BYTES:
            raise UserError(f"{path}: a script can be at most {MAX_SCRIPT_BYTES:,} bytes.")
        loader = yaml.SafeLoader(path.read_bytes())
        root = loader.get_single_node()
        if not isinstance(root, yaml.SequenceNode) or not root.value:
            raise UserError(f"{path}: a script is a list of steps, each starting with '- '.")
        _keep_as_typed(root)
        places = [f"{path}, line {node.start_mark.line + 1}" for node in root.value]
        return [
            _line(place, values)
            for place, values in zip(places, loader.construct_document(root), strict=True)
        ]
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise UserError(f"{path}: is not valid YAML. {error}") from error


def run_script(session: Session, lines: list[Line]) -> str | None:
    """The first expectation that fails, with the conversation that led to it, or None."""
    output: dict[str, Any] = {}
    transcript: list[str] = []
    for line in lines:
        if line.step:
            output = _take(session, line.step, line.place)
            transcript += [f"  > {line.step}", *(f"  < {sent['text']}" for sent in output["sent"])]
        if unknown := line.expected.keys() - output.keys() - set(_WORDING_CHECKS):
            raise UserError(f"{line.place}: there is no '{min(map(str, unknown))}' to expect here.")
        faults = list(_faults(line.expected, output))
        if line.step and "failure" in output["alerts"]:
            faults.append("the turn failed")
        if faults:
            return "\n".join([f"{line.place}: {'; '.join(faults)}", *transcript[-8:]])
    return None


def _take(session: Session, step: Step, place: str) -> dict[str, Any]:
    try:
        return session.take(step)
    except UserError as error:
        raise UserError(f"{place}: {error}") from error


def _line(place: str, values: Any) -> Line:
    try:
        if not isinstance(values, dict):
            raise UserError("A step is a name, a colon and a value, such as 'text: hello'.")
        checks = {name: values[name] for name in _WORDING_CHECKS if name in values}
        expected = values.get("expect", {})
        if not isinstance(expected, dict) or ("expect" in values and not expected):
            raise UserError("expect must name what is expected, such as {agreed: true}.")
        rest = {name: value for name, value in values.items() if name not in ("expect", *checks)}
        return Line(place, parse_step(rest) if rest or not (expected or checks) else None, expected | checks)
    except UserError as error:
        raise UserError(f"{place}: {error}") from error


def _keep_as_typed(node: yaml.Node, key: str = "") -> None:
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            _keep_as_typed(value, str(name.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _keep_as_typed(item, key)
    elif key in _AS_TYPED and (node.tag != _YAML_NULL or key != "time"):
        node.tag = _YAML_TEXT


def _faults(expected: dict[str, Any], output: dict[str, Any]) -> Iterator[str]:
    reply = " ".join(sent["text"] for sent in output.get("sent", ())).casefold()
    for name, wanted in expected.items():
        if name not in _WORDING_CHECKS:
            yield from _differences(name, wanted, output[name])
            continue
        for words in wanted if isinstance(wanted, list) else [wanted]:
            if (str(words).casefold() in reply) != (name == "says"):
                yield f'the reply {"does not say" if name == "says" else "says"} "{words}"'


def _differences(name: str, wanted: Any, actual: Any) -> Iterator[str]:
    if isinstance(wanted, dict) and isinstance(actual, dict | None):
        for key, value in wanted.items():
            yield from _differences(f"{name}.{key}", value, (actual or {}).get(key))
    elif isinstance(wanted, list) and isinstance(actual, list) and len(wanted) == len(actual):
        for at, pair in enumerate(zip(wanted, actual, strict=True)):
            yield from _differences(f"{name}[{at}]", *pair)
    elif wanted != actual:
        yield f"{name} is {json.dumps(actual)}, not {json.dumps(wanted, default=str)}"
