"""What the service gives the dialogue for one turn, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.coaching.effects import Effect
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.coaching.vocabulary import Flag, Phase
from bot.language.reading import Message, Tag

RECENT_MESSAGES = 10


@dataclass(frozen=True)
class Texts:
    """The patient's waiting texts, already triaged, and free of keywords and phone reactions."""

    new: tuple[Message, ...]
    recent: tuple[Message, ...] = ()  # the RECENT_MESSAGES before them, oldest first
    flags: frozenset[Flag] = frozenset()
    is_worse: bool = False
    wants_person: bool = False
    has_picture: bool = False


@dataclass(frozen=True)
class Labels:
    """How one of the patient's texts was read."""

    id: str
    phase: Phase
    reply_to: str | None
    relation: str
    tags: tuple[Tag, ...]


@dataclass(frozen=True)
class Outcome:
    state: Coaching  # its `phase` and `asks` are also those of the reply
    reply: str | None = None
    reply_asks: bool = False  # the reply puts the open question, rather than leaving it standing
    effects: tuple[Effect, ...] = ()
    labels: tuple[Labels, ...] = ()


Task = tuple[Coaching, Situation, Texts | Cue]


class Coach(Protocol):
    def respond(self, state: Coaching, situation: Situation, prompt: Texts | Cue) -> Outcome:
        """One turn. Raises if any step of it fails. A cue that is no longer due changes nothing."""

    def respond_to_each(self, tasks: Sequence[Task]) -> list[Outcome]:
        """Several patients' turns. Raises if any of them fails."""
        return [self.respond(*task) for task in tasks]
