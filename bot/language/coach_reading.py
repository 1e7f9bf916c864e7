"""Reads a human coach's text, in a transcript."""

from dataclasses import replace

from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.heads.features import coach_features, span_features
from bot.language.heads.training import Heads
from bot.language.reading import Context, Label, Reading
from bot.language.values.confidence import read_confidence
from bot.language.values.goal_values import read_revision
from bot.language.values.progress import read_done
from bot.language.values.slots import read_slots
from bot.language.values.tags import smart_tags

_REALISM = "realism"


def read_coach(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Reading:
    slots = read_slots(parse, encoded, heads, context)
    features = coach_features(parse, encoded)
    revision, _ = read_revision(slots, parse, context)
    asks = heads.asks.best(features)
    topics = [heads.topic.best(span_features(parse, encoded, sentence, None)) for sentence in parse.sentences]
    return Reading(
        tags=tuple(smart_tags(slots, parse)),
        revision=replace(revision, confidence=read_confidence(slots, parse, context)),
        done=read_done(slots, parse, context.today),
        act=heads.act.best(features),
        asks=asks,
        slots_asked=tuple(label for label in Label if asks and label in topics),
        judges_realism=_REALISM in topics,
    )
