"""Splits a text into respelt words with spaCy, and matches phrases over them."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from bot.language.grammar.spelling import respelt

# spaCy would load TensorFlow, which takes seconds, wherever Rasa has installed it.
_is_hidden = sys.modules.setdefault("tensorflow", None) is None  # type: ignore[arg-type]
try:
    from spacy.matcher import PhraseMatcher
    from spacy.strings import get_string_id
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc
    from spacy.vocab import Vocab
finally:
    if _is_hidden:
        del sys.modules["tensorflow"]

# What is split from the letters around it, so that "5000steps" and "mon-fri" come apart.
_PIECE = re.compile(
    r"""
      \d{1,2}:\d\d(?!\d)                       # 7:30
    | \d+(?:st|nd|rd|th)\b                     # 2nd
    | \d{1,3}(?:,[\do]{3})+(?![\d])            # 5,000 and 5,ooo
    | \d+o{2,}\d* | \d+o(?![\w'])              # 5ooo and 1o
    | \d{1,2},\d\d(?![\d,])                    # 10,00
    | \d+(?:\.\d+)?
    | (?<![\w.])\.\d(?!\d)                     # .5
    | b4\b | 2(?:day|morrow|moro|nite|night)\b
    | \.{2,} | [^\w'] | _
    """,
    re.VERBOSE | re.ASCII,
)
_LOST_SPACE = re.compile(r"[a-z]{2}(?=[A-Z][a-z]{2})")  # "stepsMonday"
_PLAIN = str.maketrans("’‘`´–—−“”éáíóú：，０１２３４５６７８９", "''''---\"\"eaiou:,0123456789")
_MOST_WORDS_KEPT = 200_000


class Word(NamedTuple):
    start: int
    end: int
    text: str  # respelt, in lower case; NUMBER, CLOCK or DAY where it has a value
    value: Any = None


def split_words(text: str) -> list[Word]:
    """A line break is a word too, as it ends a sentence."""
    lowered = text.lower() if len(text.lower()) == len(text) else "".join(c.lower()[0] for c in text)
    tokenizer = _tokenizer()
    if len(tokenizer.vocab.strings) > _MOST_WORDS_KEPT:  # spaCy never forgets a word that it has seen
        _tokenizer.cache_clear()
    words = []
    for token in tokenizer(lowered.translate(_PLAIN).encode(errors="replace").decode()):
        first, last = token.idx, token.idx + len(token)
        cuts = [first, *(cut.end() for cut in _LOST_SPACE.finditer(text, first, last)), last]
        for start, end in pairwise(cuts):
            typed = token.text[start - first : end - first]
            if spelling := "\n" if "\n" in typed else respelt(typed.strip()):
                words.append(Word(start, end, spelling))
    return words


@cache
def _tokenizer() -> Any:
    return Tokenizer(Vocab(), prefix_search=_PIECE.match, infix_finditer=_PIECE.finditer)


class Match(NamedTuple):
    name: str
    first: int
    stop: int


class Phrases:
    """Named lists of phrases, all looked for in one pass."""

    def __init__(self, phrases: Mapping[str, Iterable[Sequence[str]]]) -> None:
        self._vocab = Vocab()
        self._matcher = PhraseMatcher(self._vocab)
        self._known: set[str] = set()
        self._names = {get_string_id(name): name for name in phrases}
        for name, listed in phrases.items():
            for phrase in listed:
                self._known.update(phrase)
                self._matcher.add(name, [[get_string_id(word) for word in phrase]])

    def find(self, words: Sequence[Word]) -> list[Match]:
        doc = Doc(self._vocab, words=[word.text if word.text in self._known else "_" for word in words])
        return [Match(self._names[name], first, stop) for name, first, stop in self._matcher(doc)]
