"""The stretches of a text that could state a value, found by the phrases in `phrases.yml`."""

from dataclasses import dataclass, replace
from functools import cache

from bot.coaching.goal import Unit
from bot.language.grammar.numbers import NUMBER, Number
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
    return sorted(mentions, key=lambda mention: mention.first)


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
