"""Decides whether a text with no listed phrase asks for all texts to end."""

from bot.language.safety.scores import Scores
from bot.language.safety.signals import Signal

WORTH_A_CLOSE_LOOK = 0.2
QUICK_SHARE = 0.3  # the larger encoder is the better at telling "no more" from "not so many"
STOP_FROM = 0.4


def could_be_a_stop(quick_look: Scores, margin: float) -> bool:
    return quick_look[Signal.STOP] >= WORTH_A_CLOSE_LOOK + margin


def is_a_stop(quick_look: Scores, close_look: Scores, margin: float) -> bool:
    score = QUICK_SHARE * quick_look[Signal.STOP] + (1 - QUICK_SHARE) * close_look[Signal.STOP]
    return score >= STOP_FROM + margin
