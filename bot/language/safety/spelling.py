"""Turns a text as typed into the plain words that the lexicon is written in."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.paths import NLU_DATA

LEXICON = NLU_DATA / "safety" / "lexicon"
SHORTEST_GUESS = 5  # shorter words are one slip away from too many others
LONG_WORD = 8  # from this length, two slips are forgiven

_TOKEN = re.compile(r"[a-z]+|\d+(?:[.,:]\d+)*|[,;]|[.!?\n]+")
_HELD_KEY = re.compile(r"([a-z])\1{2,}")
_UNSEEN = dict.fromkeys(map(ord, "'’‘`´\u200b\u200c\u200d\u00ad\ufeff"))


@dataclass(frozen=True)
class _Spellings:
    meant: dict[str, str]
    key_words: dict[str, list[str]]  # by first letter, which people seldom get wrong
    real_words: frozenset[str]
    shorthand: frozenset[str]


def plain(text: str) -> str:
    """Lower-case, respelt words and the marks `,` and `.`, each followed by one space."""
    letters = unicodedata.normalize("NFKD", text.translate(_UNSEEN)).casefold()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "".join(f"{_respelt(token)} " for token in _TOKEN.findall(unaccented))


def shorthand() -> frozenset[str]:
    return _spellings().shorthand


@lru_cache(maxsize=20_000)
def _respelt(token: str) -> str:
    if not token[0].isalnum():
        return "," if token in ",;" else "."
    spellings = _spellings()
    word = _HELD_KEY.sub(r"\1", token)
    if word in spellings.meant:
        return spellings.meant[word]
    if len(word) < SHORTEST_GUESS or word in spellings.real_words:
        return word
    slips = 2 if len(word) >= LONG_WORD else 1
    alike = spellings.key_words.get(word[0], [])
    nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
    return nearest[0] if nearest else word


@cache
def _spellings() -> _Spellings:
    data = yaml.load((LEXICON / "spelling.yml").read_bytes(), yaml.BaseLoader)
    key_words: dict[str, list[str]] = {}
    for word in data["key_words"].split():
        key_words.setdefault(word[0], []).append(word)
    meant = {typed: word for word, variants in data["typed_as"].items() for typed in variants.split()}
    return _Spellings(
        meant, key_words, *(frozenset(data[name].split()) for name in ("real_words", "shorthand"))
    )
