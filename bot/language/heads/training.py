"""Fits the reader's heads."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from bot.coaching.vocabulary import Asked, Barrier, Intent, Speaker
from bot.language.encoder import Encoded, encode
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse, parse
from bot.language.heads.examples import Example, Joined, joined_pairs, with_questions_varied
from bot.language.heads.features import coach_features, mention_features, span_features
from bot.language.heads.linear import Features, Head, fit
from bot.language.reading import CoachAct, Label, Status, Tag

_SEED = 0
_JOINED_PAIRS = 900
_COURTESIES = (Intent.GREET, Intent.THANK, Intent.CHAT)


@dataclass(frozen=True)
class Heads:
    intent: Head[Intent]
    barrier: Head[Barrier]
    label: Head[Label | None]  # of a number that stands alone
    status: Head[Status | None]  # None is a mention that is no activity value after all
    act: Head[CoachAct]
    asks: Head[Asked | None]
    topic: Head[str]


def train_heads(examples: Sequence[Example]) -> Heads:
    chance = random.Random(_SEED)
    pairs = list(joined_pairs(examples, _JOINED_PAIRS, chance))
    texts = list(dict.fromkeys([*(example.text for example in examples), *(pair.text for pair in pairs)]))
    encode("")  # loads the encoder before the threads share it
    with ThreadPoolExecutor(2) as threads:
        encodings = threads.map(encode, texts)
        parses = {text: parse(text) for text in texts}
        encoded = dict(zip(texts, encodings, strict=True))

    rows: dict[str, list] = {name: [] for name in Heads.__annotations__}
    for example in with_questions_varied(examples, chance):
        if parses[example.text].words:
            for head, features, answer in _lessons(example, parses[example.text], encoded[example.text]):
                rows[head].append((features, answer))
    for pair in pairs:
        rows["intent"] += _clause_lessons(pair, parses[pair.text], encoded[pair.text])
    with ThreadPoolExecutor(2) as threads:
        return Heads(*threads.map(fit, rows.values()))


def _lessons(example: Example, parsed: Parse, encoded: Encoded) -> Iterator[tuple[str, Features, object]]:
    whole = range(len(parsed.words))
    if example.intent:
        yield "intent", span_features(parsed, encoded, whole, example.asked), example.intent
    if example.barrier:
        yield "barrier", span_features(parsed, encoded, whole, None), example.barrier
    if example.topic:
        yield "topic", span_features(parsed, encoded, whole, None), example.topic
    if example.speaker is Speaker.COACH and example.act:
        features = coach_features(parsed, encoded)
        yield "act", features, example.act
        yield "asks", features, example.asks
        if example.asks is None and not parsed.mentions and not example.topic:
            yield "topic", span_features(parsed, encoded, parsed.sentences[0], None), "other"
    for mention in parsed.mentions:
        features = mention_features(parsed, encoded, mention, example.speaker, example.asked)
        tag = _tag_on(mention, parsed, example.tags)
        if mention.kind == "number":
            yield "label", features, tag and tag.label
        if mention.kind != "weeks" and (tag or mention.kind != "number"):
            yield "status", features, tag and tag.status


def _tag_on(mention: Mention, parsed: Parse, tags: Sequence[Tag]) -> Tag | None:
    start, end = parsed.characters(mention.first, mention.stop)
    return next((tag for tag in tags if tag.start < end and start < tag.end), None)


def _clause_lessons(
    pair: Joined, parsed: Parse, encoded: Encoded
) -> Iterator[tuple[Features, Intent | None]]:
    middle, end = sum(word.start <= len(pair.first.text) for word in parsed.words), len(parsed.words)
    asked = pair.first.asked
    if 0 < middle < end:
        yield span_features(parsed, encoded, range(middle), asked), pair.first.intent
        yield span_features(parsed, encoded, range(middle, end), asked), pair.second.intent
    for main, other in ((pair.first, pair.second), (pair.second, pair.first)):
        if other.intent in _COURTESIES and main.intent not in _COURTESIES:
            yield span_features(parsed, encoded, range(end), asked), main.intent
