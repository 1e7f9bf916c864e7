"""Phrase templates, so that word lists can be kept as data that a clinician can read.

    (a|b)   either        [a]   optional        <name>   a named list
    ...     up to four other words of the same sentence, none of them a denial
    hurt*   any ending    ^ $   the start and the end of a sentence

Templates match plain text: lower-case words and the marks `,` and `.`, each followed by one space.
"""

import re
from collections.abc import Iterable, Mapping

_TOKEN = re.compile(r"<\w+>|\.\.\.|\w+\*?|\S")
_SYNTAX = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "|": "|",
    "...": r"(?:(?!(?:no|not|never|dont|doesnt|didnt|isnt|wasnt|but) )[^ .]+ ){0,4}?",
    "^": r"(?:^|(?<=\. ))",
    "$": r"(?=\. |$)",
}


def compile_phrases(templates: Iterable[str], lists: Mapping[str, str]) -> re.Pattern[str]:
    """One pattern that finds any of the templates, from the start of a word."""
    either = "|".join(_expand(template, lists) for template in templates) or "(?!)"
    return re.compile(f"(?<![^ ])(?:{either})")


def _expand(template: str, lists: Mapping[str, str]) -> str:
    return "".join(_piece(token, lists) for token in _TOKEN.findall(template))


def _piece(token: str, lists: Mapping[str, str]) -> str:
    if token in _SYNTAX:
        return _SYNTAX[token]
    if token.startswith("<"):
        return f"(?:{_expand(lists[token[1:-1]], lists)})"
    if token.endswith("*"):
        return rf"{token[:-1]}\w* "
    return f"{re.escape(token)} "
