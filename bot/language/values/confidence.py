"""How confident the patient says they are, out of 10."""

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import closes, has_only, is_exactly
from bot.language.reading import Context, Label, Status
from bot.language.values.slots import Slot

_HIGHEST = 10
_VERY = {"very", "extremely", "totally", "completely", "super"}  # each answers "how sure?" by itself


def read_confidence(slots: list[Slot], parse: Parse, context: Context) -> int | None:
    scores = [slot for slot in slots if slot.label is Label.SCORE and slot.number is not None]
    in_figures = [slot for slot in scores if _is_stated(slot, parse, context)]
    if in_figures and context.asked is Asked.CONFIDENCE and (by_day := _scores_by_day(parse)):
        return min(map(_out_of_ten, [*by_day, in_figures[0].number or 0]))
    if in_figures:
        return _out_of_ten(_standing(in_figures, parse).number or 0)
    if context.speaker is Speaker.COACH or context.asked is not Asked.CONFIDENCE:
        return None
    in_words = [slot for slot in scores if slot.mention.kind == "confidence" and _is_meant(slot, parse)]
    if in_words:
        return int(in_words[0].number or 0)
    opening = {text for text in parse.texts(parse.clauses[0]) if text[0].isalnum()}
    return _HIGHEST if opening and opening <= _VERY else None


def _scores_by_day(parse: Parse) -> list[float]:
    """As in "7 but 10 for monday". The goal needs all of its days, so it is as sure as the least sure."""
    scores = [m for m in parse.mentions if m.kind in ("number", "fraction") and (m.number or 0) <= _HIGHEST]
    scores = [
        m
        for m in scores
        if not m.first or closes(parse.before(m), "before_a_score") or _follows_days(m, parse)
    ]
    days = [m for m in parse.mentions if m.label is Label.DAYS_NAME]
    is_by_day = any(
        is_exactly(parse.between(score, day), "applying_to") or _follows_days(score, parse)
        for score in scores
        for day in days
    )
    is_corrected = "retracts" in parse.cue_names
    return [score.number or 0 for score in scores] if is_by_day and not is_corrected else []


def _follows_days(score: Mention, parse: Parse) -> bool:
    """ "Monday is a 10"."""
    days = [m for m in parse.mentions if m.label is Label.DAYS_NAME and m.stop <= score.first]
    return bool(days) and has_only(parse.between(days[-1], score), "rated_as") and parse.ends_clause(score)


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
