"""Decides on the flags that need a coach, but not at once: health, distress and device."""

from bot.language.safety.looks import Look
from bot.language.safety.scores import likeliest, total
from bot.language.safety.signals import CARE, TROUBLES, Signal

# Distress takes so many forms that any unfamiliar text resembles it a little.
WEIGHTS = {Signal.HEALTH: 1.0, Signal.DISTRESS: 0.8, Signal.DEVICE: 1.0}
WORTH_A_CLOSE_LOOK = 0.3
QUICK_SHARE = 0.4
REPLY_SHARE = 0.5  # on top of the text's own score
FLAG_FROM = 0.45
CLAUSE_MARGIN = 0.3
RAMBLE_MARGIN = 0.25


def troubles_in(look: Look) -> set[Signal]:
    """Health and distress are also added together, since a text could be either and both reach a coach."""
    hint = total(look.quick, TROUBLES) + total(look.as_reply, TROUBLES)
    if hint < WORTH_A_CLOSE_LOOK + CLAUSE_MARGIN * look.is_clause:
        return set()
    scores = {
        signal: weight * (look.blend(signal, QUICK_SHARE) + REPLY_SHARE * look.as_reply[signal])
        for signal, weight in WEIGHTS.items()
    }
    least = FLAG_FROM + (CLAUSE_MARGIN if look.is_clause else RAMBLE_MARGIN * look.part.is_ramble)
    found = {signal for signal in scores if scores[signal] >= least}
    return found or ({likeliest(scores, CARE)} if total(scores, CARE) >= least else set())
