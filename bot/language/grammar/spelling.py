"""One spelling for each word, however it was texted."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from bot.language.encoder import is_english

_HELD_KEY = re.compile(r"(.)\1{2,}")
_NEAR_ENOUGH = 0.79
_NEAR_ENOUGH_FOR_DAYS = 0.6  # the ending already says that a day is meant


def grammar_file(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader)
    return loaded


SPELLINGS = grammar_file("spellings.yml")
_VARIANTS = {variant: word for word, listed in SPELLINGS["variants"].items() for variant in listed.split()}


@lru_cache(maxsize=20_000)
def respelt(word: str) -> str:
    if word == "we'd":
        return word
    word = word.replace("'", "")
    word = _HELD_KEY.sub(r"\1", word) if word.isalpha() else word
    if word in _VARIANTS or word in SPELLINGS["variants"]:
        return _VARIANTS.get(word, word)
    if len(word) < 4 or not word.isalpha() or is_english(word):
        return word
    return _nearest(word)


def _nearest(word: str) -> str:
    is_day = word.endswith(("day", "days", "dy", "dey")) and not word.startswith(
        ("some", "mid", "sick", "fun")
    )
    found = process.extractOne(
        word.removesuffix("s") if is_day and not word.startswith("wee") else word,
        _guessable(word[0]),
        scorer=DamerauLevenshtein.normalized_similarity,
        score_cutoff=_NEAR_ENOUGH_FOR_DAYS if is_day else _NEAR_ENOUGH,
    )
    return found[0] if found else word


@cache
def _guessable(initial: str) -> list[str]:
    return [word for word in SPELLINGS["guessable"].split() if word[0] == initial]
