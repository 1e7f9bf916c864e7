"""The cues in one message that the link, relation and phase models all read."""

import re
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.conversation.words import words
from bot.language.reading import CoachAct, Label, Message, Reading, Status, Tag

_MINUTES = (1.5, 6, 30, 150, 600, 1800, 4320)
_WORD_COUNTS = (2, 4, 8, 16, 30)
_LONGEST_SMS = 1600
_QUESTION_WORDS, _COURTESIES, _ASSENTS = words("question_words"), words("courtesies"), words("assents")
_OPENINGS = {kind: words(kind) for kind in ("greetings", "reactions", "continuations")}
_COMMON = words("common")


@dataclass(frozen=True)
class Turn:
    """A message and what is known of it. Live, earlier messages come with an empty reading."""

    message: Message
    reading: Reading

    @cached_property
    def who(self) -> str:
        return self.message.speaker.value

    @cached_property
    def is_coach(self) -> bool:
        return self.message.speaker is Speaker.COACH

    @cached_property
    def act(self) -> str:
        return f"{self.who}.{self.reading.act or next(iter(self.reading.intents), None)}"

    @cached_property
    def asks(self) -> str:
        return str(self.message.asks)

    @cached_property
    def words(self) -> list[str]:
        return _words(self.message.text)

    @cached_property
    def topic(self) -> frozenset[str]:
        """Its content words, cut to a rough stem, and its numbers."""
        numbers = re.findall(r"\d{3,}", self.message.text.replace(",", ""))
        return frozenset(word[:5] for word in self.words if word not in _COMMON and len(word) > 2) | {
            *numbers
        }

    @cached_property
    def is_question(self) -> bool:
        return "?" in self.message.text or self.message.asks is not None

    @cached_property
    def role(self) -> str:
        """What it does, in a few broad kinds that the words alone can mostly tell."""
        if self.is_coach:
            if self.message.asks is Asked.GOAL and self.reading.act in (CoachAct.OPEN_WEEK, None):
                return "coach opens"
            return "coach asks" if self.is_question else "coach remarks" if self.length < 3 else "coach tells"
        said = set(self.words)
        if "?" in said or (len(self.words) > 3 and self.words[0] in _QUESTION_WORDS):
            return "patient asks"
        if said <= _COURTESIES | _ASSENTS:
            return "patient assents" if said & _ASSENTS else "patient thanks"
        return "patient gives" if self.length < 3 and ("0" in said or self.values) else "patient tells"

    @cached_property
    def opening(self) -> str:
        """Whether it starts with a greeting, a reaction to something said, or a link to its sender's last."""
        first = next(iter(self.words), "")
        return next((kind for kind, starts in _OPENINGS.items() if first in starts), "plain")

    @cached_property
    def length(self) -> int:
        return bisect(_WORD_COUNTS, len(self.words))

    @cached_property
    def values(self) -> list[str]:
        """The kinds of goal value that it states."""
        current = (tag.label for tag in self.reading.tags if tag.status in (Status.CURRENT, Status.UPDATE))
        return sorted({label.value for label in current if label is not Label.ACTIVITY})

    @cached_property
    def cues(self) -> list[str]:
        text = self.message.text.strip()
        return [
            self.who,
            self.act,
            f"{self.who} asks {self.asks}",
            f"{self.who} length {self.length}",
            f"{self.who} question {'?' in text}",
            *(f"{self.who} starts {word}" for word in self.words[:1]),
            *sorted({f"{self.who} tag {tag.label}.{tag.status}" for tag in self.reading.tags}),
        ]

    @cached_property
    def wording(self) -> list[str]:
        return _wording(self.words)

    @cached_property
    def question_wording(self) -> list[str]:
        """Its first question, which is what moves the conversation on."""
        question = re.search(r"[^.!?]*\?", self.message.text[:_LONGEST_SMS])
        return [f"question {cue}" for cue in _wording(_words(question[0]))] if question else []

    @cached_property
    def amounts(self) -> frozenset[str]:
        """The leading digits of each goal amount in it, so that 5k matches 5,000."""
        spans = (self.message.text[tag.start : tag.end] for tag in self.reading.tags if _is_goal_amount(tag))
        numbers = (re.search(r"\d[\d,.]*", span) for span in spans)
        return frozenset(re.sub(r"\D", "", number[0]).rstrip("0") for number in numbers if number)


def _is_goal_amount(tag: Tag) -> bool:
    return tag.status is Status.CURRENT and tag.label in (Label.AMOUNT, Label.DURATION, Label.DISTANCE)


def _words(text: str) -> list[str]:
    text = re.sub(r"\[\w+\]|['’]", "", text.lower())
    return re.findall(r"[a-z]+|\?|\*|0", re.sub(r"\d[\d,.]*", "0", text))


def _wording(words: list[str]) -> list[str]:
    return [f"word {word}" for word in (*words, *map(" ".join, pairwise(["^", *words])))]


def gap(earlier: Turn, later: Turn) -> int:
    """The time between two messages, as a step from 0 (at once) to 7 (more than three days)."""
    return bisect(_MINUTES, (later.message.time - earlier.message.time).total_seconds() / 60)


def gap_cues(earlier: Turn, later: Turn) -> list[str]:
    return wait_cues(gap(earlier, later), is_new_day(earlier, later))


def is_new_day(earlier: Turn, later: Turn) -> bool:
    return earlier.message.time.date() != later.message.time.date()


def wait_cues(steps: int, is_new_day: bool) -> list[str]:
    """Each step that the gap exceeds, so that a longer gap counts as all the shorter ones too."""
    return [f"gap>{step}" for step in range(steps)] + ["new day"] * is_new_day
