"""Reads a human coach's text, in a transcript."""

from dataclasses import replace

from bot.coaching.vocabulary import Asked
from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.heads.features import span_features
from bot.language.heads.linear import Features, likeliest
from bot.language.heads.training import Heads
from bot.language.reading import CoachAct, Context, Label, Reading
from bot.language.values.confidence import read_confidence
from bot.language.values.goal_values import read_revision
from bot.language.values.progress import read_done
from bot.language.values.slots import read_slots
from bot.language.values.tags import smart_tags
from bot.language.values.units import with_units

_REALISM = "realism"
_UNLIKELY = 0.1
# Where a text asks several things, a patient answers these last.
_SMALL_TALK = (Asked.OTHER, Asked.PROGRESS, Asked.CONFIRM)


def read_coach(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Reading:
    slots = with_units(read_slots(parse, encoded, heads, context), parse, context)
    revision, _ = read_revision(slots, parse, context)
    sentences = [span_features(parse, encoded, sentence, None) for sentence in parse.sentences]
    asks = _asks(parse, sentences, heads)
    topics = {heads.topic.best(sentence) for sentence in sentences}
    return Reading(
        tags=tuple(smart_tags(slots, parse)),
        tag_certainty=min((slot.certainty for slot in slots), default=1),
        revision=replace(revision, confidence=read_confidence(slots, parse, context)),
        done=read_done(slots, parse, context.today),
        act=_act(
            heads.act.chances(span_features(parse, encoded, range(len(parse.words)), None)), asks, parse
        ),
        asks=asks,
        slots_asked=tuple(label for label in Label if asks and label in topics),
        judges_realism=_REALISM in topics,
    )


def _act(chances: dict[CoachAct, float], asks: Asked | None, parse: Parse) -> CoachAct:
    """The act must agree with the question found, which was judged sentence by sentence."""
    cues = parse.cues_in(range(len(parse.words)))
    if asks is not Asked.GOAL and "which_goal" not in cues:
        chances[CoachAct.OPEN_WEEK] *= _UNLIKELY
    if asks is None:
        chances[CoachAct.ASK] *= _UNLIKELY
    return likeliest(chances)


def _asks(parse: Parse, sentences: list[Features], heads: Heads) -> Asked | None:
    found = []
    for span, features in zip(parse.sentences, sentences, strict=True):
        chances = heads.asks.chances(features)
        if asked := likeliest(chances):
            is_question = "?" in parse.texts(span)
            found.append((chances[asked] + is_question - 0.5 * (asked in _SMALL_TALK), asked))
    if {Asked.BARRIER, Asked.SOLUTION} <= {asked for _, asked in found}:
        return Asked.BARRIER  # a plan for it can only come second
    return max(found)[1] if found else None
