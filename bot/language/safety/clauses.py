"""Cuts a text into parts, because a few alarming words are lost in the meaning of a long, cheerful whole."""

import re

SHORTEST_SPLIT = 14  # words; a shorter text is only read whole
SHORTEST_CLAUSE = 3
WINDOW = 14  # words, for a clause that runs on with no break
STRIDE = 7

_STOP = re.compile(r"(?<=[.!?])\s+|\n+")
_BREAK = re.compile(r"(?<=[.!?;,])\s+|\.{2,}|\n+|\s+(?=(?:but|also|anyways?|btw|because|pero)\b)", re.I)


def clauses(text: str) -> list[str]:
    if len(text.split()) < SHORTEST_SPLIT:
        return []
    parts = (" ".join(window) for clause in _joined(_BREAK.split(text)) for window in _windows(clause))
    sentences = (part for part in _STOP.split(text) if SHORTEST_CLAUSE <= len(part.split()) <= 2 * WINDOW)
    return [part for part in dict.fromkeys([*parts, *sentences]) if part != text]


def last_question(text: str) -> str:
    """The whole text, if it asks none."""
    return next((part for part in reversed(_STOP.split(text)) if part.endswith("?")), text)


def _joined(pieces: list[str]) -> list[list[str]]:
    """A piece too short to mean much alone stays with the one before it."""
    joined: list[list[str]] = []
    for words in map(str.split, pieces):
        if joined and min(len(words), len(joined[-1])) < SHORTEST_CLAUSE:
            joined[-1] += words
        else:
            joined.append(words)
    return joined


def _windows(words: list[str]) -> list[list[str]]:
    last = max(len(words) - WINDOW, 0)
    return [words[start : start + WINDOW] for start in [*range(0, last, STRIDE), last]]
