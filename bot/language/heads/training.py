"""Fits the reader's heads."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from bot.coaching.vocabulary import Asked, Barrier, Intent, Speaker
from bot.language.encoder import Encoded, encode_ahead
from bot.language.grammar.mentions import AMOUNT_LABELS, Mention
from bot.language.grammar.parse import Parse, parse
from bot.language.heads.examples import Example, Joined, joined_pairs, with_questions_varied
from bot.language.heads.features import beside_amount, mention_features, span_features
from bot.language.heads.linear import Features, Head, Settings, fit
from bot.language.reading import CoachAct, Label, Status, Tag

_SEED = 0
_MOST_JOINED_PAIRS = 1200
_COURTESIES = (Intent.GREET, Intent.THANK, Intent.CHAT)
_SLOT_QUESTIONS = (Asked.AMOUNT, Asked.DAYS, Asked.TIME, Asked.CONFIDENCE, Asked.OTHER)
_SETTINGS = {
    "intent": Settings(0.7, 0.05, balance=0.3),
    "amount_status": Settings(1.5, 0.3),
    "detail_status": Settings(2.0, 0.3),
    "label": Settings(1.0, 0.15),
    "asks": Settings(1.0, 0.3, balance=0.6),
    "act": Settings(1.0, 0.15, balance=0.3),
    "topic": Settings(1.0, 0.05, balance=0.5),
    "barrier": Settings(1.0, 0.05, balance=0.5),
}

Lesson = tuple[str, Features, object]  # the head, what it is shown, and the right answer


@dataclass(frozen=True)
class Heads:
    intent: Head[Intent]
    barrier: Head[Barrier]
    label: Head[Label | None]  # of a number that stands alone
    amount_status: Head[Status | None]  # None is a mention that is no activity value after all
    detail_status: Head[Status | None]  # of days, times, places, activities and scores
    act: Head[CoachAct]
    asks: Head[Asked | None]  # of one sentence, like `topic`
    topic: Head[str | None]


def train_heads(examples: Sequence[Example]) -> Heads:
    chance = random.Random(_SEED)
    texts: list[Example | Joined] = [
        *with_questions_varied(examples, chance),
        *joined_pairs(examples, min(len(examples) // 4, _MOST_JOINED_PAIRS), chance),
    ]
    lessons: list[Lesson] = []
    for taught, encoded in zip(texts, encode_ahead(taught.text for taught in texts), strict=True):
        if (parsed := parse(taught.text)).words:
            lessons += _lessons(taught, parsed, encoded)

    def fitted(head: str) -> Head:
        return fit(
            [(features, answer) for name, features, answer in lessons if name == head], _SETTINGS[head]
        )

    with ThreadPoolExecutor(2) as threads:
        return Heads(**dict(zip(_SETTINGS, threads.map(fitted, _SETTINGS), strict=True)))


def _lessons(taught: Example | Joined, parsed: Parse, encoded: Encoded) -> Iterator[Lesson]:
    if isinstance(taught, Joined):
        yield from _clause_lessons(taught, parsed, encoded)
        taught = taught.whole
    elif taught.speaker is Speaker.COACH:
        yield from _coach_lessons(taught, parsed, encoded)
    else:
        yield from _patient_lessons(taught, parsed, encoded)
    yield from _mention_lessons(taught, parsed, encoded)


def _patient_lessons(example: Example, parsed: Parse, encoded: Encoded) -> Iterator[Lesson]:
    whole = range(len(parsed.words))
    if example.intent:
        yield "intent", span_features(parsed, encoded, whole, example.asked), example.intent
    if example.barrier:
        yield "barrier", span_features(parsed, encoded, whole, None), example.barrier


def _coach_lessons(example: Example, parsed: Parse, encoded: Encoded) -> Iterator[Lesson]:
    if act := example.act or (
        CoachAct.ASK if example.asks not in (None, Asked.GOAL, Asked.CONFIRM) else None
    ):
        yield "act", span_features(parsed, encoded, range(len(parsed.words)), None), act
    questions = [sentence for sentence in parsed.sentences if "?" in parsed.texts(sentence)]
    asking = questions if len(parsed.sentences) > 1 else parsed.sentences
    for sentence in parsed.sentences:
        # A label is for the whole text, so it is of no use where several sentences could have earned it.
        if example.asks and len(asking) != 1 and (sentence in asking or not asking):
            continue
        features = span_features(parsed, encoded, sentence, None)
        asks = example.asks if sentence in asking else None
        if example.act or example.asks or example.topic:
            yield "asks", features, asks
        if example.topic or (asks not in _SLOT_QUESTIONS and example.act is not CoachAct.PROPOSE):
            yield "topic", features, example.topic


def _mention_lessons(example: Example, parsed: Parse, encoded: Encoded) -> Iterator[Lesson]:
    tags = {mention: _tag_on(mention, parsed, example.tags) for mention in parsed.mentions}
    amounts = {mention: tag.status for mention, tag in tags.items() if tag and tag.label in AMOUNT_LABELS}
    for mention, tag in tags.items():
        features = mention_features(parsed, encoded, mention, example.speaker, example.asked)
        if mention.kind == "number":
            yield "label", features, tag and tag.label
        if mention.unit or mention in amounts:
            yield "amount_status", features, tag and tag.status
        elif tag or mention.kind not in ("number", "weeks"):
            yield "detail_status", beside_amount(features, parsed, mention, amounts), tag and tag.status


def _tag_on(mention: Mention, parsed: Parse, tags: Sequence[Tag]) -> Tag | None:
    start, end = parsed.characters(mention.first, mention.stop)
    return next((tag for tag in tags if tag.start < end and start < tag.end), None)


def _clause_lessons(pair: Joined, parsed: Parse, encoded: Encoded) -> Iterator[Lesson]:
    middle, end = sum(word.start <= len(pair.first.text) for word in parsed.words), len(parsed.words)
    asked = pair.first.asked
    if 0 < middle < end:
        yield "intent", span_features(parsed, encoded, range(middle), asked), pair.first.intent
        yield "intent", span_features(parsed, encoded, range(middle, end), asked), pair.second.intent
    for main, other in ((pair.first, pair.second), (pair.second, pair.first)):
        if other.intent in _COURTESIES and main.intent not in _COURTESIES:
            yield "intent", span_features(parsed, encoded, range(end), asked), main.intent
