"""Gives each mention its label and status: the heads decide, unless the wording leaves no doubt."""

from dataclasses import dataclass

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked
from bot.language.encoder import Encoded
from bot.language.grammar.mentions import AMOUNT_LABELS, Mention
from bot.language.grammar.parse import Parse
from bot.language.heads.features import beside_amount, mention_features
from bot.language.heads.linear import likeliest
from bot.language.heads.training import Heads
from bot.language.reading import Context, Label, Status
from bot.language.values.bare_numbers import bare_label, is_near_the_goal
from bot.language.values.days import is_one_near_day
from bot.language.values.plain_status import is_exact, plain_status

IN_GOAL = (Status.CURRENT, Status.UPDATE)
_UNLIKELY = 0.25
_AGAINST_DAYS = {"works", "past", "negates", "excludes", "rests"}
_AGAINST_AMOUNT = {"past", "so_far", "usual", "earlier", "negates", "supposes", "advised", "works", "remains"}
_GOAL_DAYS = ("day", "day_count", "every_day")
_DAY_LABELS = (Label.DAYS_NAME, Label.DAYS_NUMBER, Label.REPETITION)


@dataclass(frozen=True, eq=False)
class Slot:
    mention: Mention
    label: Label
    status: Status | None  # None where the heads find no activity value here
    chance: float  # that it is part of the goal
    unit: Unit | None = None
    number: float | None = None
    certainty: float = 1.0  # of its status
    is_guessed: bool = False  # the text does not settle the unit or the size


def read_slots(
    parse: Parse, encoded: Encoded, heads: Heads, context: Context, goal_odds: float = 1
) -> list[Slot]:
    """`goal_odds` is how far the text as a whole sounds like a goal, judged apart from these heads."""
    mentions = [mention for mention in parse.mentions if mention.kind != "weeks"]
    features = {m: mention_features(parse, encoded, m, context.speaker, context.asked) for m in mentions}
    labels = {m: m.label or bare_label(heads.label.chances(features[m]), m, parse, context) for m in mentions}

    amounts = [(mention, label) for mention, label in labels.items() if label and label in AMOUNT_LABELS]
    # That a text states a goal does not say which of several amounts is the goal.
    odds = goal_odds if len(amounts) == 1 else min(goal_odds, 1)
    if len(amounts) == 1 and _is_unopposed_answer(amounts[0][0], parse, context):
        odds = max(odds, 1 / _UNLIKELY)
    slots = [
        _slot(m, label, heads.amount_status.chances(features[m]), odds, parse, context)
        for m, label in amounts
    ]

    statuses = {slot.mention: slot.status for slot in slots if slot.status}
    odds = goal_odds if len(mentions) == 1 else min(goal_odds, 1)
    for mention, label in labels.items():
        if label and label not in AMOUNT_LABELS:
            chances = heads.detail_status.chances(beside_amount(features[mention], parse, mention, statuses))
            if mention.kind in _GOAL_DAYS:
                chances[Status.CURRENT] /= _UNLIKELY ** _ties_to_a_goal(mention, statuses, parse, context)
            slots.append(_slot(mention, label, chances, 1 if label is Label.SCORE else odds, parse, context))
    return sorted(slots, key=lambda slot: slot.mention.first)


def _slot(
    mention: Mention,
    label: Label,
    chances: dict[Status | None, float],
    odds: float,
    parse: Parse,
    context: Context,
) -> Slot:
    if plain := plain_status(parse, mention, label, context):
        chances = {plain: 1.0}
    elif _is_surely_a_value(mention, label, context):
        chances.pop(None, None)
    if context.asked in (Asked.GOAL, Asked.AMOUNT) and not _has_signs_of_a_report(mention, parse):
        chances[Status.ACCOMPLISHED] = chances.get(Status.ACCOMPLISHED, 0) * _UNLIKELY
    chances = {status: chance * (odds if status in IN_GOAL else 1) for status, chance in chances.items()}
    status, total = likeliest(chances), sum(chances.values())
    chance = sum(chances.get(status, 0) for status in IN_GOAL) / total
    return Slot(mention, label, status, chance, mention.unit, mention.number, chances[status] / total)


def _is_unopposed_answer(amount: Mention, parse: Parse, context: Context) -> bool:
    """Asked for a goal, patients bury it in small talk, and then the text as a whole sounds like none."""
    sentence = parse.sentence_of(amount)
    is_a_question = not {"?", "how", "what", "whats", "why"}.isdisjoint(parse.texts(sentence))
    is_opposed = parse.cues_in(sentence) & _AGAINST_AMOUNT or is_a_question or is_exact(amount)
    is_steps = amount.unit in (None, Unit.STEPS) and (amount.number or 0) >= 1000
    is_likely = is_steps or is_near_the_goal(amount, parse, context)
    return context.asked in (Asked.GOAL, Asked.AMOUNT) and is_likely and not is_opposed


def _ties_to_a_goal(days: Mention, amounts: dict[Mention, Status], parse: Parse, context: Context) -> int:
    """How closely these days stand to the goal's amount, up to 2, where nothing is said against them."""
    clause, sentence = parse.clause_of(days), parse.sentence_of(days)
    beside = [amount for amount in amounts if amount.first in sentence]
    is_fragment = context.asked is Asked.GOAL and len(sentence) - (days.stop - days.first) <= 3
    is_fragment &= not is_one_near_day(parse, days)
    beside = beside or (list(amounts) if is_fragment else [])
    if [amounts[amount] for amount in beside] != [Status.CURRENT] or parse.cues_in(sentence) & _AGAINST_DAYS:
        return 0
    follows_days = any(m.kind == "day" and sentence.start <= m.first < days.first for m in parse.mentions)
    if follows_days and days.first == clause.start and clause.stop - days.stop > 2:
        return -1  # it opens a remark of its own
    return 2 if is_fragment or (days.kind != "day" and beside[0].first in clause) else 1


def _has_signs_of_a_report(mention: Mention, parse: Parse) -> bool:
    sentence, clause = parse.sentence_of(mention), parse.clause_of(mention)
    if parse.spellings[clause.start] == "so":  # "did 20 last week so 25"
        sentence = range(clause.start, sentence.stop)
    is_dated = any(other.kind == "day" and other.first in sentence for other in parse.mentions)
    return (
        is_dated
        or is_exact(mention)
        or bool(parse.cues_in(sentence) & {"past", "so_far", "usual", "earlier"})
    )


def _is_surely_a_value(mention: Mention, label: Label, context: Context) -> bool:
    is_list_of_days = mention.kind == "day" and mention.stop - mention.first > 1
    is_asked_for = context.asked is Asked.DAYS and label in _DAY_LABELS
    return label is Label.AMOUNT or mention.kind == "number" or is_list_of_days or is_asked_for
