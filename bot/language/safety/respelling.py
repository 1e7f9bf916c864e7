"""Guesses what a badly spelt text was meant to say, since an encoder makes nothing of "redy to end my lief".

Each word may stand for one that looks or sounds like it. The likeliest run of such words wins, by how often
each follows the one before in our own texts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, log

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.language.safety.spelling import shorthand

BADLY_SPELT_FROM = 0.15  # of the words unknown. In such a text a real word may be a slip too: "chess pane"
OUR_WORD_FROM = 6  # uses in our texts, for a word that the dictionary lacks
TRUSTED_FROM = 40  # uses in our texts, for a word that is never taken for a slip
COMMON_WORDS = 12_000  # of the dictionary
TRUSTED_COMMONEST = 800
MOST_GUESSES = 9  # for one word
LONGEST_GUESSED = 20  # letters
LONGEST_ABBREVIATION = 2

# Costs are the negative logarithms of chances.
_FIRST_SLIP, _NEXT_SLIP = 3.5, 2.0
_UNUSUAL_SLIP = 1.5  # one that changes the sound, and again for one that is not just a lost or swapped letter
_REAL_WORD = 3.0
_DISCOUNT = 0.8  # taken from each pair's count, and shared among the pairs never seen
_OUR_SHARE = 0.7  # of a lone word's chance; the dictionary gives the rest
_UNKNOWN_CHANCE = 2e-9
_EDGE = "."

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


@dataclass(frozen=True)
class Speller:
    known: frozenset[str]
    trusted: frozenset[str]
    chances: dict[str, float]  # of each word that may be guessed
    followers: dict[str, Counter[str]]
    uses: Counter[str]  # of each word that has followers
    by_initial: dict[str, list[str]]  # people seldom get the first letter wrong
    by_sound: dict[str, list[str]]

    def respell(self, text: str) -> str:
        words = _words(text)
        unknown = sum(word not in self.known for word in words)
        if not unknown:
            return text
        is_badly_spelt = unknown >= BADLY_SPELT_FROM * len(words)

        def choices(typed: re.Match[str]) -> dict[str, float]:
            word = _bare(typed[0])
            if is_badly_spelt:
                return {word: 0} if word in self.trusted else self._guesses(word, inf)
            is_name = not typed[0].islower() and not text.isupper()
            is_settled = word in self.known or is_name or len(word) <= LONGEST_ABBREVIATION
            return {word: 0} if is_settled else self._guesses(word, _FIRST_SLIP + 2 * _UNUSUAL_SLIP)

        meant = iter(self._likeliest(list(map(choices, _WORD.finditer(text)))))

        def respelt(typed: re.Match[str]) -> str:
            word = next(meant)
            return typed[0] if word == _bare(typed[0]) else word

        return _WORD.sub(respelt, text)

    def _guesses(self, typed: str, dearest: float) -> dict[str, float]:
        """What it might stand for, itself included, each with the cost of that slip."""
        if not 1 < len(typed) <= LONGEST_GUESSED or not typed.isascii():
            return {typed: 0}
        slips, alike = 1 if len(typed) < 4 else 2, self.by_initial.get(typed[0], [])
        near = process.extract(typed, alike, scorer=OSA.distance, score_cutoff=slips, limit=None)
        words = {*(word for word, *_ in near), *self.by_sound.get(metaphone(typed), ())} - {typed}
        costs = {word: cost for word in sorted(words) if (cost := _slip_cost(typed, word)) < dearest}
        best = sorted(costs, key=lambda word: costs[word] - log(self.chances[word]))[:MOST_GUESSES]
        return {typed: 0} | {word: costs[word] + _REAL_WORD * (typed in self.known) for word in best}

    def _likeliest(self, guesses: Sequence[dict[str, float]]) -> tuple[str, ...]:
        runs: dict[str, tuple[float, tuple[str, ...]]] = {_EDGE: (0, ())}  # the best that ends in each word
        for choices in [*guesses, {_EDGE: 0.0}]:
            runs = {
                word: min(
                    (cost + slip - log(self._chance(last, word)), (*run, word))
                    for last, (cost, run) in runs.items()
                )
                for word, slip in choices.items()
            }
        return runs[_EDGE][1]

    def _chance(self, last: str, word: str) -> float:
        alone = self.chances.get(word, _UNKNOWN_CHANCE * (100 if word in self.known else 1))
        if not (followers := self.followers.get(last)):
            return alone
        return (max(followers[word] - _DISCOUNT, 0) + _DISCOUNT * len(followers) * alone) / self.uses[last]


def train_speller(texts: Iterable[str]) -> Speller:
    from spellchecker import SpellChecker

    english: Counter[str] = Counter()
    for word, count in SpellChecker().word_frequency.items():
        english[_bare(word)] += count
    runs = [[_EDGE, *_words(text), _EDGE] for text in texts]
    ours = Counter(word for run in runs for word in run[1:])
    known = {*english, *shorthand(), *(word for word, count in ours.items() if count >= OUR_WORD_FROM)}
    common = [word for word, _ in english.most_common(COMMON_WORDS)]
    our_weight, english_weight = _OUR_SHARE / ours.total(), (1 - _OUR_SHARE) / english.total()
    chances = {
        word: our_weight * ours[word] + english_weight * english[word]
        for word in [*common, *filter(known.__contains__, ours)]
    }
    followers: dict[str, Counter[str]] = defaultdict(Counter)
    for last, word in (pair for run in runs for pair in pairwise(run)):
        if last in chances and word in chances:
            followers[last][word] += 1
    by_initial, by_sound = defaultdict(list), defaultdict(list)
    for word in filter(str.isalpha, chances):
        by_initial[word[0]].append(word)
        by_sound[metaphone(word)].append(word)
    return Speller(
        frozenset(known),
        frozenset(
            {
                *common[:TRUSTED_COMMONEST],
                *shorthand(),
                *(w for w, count in ours.items() if count >= TRUSTED_FROM),
            }
        ),
        chances,
        dict(followers),
        Counter({word: after.total() for word, after in followers.items()}),
        dict(by_initial),
        dict(by_sound),
    )


def _slip_cost(typed: str, word: str) -> float:
    """Endless where nobody would type the one for the other."""
    slips, sounds_alike = OSA.distance(typed, word), metaphone(typed) == metaphone(word)
    rest = iter(word)
    is_hasty = all(letter in rest for letter in typed) or sorted(typed) == sorted(word)
    if slips > 3 or (slips > 1 and not sounds_alike and not is_hasty and len(typed) < 7):
        return inf
    return _FIRST_SLIP + _NEXT_SLIP * (slips - 1) + _UNUSUAL_SLIP * (2 - sounds_alike - is_hasty)


def _words(text: str) -> list[str]:
    return list(map(_bare, _WORD.findall(text)))


def _bare(word: str) -> str:
    return re.sub("['’]", "", word.lower())
