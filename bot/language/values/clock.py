"""Times of day: when to walk or be reminded, and the hours in which a patient can be texted."""

from datetime import time

from bot.language.grammar.mentions import Mention
from bot.language.grammar.numbers import CLOCK, NUMBER
from bot.language.grammar.parse import Parse
from bot.language.reading import Label, Status
from bot.language.values.slots import Slot

# The hour at which each begins, a typical hour in it, and the hour at which it ends.
_SPELLS = {
    **dict.fromkeys(("dawn", "sunrise", "first", "up"), (6, 7, 8)),
    **dict.fromkeys(("breakfast", "coffee"), (7, 8, 9)),
    **dict.fromkeys(("morning", "am"), (6, 9, 12)),
    **dict.fromkeys(("lunch", "lunchtime", "break", "breaks"), (11, 12, 13)),
    **dict.fromkeys(("afternoon", "pm"), (12, 15, 17)),
    **dict.fromkeys(("work", "shift", "daytime", "day"), (8, 12, 17)),
    **dict.fromkeys(("school", "class"), (8, 12, 15)),
    **dict.fromkeys(("dinner", "supper", "dinnertime"), (17, 18, 19)),
    **dict.fromkeys(("evening", "off", "home", "sunset", "dark"), (17, 18, 21)),
    **dict.fromkeys(("night", "bed", "bedtime"), (20, 20, 22)),
}
_NOON = {"noon": (12, 0), "midday": (12, 0), "midnight": (0, 0)}
_LATE_WORDS = {"afternoon", "evening", "night", "tonight", "dinner", "supper", "bed"}
_LAST_AFTERNOON_HOUR = 6  # with nothing else to go on, "at 5" is 5 pm and "at 8" is 8 am
_EARLY, _LATE = 7, 21
_BUSY_WORDS = {
    "sleep",
    "asleep",
    "sleeping",
    "work",
    "working",
    "busy",
    "class",
    "driving",
    "bed",
    "stop",
    "quit",
}


def read_clock(slots: list[Slot], parse: Parse) -> time | None:
    """The time asked for: the last one that is not being replaced or ruled out."""
    times = [slot for slot in slots if slot.label is Label.TIME and slot.status is not Status.PREVIOUS]
    times = [slot for slot in times if not {"refuses", "too_much"} & _cues_beside(slot.mention, parse)]
    for slot in sorted(times, key=lambda slot: (slot.status is not Status.CURRENT, -slot.mention.first)):
        if clocks := _clocks(parse, slot.mention):
            return clocks[0]
    for slot in sorted(times, key=lambda slot: slot.status is not Status.CURRENT):
        if spell := _spell(parse, slot.mention):
            texts = parse.texts(slot.mention)
            return time(spell[0 if "before" in texts else 2 if "after" in texts and spell[1] != 18 else 1])
    return None


def read_hours(parse: Parse) -> tuple[time | None, time | None]:
    """The times after which and before which texts are welcome."""
    after = before = None
    for mention in parse.mentions:
        if mention.label is not Label.TIME and not (mention.kind == "number" and _is_hour(mention.number)):
            continue
        opens, closes = _window(parse, mention)
        after, before = opens or after, closes or before
    return after, before


def _window(parse: Parse, mention: Mention) -> tuple[time | None, time | None]:
    clause = parse.clause_of(mention)
    nearby = set(parse.texts(range(max(mention.first - 2, clause.start), mention.stop)))
    texts = set(parse.texts(clause))
    is_negated = "negates" in parse.cues_in(clause) or "nothing" in texts
    is_busy = is_negated or bool(_BUSY_WORDS & (texts - set(parse.texts(mention))))
    is_start = bool(nearby & {"after", "past", "later"} or texts & {"bed"}) and "until" not in nearby
    is_end = bool(nearby & {"before", "until", "by", "earlier"})
    if {"off", "up", "wake", "home"} & texts and not is_end and not is_negated:
        is_start, is_busy = True, False
    clocks = _clocks(parse, mention, is_late=is_start == is_busy and (is_start or is_end))
    if len(clocks) == 1 and (is_start or is_end):
        return (clocks[0], None) if is_start != is_busy else (None, clocks[0])
    spell = _spell(parse, mention)
    if len(clocks) > 1:
        start, end = clocks[:2]
    elif spell:
        start, end = time(spell[0]), time(spell[2])
    else:
        return None, None
    if (is_start or is_end) and len(clocks) < 2:
        edge = end if is_start else start
        return (edge, None) if is_start != is_busy else (None, edge)
    if not is_busy and len(clocks) < 2:  # "mornings" sets no earliest hour, and "evenings" no latest
        return start if start.hour > _EARLY else None, end if end.hour < _LATE else None
    if not is_busy:
        return start, end
    if end < start:
        return end, start
    return (end, None) if start.hour < 12 else (None, start)


def _is_hour(number: float | None) -> bool:
    return number is not None and (
        1 <= number <= 12 or (100 <= number < 1300 and number % 100 in (15, 30, 45))
    )


def _cues_beside(mention: Mention, parse: Parse) -> set[str]:
    return parse.cues_before(mention) | parse.cues_after(mention)


def _spell(parse: Parse, mention: Mention) -> tuple[int, int, int] | None:
    return next((_SPELLS[text] for text in parse.texts(mention) if text in _SPELLS), None)


def _clocks(parse: Parse, mention: Mention, is_late: bool = False) -> list[time]:
    """Each clock time in the mention. One without am or pm is read from the words around it."""
    dials: list[tuple[int, int, str]] = []
    for word in parse.words[mention.first : mention.stop]:
        if word.text == NUMBER and dials and not dials[-1][2] and 12 < word.value.value < 60:
            dials[-1] = (dials[-1][0], int(word.value.value), "")
        elif word.text == NUMBER:
            dials += [(*_dial(number), "") for number in word.value[:2] if number is not None]
        elif word.text == CLOCK:
            dials.append((word.value[0], word.value[1], ""))
        elif word.text in _NOON:
            dials.append((*_NOON[word.text], "a" if word.text == "midnight" else "p"))
        elif word.text in ("a", "am", "p", "pm") and dials:
            dials[-1] = (*dials[-1][:2], word.text[0])
    around = set(parse.texts(parse.sentence_of(mention)))
    usual = "a" if "morning" in around else "p" if is_late or around & _LATE_WORDS else ""
    clocks: list[time] = []
    for at, (hour, minute, half) in enumerate(dials):
        if not half and at + 1 < len(dials) and hour % 12 < dials[at + 1][0] % 12:
            half = dials[at + 1][2]
        if not half and clocks:
            half = "a" if hour % 12 > clocks[-1].hour and hour - clocks[-1].hour < 4 else "p"
        half = half or usual or ("p" if hour % 12 <= _LAST_AFTERNOON_HOUR else "a")
        if hour < 24 and minute < 60:
            clocks.append(time(hour if hour > 12 else hour % 12 + 12 * (half == "p"), minute))
    return clocks


def _dial(number: float) -> tuple[int, int]:
    """ "730" and "7.30" are both half past seven."""
    return divmod(int(number), 100) if number >= 100 else (int(number), round(number % 1 * 100))
