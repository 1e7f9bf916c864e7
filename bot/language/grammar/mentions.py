"""The stretches of a text that could state a value, found by the phrases in `phrases.yml`."""

from dataclasses import dataclass, replace
from functools import cache

from bot.coaching.goal import Unit, Weekday
from bot.language.grammar.day_words import DAY
from bot.language.grammar.numbers import CHANGE_VERBS, NUMBER, Number
from bot.language.grammar.spelling import grammar_file
from bot.language.grammar.templates import spelt_out
from bot.language.grammar.words import Match, Phrases, Word
from bot.language.reading import Label

MILES_IN_A_KM = 0.621
_UNITS = {unit.value: unit for unit in Unit} | {"hours": Unit.MINUTES, "km": Unit.MILES}
UNIT_LABELS = {
    Unit.STEPS: Label.AMOUNT,
    Unit.FLIGHTS: Label.AMOUNT,
    Unit.MINUTES: Label.DURATION,
    Unit.MILES: Label.DISTANCE,
    Unit.BLOCKS: Label.DISTANCE,
}
AMOUNT_LABELS = frozenset(UNIT_LABELS.values())
_LABELS = {kind: UNIT_LABELS[unit] for kind, unit in _UNITS.items()} | {
    **dict.fromkeys(("day", "day_kind", "rest_of_week", "other_days"), Label.DAYS_NAME),
    **dict.fromkeys(("every_day", "a_day", "times_a_day"), Label.REPETITION),
    **dict.fromkeys(("fraction", "percent", "confidence"), Label.SCORE),
    **dict.fromkeys(("time", "every_time"), Label.TIME),
    "day_count": Label.DAYS_NUMBER,
    "location": Label.LOCATION,
    "activities": Label.ACTIVITY,
}
_COUNT_WORDS = {"couple": 2, "twice": 2, "thrice": 3, "other": 3, "half": 0.5, "quarter": 0.25}
_DAY_JOINERS = {
    *",/-+.",
    "--",
    "and",
    "to",
    "through",
    "until",
    "or",
    "also",
    "then",
    "on",
    "plus",
    "the",
    "either",
}
_AFTER_A_SUBJECT = {"i", "im", "ill", "we", "my", "are", "off"}
_STILL_LISTING = {"think", "guess", "hope", "can", "could"}  # "mon wed, fri i think"
_TAKING_BACK = {"not", "scratch", "skip", "drop"}
_REFUSING = {"not", "cant", "except", "no"}
_HESITATING = {"wait", "oh", "no", "sorry", "oops", "actually"}
_TIME_JOINERS = {",", "and", "or", "like"}


@dataclass(frozen=True)
class Mention:
    kind: str  # its heading in phrases.yml, or "number" for one that stands alone
    first: int
    stop: int
    label: Label | None = None
    number: float | None = None
    unit: Unit | None = None
    name: str | None = None  # of an activity

    @property
    def is_quantity(self) -> bool:
        return self.unit is not None or self.kind == "number"


def find_mentions(words: list[Word]) -> list[Mention]:
    matches = [match for match in _phrases().find(words) if _is_possible(match, words)]
    matches += [Match("number", at, at + 1) for at, word in enumerate(words) if word.text == NUMBER]
    taken: set[int] = set()
    mentions = []
    for match in sorted(matches, key=_precedence):
        if taken.isdisjoint(span := range(match.first, match.stop)):
            taken.update(span)
            if mention := _mention(match, words):
                mentions.append(mention)
    return _with_lists_joined(sorted(mentions, key=lambda mention: mention.first), words)


def _is_possible(match: Match, words: list[Word]) -> bool:
    """ "6000 weekdays" is no count of days, and "5000 and 6pm" no time."""
    numbers = [word.value.value for word in words[match.first : match.stop] if word.text == NUMBER]
    if match.name in _UNITS and match.stop - match.first == 1:
        return _is_one_of_a_unit(match.first, words)
    if match.name == "phone":
        return 200 <= numbers[0] < 1000 and numbers[1] >= 100
    if match.name == "time":
        return all(number < 1300 and number % 100 < 60 and number != 1000 for number in numbers)
    return match.name not in ("day_count", "times_a_day", "weeks") or max(numbers, default=0) <= 31


def _is_one_of_a_unit(at: int, words: list[Word]) -> bool:
    """ "Mile a day" has lost its article; "miles a day" names no amount."""
    is_singular = words[at].end - words[at].start == len(words[at].text) - 1
    return at == 0 and is_singular and len(words) > 1 and words[1].text in ("a", "every", "each", "daily")


def _precedence(match: Match) -> tuple[int, bool, int, str]:
    return match.first - match.stop, match.name != "nothing", match.first, match.name


@cache
def _phrases() -> Phrases:
    listed = grammar_file("phrases.yml")
    parts = listed.pop("parts")
    for kind in ("activities", "confidence"):
        listed |= {f"{kind}:{name}": templates for name, templates in listed.pop(kind).items()}
    return Phrases({name: spelt_out(templates, parts) for name, templates in listed.items()})


def _mention(match: Match, words: list[Word]) -> Mention | None:
    kind, _, name = match.name.partition(":")
    mention = Mention(kind, match.first, match.stop, _LABELS.get(kind), unit=_UNITS.get(kind))
    own = words[match.first : match.stop]
    numbers: list[Number] = [word.value for word in own if word.text == NUMBER]
    if kind in ("nothing", "phone"):
        return None
    if kind == "activities":
        return replace(mention, name=name)
    if kind == "confidence":
        return replace(mention, number=float(name))
    if kind == "fraction":
        return _fraction(mention, numbers[0].value, numbers[1].value)
    if kind in ("number", "percent", "weeks", "day_count", "times_a_day", *_UNITS):
        return replace(mention, number=_count(kind, [word.text for word in own], numbers))
    return mention


