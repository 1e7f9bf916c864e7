"""What a patient reports having done, and on which days."""

from datetime import date, timedelta

from bot.language.grammar.parse import Parse
from bot.language.reading import Done, Status
from bot.language.values.days import last_date, named_days
from bot.language.values.slots import Slot

_TODAY = (("today",), ("tonight",), ("so", "far"), ("this", "morning"), ("right", "now"), ("already",))
_YESTERDAY = (("yesterday",), ("last", "night"))


def read_done(slots: list[Slot], parse: Parse, today: date) -> tuple[Done, ...]:
    amounts = [slot for slot in slots if slot.unit and slot.status is Status.ACCOMPLISHED]
    if len(amounts) == 2 and _is_disputed(amounts[0], amounts[1], parse):
        amounts = amounts[1:]
    if not amounts:
        return ()
    dated = _dates(parse, today)
    # People keep to one order: "mon 3000 tue 4000", or "3000 mon 4000 tue".
    dates_lead = bool(dated) and dated[0][0] < amounts[0].mention.first
    done = []
    for slot in amounts:
        at, clause = slot.mention.first, parse.clause_of(slot.mention)
        near = [pair for pair in dated if pair[0] in clause]
        near = near or [
            pair for pair in dated if pair[0] in parse.sentence_of(slot.mention) and len(amounts) == 1
        ]
        near.sort(key=lambda pair: ((pair[0] < at) != dates_lead, abs(pair[0] - at)))
        is_usual = _is_usual(slot, parse)
        is_earlier = "weeks_ago" in parse.cues_in(clause) or _opens_with_weeks_ago(parse, slot)
        days: list[date | None] = [*near[0][1]] if near and not is_usual and not is_earlier else [None]
        if slot.unit and slot.number:
            done += [Done(slot.unit, slot.number, day, is_usual, is_earlier) for day in days]
    return tuple(done)


def days_mentioned(parse: Parse, today: date) -> tuple[date, ...]:
    """Leaves out a day on which the patient only stopped, fell short or did nothing."""
    claimed = [days for at, days in _dates(parse, today) if not _is_unmet(parse, at)]
    return tuple(sorted({day for days in claimed for day in days}))


def _is_unmet(parse: Parse, at: int) -> bool:
    clause = next(clause for clause in parse.clauses if at in clause)
    cues = parse.cues_in(clause)
    if "stops" in cues:
        stop = next(cue.first for cue in parse.cues if cue.name == "stops")
        names_activity = any(
            m.name and m.first < stop for m in parse.mentions
        )  # "got my walk done for today"
        return not names_activity and "met_goal" not in parse.cue_names
    return "falls_short" in cues or "negates" in parse.cues_in(range(clause.start, at))


def _is_disputed(shown: Slot, claimed: Slot, parse: Parse) -> bool:
    """In "it says 300 but i did 5000" we believe the patient."""
    is_shown = {"says", "said", "shows", "showing", "showed"} & set(parse.spellings[: shown.mention.first])
    return bool(is_shown) and "but" in parse.texts(range(shown.mention.stop, claimed.mention.first))


def _opens_with_weeks_ago(parse: Parse, slot: Slot) -> bool:
    first = parse.sentence_of(slot.mention).start
    is_dated = {"today", "yesterday"} & set(parse.texts(parse.clause_of(slot.mention)))
    return "weeks_ago" in parse.cues_in(range(first, first + 2)) and not is_dated


def _is_usual(slot: Slot, parse: Parse) -> bool:
    clause = parse.clause_of(slot.mention)
    is_daily = any(
        mention.kind in ("a_day", "every_day") and mention.first in clause for mention in parse.mentions
    )
    return is_daily or "usual" in parse.cues_in(clause)


def _dates(parse: Parse, today: date) -> list[tuple[int, list[date]]]:
    """Where the text names days that have begun, and their dates."""
    texts = parse.spellings
    dated = {
        at: [today - timedelta(ago)]
        for ago, phrases in enumerate((_TODAY, _YESTERDAY))
        for at in range(len(texts))
        if (texts[at],) in phrases or tuple(texts[at : at + 2]) in phrases
    }
    for mention in parse.mentions:
        is_ahead = "tomorrow" in parse.texts(mention) or "intends" in parse.cues_before(mention, gap=5)
        if mention.kind == "day" and not is_ahead:
            dated[mention.first] = [last_date(day, today) for day in named_days(parse, mention, today)]
    return sorted(dated.items())
