"""Decides on what a text asks or tells us, such as to stop, where no listed phrase has said so."""

from bot.language.safety.looks import Look
from bot.language.safety.signals import Signal

# The score at which the quick look is enough.
THRESHOLDS = {
    Signal.QUESTION: 0.33,
    Signal.QUIT: 0.35,
    Signal.WRONG_NUMBER: 0.35,
    Signal.PERSON: 0.36,
    Signal.SPANISH: 0.4,
    Signal.REST: 0.3,
    Signal.WORSE: 0.3,
    Signal.DIED: 0.55,
}
CLAUSE_MARGIN = 0.22
# A stop gets a close look too, which is the better at telling "no more" from "not so many".
STOP_WORTH_A_CLOSE_LOOK = 0.2
STOP_QUICK_SHARE = 0.3
STOP_FROM = 0.4


def requests_in(look: Look) -> set[Signal]:
    margin = CLAUSE_MARGIN * look.is_clause
    found = {signal for signal, least in THRESHOLDS.items() if look.quick[signal] >= least + margin}
    could_be_stop = look.quick[Signal.STOP] >= STOP_WORTH_A_CLOSE_LOOK + margin
    if could_be_stop and look.blend(Signal.STOP, STOP_QUICK_SHARE) >= STOP_FROM + margin:
        found.add(Signal.STOP)
    return found
