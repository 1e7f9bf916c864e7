"""Finds people's names in a text: those on the clinic's books, and any word that looks like one."""

import calendar
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import yaml

from bot.language import encoder
from bot.language.dialogues import DIALOGUES, load_dialogues
from bot.language.heads.examples import TEXTS, load_texts
from bot.language.trained import trained
from bot.paths import DOMAIN
from bot.research.export.contacts import Found

TEXTS_REMEMBERED = 20_000

_LISTS = Path(__file__).with_name("names.yml")
_LETTERS = r"[^\W\d_][\u0300-\u036f]*"
_WORD = re.compile(rf"(?:[od]['’](?=\w\w))?(?:{_LETTERS})+", re.IGNORECASE)
_SENTENCE_ENDS = ".!?\n"
# How name-like a word must look: one that the training texts never use, and one that they do.
# The first is low because removing a typo costs little, and leaving a name costs a lot.
_STRANGE_WORD, _FAMILIAR_WORD = 0.02, 0.9


@dataclass(frozen=True)
class _Vocabulary:
    lists: dict[str, frozenset[str]]
    ordinary: frozenset[str]
    weights: np.ndarray  # over a word's vector, then a constant


def name_words(names: Iterable[str]) -> frozenset[str]:
    return frozenset(_key(word) for name in names for word in _WORD.findall(name) if len(word) > 1)


@lru_cache(maxsize=TEXTS_REMEMBERED)
def possible_names(text: str) -> frozenset[str]:
    """The only words of a patient's name that can make a difference to this text."""
    keys = set(map(_key, _WORD.findall(text)))
    return frozenset(keys | {key.removesuffix("s") for key in keys})


def names_in(text: str, own: Collection[str], known: Collection[str]) -> Iterator[Found]:
    """`own` is the patient's name, which goes wherever it stands. `known` holds everyone else's."""
    lists = _vocabulary().lists
    before, end, was_name = "", 0, False
    for word in _WORD.finditer(text):
        key, gap = _key(word[0]), text[end : word.start()]
        has_title = before in lists["titles"] and gap.strip() in ("", ".")
        is_introduced = has_title or ((was_name or before in lists["relations"]) and gap in (" ", "-"))
        opens_sentence = not has_title and (not before or any(mark in gap for mark in _SENTENCE_ENDS))
        is_marked = word[0][0].isupper() and not word[0].isupper() and not opens_sentence
        is_ending = gap in ("'", "’")  # the s of Ana's, or the t of don't
        is_shortened = text[word.end() : word.end() + 2].lower() in ("'t", "’t")
        was_name = not (is_ending or is_shortened) and (
            key in own
            or key.removesuffix("s") in own
            or _is_name(key, key in known, is_marked, is_introduced)
        )
        if was_name:
            yield *word.span(), "name"
        before, end = key, word.end()


def _is_name(key: str, is_known: bool, is_marked: bool, is_introduced: bool) -> bool:
    vocabulary = _vocabulary()
    if len(key) < 2 or key in vocabulary.lists["titles"]:
        return False
    if key in vocabulary.lists["names"]:
        return True
    if key in vocabulary.lists["also_words"]:
        return is_marked or (is_introduced and key not in ("will", "may"))
    if key in vocabulary.ordinary:
        return (is_marked and is_known) or _likeness(key) > _FAMILIAR_WORD
    return is_known or is_marked or is_introduced or _likeness(key) > _STRANGE_WORD


@lru_cache(maxsize=100_000)
def _key(word: str) -> str:
    plain = unicodedata.normalize("NFKD", word.replace("’", "'")).casefold()
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


@lru_cache(maxsize=100_000)
def _likeness(key: str) -> float:
    score = np.append(encoder.encode(key).vector, 1) @ _vocabulary().weights
    return float(1 / (1 + np.exp(-score)))


@cache
def _vocabulary() -> _Vocabulary:
    return trained(
        "names", [_LISTS, Path(__file__), TEXTS, DIALOGUES, DOMAIN, Path(encoder.__file__)], _learn
    )


def _learn() -> _Vocabulary:
    from sklearn.linear_model import LogisticRegression

    lists = {name: frozenset(words.split()) for name, words in yaml.safe_load(_LISTS.read_bytes()).items()}
    texts = [example.text for example in load_texts()]
    texts += [row.message.text for dialogue in load_dialogues() for row in dialogue]
    texts += [DOMAIN.read_text(encoding="utf-8")]
    # A word that is always written with a capital may be a name.
    seen = {word for text in texts for word in _WORD.findall(text) if word.islower()}
    seen |= {*calendar.month_name[1:], *calendar.day_name}
    ordinary = frozenset(map(_key, seen)) - lists["names"]
    words = sorted(ordinary - lists["also_words"] | lists["names"])
    vectors = [encoder.encode(word).vector for word in words]
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=300)
    model.fit(vectors, [word in lists["names"] for word in words])
    return _Vocabulary(lists, ordinary, np.append(model.coef_[0], model.intercept_))
