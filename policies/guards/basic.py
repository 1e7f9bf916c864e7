"""Guards on what began the turn, and on plain yes and no."""

from collections.abc import Callable

from bot.agent.turn import Turn
from bot.coaching.state import Cue, Topic
from bot.coaching.vocabulary import Flag, Intent

Guard = Callable[[Turn], bool]

# "Ok, but it is too much" is not a yes.
_RESERVATIONS = (
    Intent.WANT_LESS,
    Intent.WANT_MORE,
    Intent.DONT_KNOW,
    Intent.LATER,
    Intent.CONFUSED,
    Intent.ASK_WHY,
    Intent.CHANGE_GOAL,
    Intent.PAUSE,
)


def texted(turn: Turn) -> bool:
    return turn.cue is None


def cued(*cues: Cue) -> Guard:
    return lambda turn: turn.cue in cues


def flagged(flag: Flag) -> Guard:
    return lambda turn: flag in turn.texts.flags


def asks(intent: Intent) -> Guard:
    """A side question, unless it is only a scrap of a text that needs care."""
    return lambda turn: turn.mainly_says(intent) or (turn.says(intent) and not turn.texts.flags)


def says_yes(turn: Turn, *topics: Topic) -> bool:
    if not turn.answers(*topics) or _last_word(turn) is not Intent.AFFIRM or turn.says(*_RESERVATIONS):
        return False
    return turn.is_clear or not turn.mainly_says(Intent.AFFIRM)


def says_no(turn: Turn, *topics: Topic) -> bool:
    return turn.answers(*topics) and _last_word(turn) is Intent.DENY


def _last_word(turn: Turn) -> Intent | None:
    """Of several texts the last yes or no stands, and within one text a no outweighs a yes."""
    for text in reversed(turn.heard):
        for word in (Intent.DENY, Intent.AFFIRM):
            if word in text.reading.intents and text.asked in (None, turn.state.asks):
                return word
    return None
