"""What can be counted in a text with no trained model: its words, their kinds and their tone."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

import yaml

from bot.language.activation.examples import DATA
from bot.language.activation.labels import Span
from bot.language.phrases import compile_phrases

_WORD = re.compile(r"\d+(?:,\d{3})*k?|[^\W_]+(?:['’][^\W_]+)*")
_TROUBLE = ("shortfall", "hardship", "low_spirits", "ailment")
_EFFORT = ("intention", "achievement", "assurance")


@dataclass(frozen=True)
class Wording:
    text: str
    words: tuple[str, ...]  # in lower case, with no apostrophes
    spans: tuple[Span, ...]  # of each word
    kinds: dict[str, list[Span]]  # where each list of `words.yml` is found
    tone: float  # VADER's compound score, from -1 to 1

    def found(self, kinds: Iterable[str]) -> list[Span]:
        return sorted(span for kind in kinds for span in self.kinds[kind])

    def recovery(self) -> list[Span]:
        """The last words of trouble and the words of effort that follow them, if there are both."""
        trouble = self.found(_TROUBLE)[-1:]
        after = [span for span in self.found(_EFFORT) if trouble and span[0] >= trouble[0][1]]
        return trouble + after if after else []

    def toned_spans(self) -> list[Span]:
        valences = _vader().lexicon
        return [span for word, span in zip(self.words, self.spans, strict=True) if word in valences]


def wording(text: str) -> Wording:
    found = list(_WORD.finditer(text))
    words = tuple(re.sub("['’]", "", word[0].lower()) for word in found)
    spans = tuple(word.span() for word in found)
    plain = "".join(f"{word} " for word in words)
    starts = [0, *accumulate(len(word) + 1 for word in words)]

    def in_text(match: re.Match[str]) -> Span:
        return spans[bisect_left(starts, match.start())][0], spans[bisect_left(starts, match.end()) - 1][1]

    kinds = {name: list(map(in_text, kind.finditer(plain))) for name, kind in _kinds().items()}
    return Wording(text, words, spans, kinds, _vader().polarity_scores(text)["compound"])


@cache
def _kinds() -> dict[str, re.Pattern[str]]:
    lists = yaml.load((DATA / "words.yml").read_bytes(), yaml.BaseLoader)
    return {name: compile_phrases([words], {}) for name, words in lists.items()}


@cache
def _vader() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()
