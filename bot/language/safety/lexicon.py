"""The word layer: finds the lexicon's phrases, and whether the patient means them of now."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from bot.coaching.vocabulary import Word
from bot.language.phrases import compile_phrases
from bot.language.safety.signals import REQUESTS, URGENT, Signal
from bot.language.safety.spelling import LEXICON

SPANISH_SHARE = 0.45  # of a text's words
SPANISH_WORDS = 2  # so that "gracias" alone does not count

# These hold whatever dates the sentence names: "I asked you months ago to stop texting me".
_TIMELESS = {*REQUESTS, Signal.SPANISH, Signal.QUESTION}


class Sense(Word):
    MEANT = "meant"
    DENIED = "denied"  # "no chest pain"
    HARMLESS = "harmless"  # a figure of speech: "killing myself at the gym"
    NOT_NOW = "not_now"  # old history, or only supposed: "if I get chest pain"


@dataclass(frozen=True)
class Mention:
    signal: Signal
    topic: str
    sense: Sense


@dataclass(frozen=True)
class Found:
    """One phrase, and where it stands."""

    words: str
    start: int
    end: int
    sense: Sense
    is_english: bool

    @property
    def is_insisted_on(self) -> bool:
        """As in "no chest pain yesterday, but I have it now"."""
        return bool(_lexicon().cues["no_denial"].search(_sentence_around(self.words, self.start)))

    @property
    def is_grave(self) -> bool:
        return bool(_lexicon().cues["gravest"].search(self.words, self.start, self.end))


@dataclass(frozen=True)
class _Topic:
    name: str
    signal: Signal
    phrases: re.Pattern[str]
    unless: re.Pattern[str]


@dataclass(frozen=True)
class _Lexicon:
    topics: tuple[_Topic, ...]
    cues: dict[str, re.Pattern[str]]
    hints: tuple[re.Pattern[str], ...]
    alarming: tuple[re.Pattern[str], ...]
    spanish: frozenset[str]


def mentions(words: str) -> frozenset[Mention]:
    """What the lexicon finds in a text that `spelling.plain` has been through."""
    found = {
        Mention(topic.signal, topic.name, _sense(topic, match))
        for topic in _lexicon().topics
        for match in topic.phrases.finditer(words)
    }
    found |= {
        Mention(topic.signal, topic.name, Sense.HARMLESS)
        for topic in _lexicon().topics
        if topic.signal in REQUESTS and topic.unless.search(words)
    }
    if _is_spanish(words):
        found.add(Mention(Signal.SPANISH, "in_spanish", Sense.MEANT))
    return frozenset(found)


def urgent_phrases(words: str) -> list[Found]:
    return [
        Found(words, *match.span(), _sense(topic, match), is_english=not topic.name.endswith("in_spanish"))
        for topic in _lexicon().topics
        if topic.signal in URGENT
        for match in topic.phrases.finditer(words)
    ]


def only_denies(words: str, found: Set[Mention]) -> bool:
    """Whether a text says no more than "no chest pain or anything", which the encoder takes for a symptom."""
    if {mention.sense for mention in found} != {Sense.DENIED}:
        return False
    denied = {mention.topic for mention in found}
    for topic in _lexicon().topics:
        words = topic.phrases.sub("", words) if topic.name in denied else words
    return not _lexicon().cues["around_a_denial"].sub("", words)


def topics_in(words: str, among: Set[str]) -> set[str]:
    return {topic.name for topic in _lexicon().topics if topic.name in among and topic.phrases.search(words)}


def hints(words: str) -> list[bool]:
    """Which of the kinds of word in `hints.yml` the text has."""
    return [bool(kind.search(words)) for kind in _lexicon().hints]


def has_alarming_word(words: str) -> bool:
    return any(kind.search(words) for kind in _lexicon().alarming)


def _sense(topic: _Topic, match: re.Match[str]) -> Sense:
    words, cues = match.string, _lexicon().cues
    if any(_overlap(match, excuse) for excuse in topic.unless.finditer(words)):
        return Sense.HARMLESS
    before = words[: match.start()].rpartition(". ")[2]
    sentence = _sentence_around(words, match.start())
    if cues["no_denial"].search(sentence):
        return Sense.MEANT
    if _leads_up_to(cues["denial"], before) and not cues["undeniable"].match(match[0]):
        return Sense.DENIED
    if topic.signal in _TIMELESS:
        return Sense.MEANT
    if _leads_up_to(cues["supposing"], before):
        return Sense.NOT_NOW
    if cues["long_ago"].search(sentence) and not cues["now"].search(words):
        return Sense.NOT_NOW
    return Sense.MEANT


def _sentence_around(words: str, place: int) -> str:
    return words[:place].rpartition(". ")[2] + words[place:].partition(" . ")[0] + " "


def _overlap(one: re.Match[str], other: re.Match[str]) -> bool:
    return one.start() < other.end() and other.start() < one.end()


def _leads_up_to(cue: re.Pattern[str], before: str) -> bool:
    return any(cue.fullmatch(before, start.start()) for start in cue.finditer(before))


def _is_spanish(words: str) -> bool:
    spoken = [word for word in words.split() if word.isalpha()]
    spanish = sum(word in _lexicon().spanish for word in spoken)
    return spanish >= max(SPANISH_WORDS, SPANISH_SHARE * len(spoken))


@cache
def _lexicon() -> _Lexicon:
    shared = _read("shared")
    lists = shared["lists"]
    topics = tuple(
        _Topic(
            name,
            Signal(entry["signal"]),
            compile_phrases(entry["phrases"].splitlines(), lists),
            compile_phrases(entry.get("unless", "").splitlines(), lists),
        )
        for file in ("urgent", "care", "requests")
        for name, entry in _read(file).items()
    )
    cues = {name: compile_phrases(lines.splitlines(), lists) for name, lines in shared["cues"].items()}
    kinds = {name: compile_phrases([words], lists) for name, words in _read("hints").items()}
    alarming = tuple(kinds[name] for name in shared["alarming"])
    return _Lexicon(topics, cues, tuple(kinds.values()), alarming, frozenset(shared["spanish_words"].split()))


def _read(name: str) -> Any:
    return yaml.load((LEXICON / f"{name}.yml").read_bytes(), yaml.BaseLoader)
