"""Every sentence that the coach sends: the responses in `domain.yml`, or a clinic's own wording of them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from bot.coaching.programme import Programme
from bot.errors import UserError
from bot.paths import DOMAIN, home_folder

CLINIC_WORDING = "wording.yml"
_FROM_PROGRAMME = ("clinic", "staff_hours", "emergency_number", "crisis_number")

Phrasebook = Mapping[str, tuple[str, ...]]


def say(response: str, programme: Programme, variant: int = 0, /, **values: object) -> str:
    """The wording of `response`. Successive variants give its different wordings in turn."""
    wordings = load_phrasebook(home_folder())[response]
    known = {name: getattr(programme, name) for name in _FROM_PROGRAMME}
    return wordings[variant % len(wordings)].format_map(known | values)


@cache
def load_phrasebook(home: Path) -> Phrasebook:
    responses = yaml.load(DOMAIN.read_bytes(), yaml.CSafeLoader)["responses"]
    ours = {name: tuple(wording["text"] for wording in wordings) for name, wordings in responses.items()}
    path = home / CLINIC_WORDING
    if not path.exists():
        return ours
    try:
        theirs = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
        if not isinstance(theirs, dict):
            raise ValueError("each line must be a response's name, a colon and its wording")
        return ours | {name: _checked(name, wordings, ours) for name, wordings in theirs.items()}
    except (yaml.YAMLError, ValueError) as error:
        raise UserError(f"{path}: {error}") from error


def _checked(name: str, wordings: Any, ours: Phrasebook) -> tuple[str, ...]:
    if name not in ours:
        raise ValueError(f"there is no response called {name}")
    texts = tuple(wordings) if isinstance(wordings, list) else (wordings,)
    if not texts or not all(text and isinstance(text, str) for text in texts):
        raise ValueError(f"{name} must be a text in quotes, or a list of them")
    known = _placeholders(ours[name]) | set(_FROM_PROGRAMME)
    if unknown := _placeholders(texts) - known:
        raise ValueError(f"{name} has no {{{min(unknown)}}}; it can use {', '.join(sorted(known))}")
    return texts


def _placeholders(texts: tuple[str, ...]) -> set[str]:
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}