def _fraction(mention: Mention, top: float, bottom: float) -> Mention | None:
    """Any other fraction is a date or the "1/2" of a text sent in parts."""
    if bottom in (10, 100) and top <= bottom * 1.5:
        return replace(mention, number=top * 10 / bottom)
    if top == bottom == 50:
        return replace(mention, number=5)
    if bottom == 7 and top <= bottom:
        return replace(mention, kind="day_count", label=Label.DAYS_NUMBER, number=top)
    return (
        replace(mention, kind="number", stop=mention.first + 1, label=None, number=top) if top > 100 else None
    )


def _count(kind: str, texts: list[str], numbers: list[Number]) -> float:
    if "and" in texts and "half" in texts:
        count = (numbers[0].value if numbers else 1) + 0.5
    elif kind == "hours" and "minutes" in texts:
        return (numbers[0].value if len(numbers) > 1 else 1) * 60 + numbers[-1].value
    else:
        count = (
            numbers[0].value if numbers else next((_COUNT_WORDS[t] for t in texts if t in _COUNT_WORDS), 1)
        )
    if kind == "km":
        return round(count * MILES_IN_A_KM, 1)
    if kind == "weeks" and texts[-1] != "weeks":
        return count * 4
    return count * 60 if kind == "hours" else count / 10 if kind == "percent" else count


def _with_lists_joined(mentions: list[Mention], words: list[Word]) -> list[Mention]:
    """A list of days is one mention, and so is "in the morning before work"."""
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        if last and last.label is mention.label and mention.first - last.stop <= 2:
            between = [word.text for word in words[last.stop : mention.first]]
            are_days = (
                last.kind == mention.kind == "day" and _DAY_JOINERS.issuperset(between) and between != ["on"]
            )
            if (are_days and not _are_apart(last, mention, words)) or (
                mention.label is Label.TIME and _TIME_JOINERS.issuperset(between)
            ):
                joined[-1] = replace(last, stop=mention.stop)
                continue
        joined.append(mention)
    return joined


def _are_apart(days: Mention, day: Mention, words: list[Word]) -> bool:
    between, last = [word.text for word in words[days.stop : day.first]], words[days.stop - 1]
    # "Mon. Wed. Fri." is a list; "I work Monday. Tuesday is good" is not.
    ends_sentence = "." in between and last.end - last.start > 5
    return (
        ends_sentence
        or _is_swap(days, between, words)
        or _opens_remark(days, day, words)
        or _follows_day_refused(days, day, words)
        or _follows_day_taken_back(days, day, words)
    )


def _follows_day_refused(days: Mention, day: Mention, words: list[Word]) -> bool:
    """The refusal ends at the mark in "not today, wed and fri" and "cant do mon. tue and wed"."""
    if _REFUSING.isdisjoint(word.text for word in words[max(days.first - 2, 0) : days.first]):
        return False
    between = [word.text for word in words[days.stop : day.first]]
    if any(word.text in (".", "or") for word in words[day.stop : day.stop + 1]):
        return False  # "cant do mon. tue. or wed"
    is_today = words[days.stop - 1].text in ("today", "tonight") and words[day.first].text == DAY
    return between == ["."] or (between == [","] and is_today)


def _opens_remark(days: Mention, day: Mention, words: list[Word]) -> bool:
    """The list in "monday to saturday, sunday is for church" is whole before the comma."""
    listed, mark = [word.text for word in words[days.first : days.stop]], words[days.stop].text
    is_whole = not {"and", "to", "through", "-"}.isdisjoint(listed) or (
        len(listed) > 1 and mark not in listed
    )
    after, verb = [*(word.text for word in words[day.stop : day.stop + 2]), "", ""][:2]
    is_subject = after in _AFTER_A_SUBJECT or (after.endswith("s") and after not in ("thanks", "plus", "pls"))
    return is_whole and mark in (",", ".") and is_subject and verb not in _STILL_LISTING


def _follows_day_taken_back(days: Mention, day: Mention, words: list[Word]) -> bool:
    """In "mon wed fri, no not fri, sat" only a day that was named can be taken back."""
    if not days.first or words[days.first - 1].text not in _TAKING_BACK:
        return False
    named = {word.value for word in words[: days.first] if word.text == DAY}
    is_joined = words[days.stop].text in ("and", "or", "to", "-", "through")
    opens = _HESITATING.issuperset(word.text for word in words[: days.first - 1] if word.text.isalpha())
    is_pair = [word.text for word in words[days.first - 1 : day.stop]] == ["not", DAY, ",", DAY]
    if opens and is_pair and not any(word.text in (DAY, "or", "and") for word in words[day.stop :]):
        return (words[days.first].value, words[day.first].value) != (Weekday.SAT, Weekday.SUN)
    return words[days.first].value in named and words[day.first].value not in named and not is_joined


def _is_swap(days: Mention, between: list[str], words: list[Word]) -> bool:
    """The "to" of "move monday to friday" makes no range."""
    before = [word.text for word in words[max(days.first - 3, 0) : days.first]]
    return between == ["to"] and not CHANGE_VERBS.isdisjoint(before) and not {"to", "days"} & set(before)
