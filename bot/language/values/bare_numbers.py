"""What a number with no unit is: the head's choice among the labels that its size and place allow."""

from collections.abc import Iterator

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.grammar.mentions import AMOUNT_LABELS, UNIT_LABELS, Mention
from bot.language.grammar.parse import Parse
from bot.language.heads.linear import likeliest
from bot.language.reading import Context, Label

_LARGEST = {Label.SCORE: 200, Label.DAYS_NUMBER: 7, Label.TIME: 1259, Label.DURATION: 300, Label.DISTANCE: 60}
_SCORE_OR_DAY_WORDS = {"day", "days", "confident", "sure", "scale"}


def bare_label(
    chances: dict[Label | None, float], mention: Mention, parse: Parse, context: Context
) -> Label | None:
    ruled_out = set(_ruled_out(mention, parse, context))
    if Label.SCORE not in ruled_out and _is_plain_score(mention, parse, context):
        return Label.SCORE
    if (
        context.asked in (Asked.TIME, Asked.REMINDER)
        and len(parse.words) <= 2
        and Label.TIME not in ruled_out
    ):
        return Label.TIME
    if Label.DAYS_NUMBER not in ruled_out and _is_plain_day_count(mention, parse, context):
        return Label.DAYS_NUMBER
    if is_near_the_goal(mention, parse, context):
        return UNIT_LABELS[context.unit or Unit.STEPS]
    label = likeliest({label: chance for label, chance in chances.items() if label not in ruled_out})
    if label in (Label.SCORE, Label.DAYS_NUMBER) and _is_the_amount_asked_for(mention, parse, context):
        return Label.AMOUNT
    return label or (Label.AMOUNT if _is_plain_amount(mention, parse, context) else None)


def is_near_the_goal(mention: Mention, parse: Parse, context: Context) -> bool:
    """Asked for a goal after a week of 2 miles, "ready for three" is miles."""
    if context.asked not in (Asked.GOAL, Asked.AMOUNT) or context.speaker is not Speaker.PATIENT:
        return False
    if not context.amount or any(other.unit for other in parse.mentions):
        return False
    before = "".join(parse.spellings[: mention.first][-1:])
    is_led_up_to = parse.ends_clause(mention) and before in ("for", "to", "do", "try", "maybe")
    is_near = context.amount / 2 <= (mention.number or 0) <= context.amount * 2
    is_about_days = not _SCORE_OR_DAY_WORDS.isdisjoint(parse.texts(parse.clause_of(mention)))
    is_named_again = mention.number == context.amount and mention is parse.mentions[0]
    return is_near and not is_about_days and (is_led_up_to or is_named_again)


def _ruled_out(mention: Mention, parse: Parse, context: Context) -> Iterator[Label]:
    number = mention.number or 0
    earlier, before = ["", "", *parse.spellings[: mention.first]][-2:]
    yield from (label for label, largest in _LARGEST.items() if number > largest)
    yield from (Label.DAYS_NAME, Label.REPETITION, Label.ACTIVITY, Label.LOCATION)
    is_an_hour = before in ("after", "before", "until") or (earlier, before) == ("you", "at")
    answers_days = context.asked is Asked.DAYS and len(parse.words) <= 2
    if answers_days or before in ("a", "an"):  # "about a 9" is never nine o'clock
        yield Label.TIME
    if is_an_hour or answers_days or (number > 10 and context.asked is not Asked.CONFIDENCE):
        yield Label.SCORE
    if context.asked is Asked.CONFIRM and len(parse.words) == 1 and number < 10:
        yield Label.SCORE  # as likely a counter-offer, so it is read as one and checked
    if context.asked in (Asked.CONFIDENCE, Asked.DAYS) and number <= 12 and before not in ("it", "to"):
        yield from AMOUNT_LABELS  # it answers the question, and is no count of thousands


def _is_plain_score(mention: Mention, parse: Parse, context: Context) -> bool:
    rest = parse.texts(range(mention.stop, parse.clause_of(mention).stop))
    has_article = parse.spellings[: mention.first][-1:] in (["a"], ["an"])
    is_rating = (
        has_article and not any(text.isalpha() for text in rest) and context.speaker is Speaker.PATIENT
    )
    is_quoted = parse.texts(range(max(mention.first - 1, 0), mention.stop + 1))[::2] == ['"', '"']
    is_named = parse.spellings[: mention.first][-2:] in (["confident", "at"], ["confident", "of"])
    is_brief = len(parse.sentence_of(mention)) <= 2 or parse.stands_alone(mention)
    if _closes_a_whole_answer(mention, parse, context):
        return True
    return is_rating or is_quoted or is_named or (context.asked is Asked.CONFIDENCE and is_brief)


def _closes_a_whole_answer(mention: Mention, parse: Parse, context: Context) -> bool:
    """An amount, the days and then a number by itself answer all three questions at once."""
    earlier = [other for other in parse.mentions if other.first < mention.first]
    has_days = any(other.kind in ("day", "day_count", "every_day") for other in earlier)
    is_whole = has_days and any(other.is_quantity for other in earlier)
    return context.asked is Asked.GOAL and is_whole and parse.stands_alone(mention)


def _is_plain_day_count(mention: Mention, parse: Parse, context: Context) -> bool:
    is_offered = "intends" in parse.cues_before(mention, gap=1) or parse.stands_alone(mention)
    has_rival = any(other.label in (Label.DAYS_NAME, Label.DAYS_NUMBER) for other in parse.mentions)
    return context.asked is Asked.DAYS and parse.ends_clause(mention) and is_offered and not has_rival


def _is_plain_amount(mention: Mention, parse: Parse, context: Context) -> bool:
    before = parse.cues_before(mention)
    moves_by = "by" in before and bool(parse.cues_before(mention, gap=3) & {"up", "down"})
    is_change = bool(context.amount) and (moves_by or "adds" in before)
    is_offered = parse.stands_alone(mention) or "goal_of" in before or is_change
    is_expected = context.asked in (Asked.GOAL, Asked.AMOUNT) or (
        context.asked is Asked.CONFIDENCE and is_change
    )
    return is_expected and is_offered and (mention.number or 0) >= 100


def _is_the_amount_asked_for(mention: Mention, parse: Parse, context: Context) -> bool:
    return (
        context.asked in (Asked.GOAL, Asked.AMOUNT)
        and context.speaker is Speaker.PATIENT
        and not any(other.number for other in parse.mentions if other is not mention)
        and _SCORE_OR_DAY_WORDS.isdisjoint(parse.texts(parse.sentence_of(mention)))
    )
