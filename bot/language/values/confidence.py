"""How confident the patient says they are, out of 10."""

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Label, Status
from bot.language.values.slots import Slot

_HIGHEST = 10
_VERY = {"very", "extremely", "totally", "completely", "super"}  # each answers "how sure?" by itself


def read_confidence(slots: list[Slot], parse: Parse, context: Context) -> int | None:
    scores = [slot for slot in slots if slot.label is Label.SCORE and slot.number is not None]
    in_figures = [slot for slot in scores if _is_stated(slot, parse, context)]
    if in_figures:
        return _out_of_ten(_standing(in_figures, parse).number or 0)
    if context.speaker is Speaker.COACH or context.asked is not Asked.CONFIDENCE:
        return None
    in_words = [slot for slot in scores if slot.mention.kind == "confidence" and _is_meant(slot, parse)]
    if in_words:
        return int(in_words[0].number or 0)
    opening = {text for text in parse.texts(parse.clauses[0]) if text[0].isalnum()}
    return _HIGHEST if opening and opening <= _VERY else None


def _standing(scores: list[Slot], parse: Parse) -> Slot:
    """A score that opens the text stands unless it is taken back: "6, its dark by 5" but "6 no 7"."""
    first, last = scores[0], scores[-1]
    between = range(first.mention.stop, last.mention.first)
    if parse.texts(between)[-1:] in (["or"], ["maybe"]):  # a range, so its lower end
        return min(first, last, key=lambda slot: slot.number or 0)
    is_revised = len(between) <= 1 or not {"but", "or", "maybe"}.isdisjoint(parse.texts(between))
    is_revised = is_revised or bool(parse.cues_in(between) & {"corrects", "confidence", "intends"})
    return first if first.mention.first == 0 and not is_revised else last


def _is_stated(slot: Slot, parse: Parse, context: Context) -> bool:
    if slot.mention.kind == "confidence" or slot.status is not Status.CURRENT:
        return False
    # "100%" is also a way to say yes.
    is_on_topic = context.asked is Asked.CONFIDENCE or "confidence" in parse.cues_in(
        parse.clause_of(slot.mention)
    )
    return slot.mention.kind != "percent" or (is_on_topic and context.speaker is Speaker.PATIENT)


def _is_meant(slot: Slot, parse: Parse) -> bool:
    is_negated = "negates" in parse.cues_before(slot.mention, gap=3) | parse.cues_after(slot.mention)
    is_about_the_goal = parse.spellings[: slot.mention.first][-1:] in (["too"], ["to"])  # "thats too low"
    return not is_negated and not is_about_the_goal and (slot.status is not None or len(parse.words) <= 6)


def _out_of_ten(score: float) -> int:
    """ "80" is a percentage; "11" is enthusiasm."""
    return min(int(score / 10 if score >= 20 else score), _HIGHEST)
