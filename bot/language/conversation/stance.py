"""Whether a human coach states the goal values in a text, offers them, or only mentions them."""

import re
from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from bot.coaching.vocabulary import Asked
from bot.language.conversation.words import any_of, finder, words
from bot.language.grammar.parse import parse
from bot.language.reading import CoachAct, Label, Message, Reading, Status

_AMOUNTS = frozenset({Label.AMOUNT, Label.DURATION, Label.DISTANCE})
_DAYS = frozenset({Label.DAYS_NAME, Label.DAYS_NUMBER, Label.REPETITION})
_HEDGE, _LOOKS_BACK, _LOOKS_FAR, _OPEN_QUESTION = (
    finder(name) for name in ("hedges", "looking_back", "looking_far", "open_questions")
)
_NAMES_THE_GOAL = re.compile(rf"\b(?:goal|target)\b.{{0,40}}?\b{any_of(words('goal_verbs'))}")
_ALTERNATIVE = re.compile(rf"\bor\b(?! {any_of(words('no_alternatives'))})")
_PAST_THE_GOAL = frozenset({Asked.CONFIDENCE, Asked.BARRIER, Asked.SOLUTION, Asked.TIME, Asked.OTHER})


class Stance(Enum):
    STATES = auto()  # "so your goal is 5,000"
    ASSUMES = auto()  # "what could stop you from doing 5,000?", or "5,000 it is"
    OFFERS = auto()  # "how about 5,000?"
    LISTS = auto()  # "5,000 on weekdays or every day?": a yes settles nothing
    MENTIONS = auto()  # "you did 5,000 every day last week", or "one day you will do 10,000"


class _Place(NamedTuple):
    """Where a value stands, in lower case."""

    lead: str  # its sentence, up to the value
    sentence: str
    following: str


def stance(message: Message, reading: Reading) -> Stance:
    """Judged by the sentence that holds the values, since one text often praises, recaps and asks."""
    whole = message.text.lower()
    place = _place(_AMOUNTS, message, reading) or _place(_DAYS, message, reading) or _Place("", whole, "")
    is_question = "?" in place.sentence or bool(message.asks and _OPEN_QUESTION.match(place.sentence))
    is_hedged, names_goal = _HEDGE.search(place.lead), _NAMES_THE_GOAL.search(place.lead)
    if place.following.startswith("or ") or (
        (is_question or is_hedged) and _ALTERNATIVE.search(place.sentence)
    ):
        return Stance.LISTS
    if _LOOKS_FAR.search(place.lead):
        return Stance.MENTIONS
    if is_question:
        asks_which_days = message.asks is Asked.DAYS and _OPEN_QUESTION.search(place.sentence)
        assumes = names_goal or asks_which_days or message.asks in _PAST_THE_GOAL
        return Stance.ASSUMES if assumes and reading.act is not CoachAct.PROPOSE else Stance.OFFERS
    if is_hedged:
        return Stance.OFFERS
    if names_goal or reading.act is CoachAct.RECAP:
        return Stance.STATES
    if reading.act is CoachAct.PROPOSE or message.asks is Asked.CONFIRM:
        return Stance.OFFERS
    if _LOOKS_BACK.search(place.lead) or not reading.revision.states_amount:
        return Stance.MENTIONS
    return Stance.OFFERS if message.asks is Asked.GOAL else Stance.ASSUMES


def _place(labels: Set[Label], message: Message, reading: Reading) -> _Place | None:
    """Of the first such goal value in the last sentence that has one."""
    values = [tag.start for tag in reading.tags if tag.label in labels and tag.status is Status.CURRENT]
    parsed, text = parse(message.text), message.text
    for sentence in reversed(parsed.sentences):
        start, end = parsed.characters(sentence.start, sentence.stop)
        if inside := [at for at in values if start <= at < end]:
            return _Place(
                text[start : min(inside)].lower(), text[start:end].lower(), text[end:].lower().lstrip()
            )
    return None
