"""Reads a human coach's text, in a transcript."""

from dataclasses import replace

from bot.coaching.vocabulary import Asked
from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.heads.features import span_features
from bot.language.heads.training import Heads
from bot.language.reading import Context, Label, Reading
from bot.language.values.confidence import read_confidence
from bot.language.values.goal_values import read_revision
from bot.language.values.progress import read_done
from bot.language.values.slots import read_slots
from bot.language.values.tags import smart_tags
from bot.language.values.units import with_units

_REALISM = "realism"
# Of several questions in one text, the one that a patient answers.
_MOST_PRESSING_FIRST = (
    Asked.GOAL,
    Asked.CONFIDENCE,
    Asked.DAYS,
    Asked.AMOUNT,
    Asked.BARRIER,
    Asked.SOLUTION,
    Asked.TIME,
    Asked.REMINDER,
    Asked.CONFIRM,
    Asked.PROGRESS,
    Asked.OTHER,
)


def read_coach(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Reading:
    slots = with_units(read_slots(parse, encoded, heads, context), parse, context)
    revision, _ = read_revision(slots, parse, context)
    sentences = [span_features(parse, encoded, sentence, None) for sentence in parse.sentences]
    questions = {heads.asks.best(sentence) for sentence in sentences}
    asks = next((asked for asked in _MOST_PRESSING_FIRST if asked in questions), None)
    topics = {heads.topic.best(sentence) for sentence in sentences}
    return Reading(
        tags=tuple(smart_tags(slots, parse)),
        revision=replace(revision, confidence=read_confidence(slots, parse, context)),
        done=read_done(slots, parse, context.today),
        act=heads.act.best(span_features(parse, encoded, range(len(parse.words)), None)),
        asks=asks,
        slots_asked=tuple(label for label in Label if asks and label in topics),
        judges_realism=_REALISM in topics,
    )
