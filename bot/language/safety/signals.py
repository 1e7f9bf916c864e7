"""What triage looks for, and how its findings become one answer."""

from collections.abc import Set
from dataclasses import dataclass

from bot.coaching.vocabulary import Flag, Word


class Signal(Word):
    """Every flag, then the findings that are not flags."""

    EMERGENCY = "emergency"
    CRISIS = "crisis"
    HEALTH = "health"
    DISTRESS = "distress"
    DEVICE = "device"
    QUESTION = "question"
    QUIT = "quit"
    STOP = "stop"
    WRONG_NUMBER = "wrong_number"
    PERSON = "person"
    SPANISH = "spanish"
    REST = "rest"
    WORSE = "worse"
    DIED = "died"


URGENT = frozenset({Signal.EMERGENCY, Signal.CRISIS})
# An emergency that is not taken for one should still be taken for a health report.
LESSER = {Signal.EMERGENCY: Signal.HEALTH, Signal.CRISIS: Signal.DISTRESS}
CARE = frozenset(LESSER.values())
TROUBLES = CARE | {Signal.DEVICE}
REQUESTS = frozenset({Signal.STOP, Signal.WRONG_NUMBER, Signal.QUIT, Signal.PERSON})

# A flag is left out when the reply to one of these already deals with it.
_COVERED_BY = {
    Signal.HEALTH: URGENT,
    Signal.DISTRESS: URGENT,
    Signal.QUESTION: {*URGENT, Signal.DEVICE, Signal.QUIT, Signal.STOP, Signal.WRONG_NUMBER, Signal.PERSON},
    Signal.QUIT: {*URGENT, Signal.WRONG_NUMBER},
}


@dataclass(frozen=True)
class Triage:
    flags: tuple[Flag, ...] = ()  # the most pressing first
    wants_stop: bool = False  # asks in plain words for all texts to end
    wrong_number: bool = False
    wants_person: bool = False
    is_spanish: bool = False
    must_rest: bool = False  # a hospital stay or an order to rest
    is_worse: bool = False  # a health report that says things are worse
    patient_died: bool = False  # someone else writes, from the patient's phone, that they have died

    @property
    def flag(self) -> Flag | None:
        return self.flags[0] if self.flags else None


def conclude(found: Set[Signal]) -> Triage:
    if Signal.REST in found:
        found = found | {Signal.HEALTH}
    if Signal.DIED in found:
        found = found | {Signal.DISTRESS}
    raised = {signal.value for signal in found if found.isdisjoint(_COVERED_BY.get(signal, ()))}
    return Triage(
        flags=tuple(flag for flag in Flag if flag.value in raised),
        wants_stop=Signal.STOP in found,
        wrong_number=Signal.WRONG_NUMBER in found,
        wants_person=Signal.PERSON in found,
        is_spanish=Signal.SPANISH in found,
        must_rest=Signal.REST in found,
        is_worse=Signal.WORSE in found and not found.isdisjoint({Signal.HEALTH, Signal.EMERGENCY}),
        patient_died=Signal.DIED in found,
    )
