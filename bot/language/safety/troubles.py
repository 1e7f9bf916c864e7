"""Decides on the flags that need a coach, but not at once: health, distress and device."""

from bot.language.safety.passages import Passage
from bot.language.safety.scores import Scores, likeliest, total
from bot.language.safety.signals import CARE, Signal

# Distress takes so many forms that any unfamiliar text resembles it a little.
WEIGHTS = {Signal.HEALTH: 1.0, Signal.DISTRESS: 0.8, Signal.DEVICE: 1.0}
WORTH_A_CLOSE_LOOK = 0.22
QUICK_SHARE = 0.4
REPLY_SHARE = 0.5  # on top of the text's own score
FLAG_FROM = 0.42
CLAUSE_MARGIN = 0.25
RAMBLE_MARGIN = 0.25


def could_be_trouble(is_clause: bool, quick_look: Scores, as_reply: Scores) -> bool:
    hint = sum(quick_look[signal] + as_reply[signal] for signal in WEIGHTS)
    return hint >= WORTH_A_CLOSE_LOOK + CLAUSE_MARGIN * is_clause


def troubles_in(
    part: Passage, is_clause: bool, quick_look: Scores, close_look: Scores, as_reply: Scores
) -> set[Signal]:
    """Health and distress are also added together, since a text could be either and both reach a coach."""

    def score(signal: Signal) -> float:
        own = QUICK_SHARE * quick_look[signal] + (1 - QUICK_SHARE) * close_look[signal]
        return own + REPLY_SHARE * as_reply[signal]

    scores = {signal: weight * score(signal) for signal, weight in WEIGHTS.items()}
    least = FLAG_FROM + (CLAUSE_MARGIN if is_clause else RAMBLE_MARGIN * part.is_ramble)
    found = {signal for signal in scores if scores[signal] >= least}
    return found or ({likeliest(scores, CARE)} if total(scores, CARE) >= least else set())
