"""Finds the one earlier message that a message answers or continues, by ranking the last few."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import repeat
from operator import mul

import numpy as np

from bot.language.conversation.cues import Turn, gap, gap_cues, is_new_day, wait_cues
from bot.language.conversation.linear import Row, Vocabulary, choice_loss, fitted, present, sharing, softmax

REACH = 8  # messages
PENALTY = 2.5
WORDING_WEIGHT = 2.0

# The recent messages with the one to be linked last, and how far back its antecedent is: 0 for none.
Example = tuple[Sequence[Turn], int]


@dataclass(frozen=True)
class LinkModel:
    vocabulary: Vocabulary
    weights: np.ndarray

    @cached_property
    def _weight(self) -> dict[str, float]:
        """Quicker than numpy on so few cues."""
        return dict(zip(self.vocabulary.columns, self.weights.tolist(), strict=True))

    def _score(self, row: Row) -> float:
        return sum(map(mul, map(self._weight.get, row, repeat(0.0)), row.values()))

    def antecedent(self, turns: Sequence[Turn]) -> tuple[Turn | None, float]:
        """What the last of the turns answers or continues, and the chance that this is right."""
        chances = softmax(np.array([self._score(row) for row in _choices(turns)]))
        distance = int(chances.argmax())
        return turns[-1 - distance] if distance else None, float(chances[distance])


def train_links(examples: Iterable[Example]) -> LinkModel:
    choices, distances = zip(
        *((_choices(turns), far) for turns, far in examples if far <= REACH), strict=True
    )
    rows = [row for choice in choices for row in choice]
    vocabulary = Vocabulary.of(rows, least=4)
    cues, chosen = vocabulary.matrix(rows), np.array(distances)
    exists = np.arange(REACH + 1) < np.array([len(choice) for choice in choices])[:, None]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.full(exists.shape, -np.inf)
        scores[exists] = cues @ weights
        value, gradient = choice_loss(scores, chosen)
        return value, cues.T @ gradient[exists]

    return LinkModel(vocabulary, fitted(loss, (len(vocabulary),), PENALTY, steps=100))


def _choices(turns: Sequence[Turn]) -> list[Row]:
    """The cues for having no antecedent, then for each earlier message, the nearest first."""
    *earlier, turn = turns[-REACH - 1 :]
    earlier.reverse()
    return [
        _unlinked(turn, earlier),
        *(present(_linked(turn, c, earlier[:n])) for n, c in enumerate(earlier)),
    ]


def _unlinked(turn: Turn, earlier: Sequence[Turn]) -> Row:
    cues = [turn.who, turn.role, f"{turn.who} {turn.opening}"]
    cues += turn.cues
    for last in earlier[:1]:
        kinds = (turn.who, turn.role, f"{turn.who} after {last.role}", f"{turn.who} {turn.opening}")
        cues += [f"{turn.role} again"] * any(
            other.role == turn.role for other in earlier[:3] if gap(other, turn) < 6
        )
        cues += [f"{kind} {step}" for step in gap_cues(last, turn) for kind in kinds]
        cues += [f"{turn.role} after {last.role}", f"{turn.who} after {last.role}"]
        cues += [f"{turn.role} {turn.opening} after {last.who}"]
        cues += [f"{turn.who} after opening {last.opening}"]
        cues += [
            f"{turn.act} after {last.act}",
            f"{turn.who} after {last.act}",
            f"{turn.act} after {last.who}",
        ]
    row = present(cues) | sharing(turn.wording, WORDING_WEIGHT)
    return {f"none {cue}": strength for cue, strength in row.items()}


def _linked(turn: Turn, candidate: Turn, between: Sequence[Turn]) -> list[str]:
    """Most cues depend on only a few traits of the two, so each such group is spelt out once."""
    whose = "own" if candidate.who == turn.who else "other"
    pair = f"{turn.who} to {whose}"
    theirs = [other for other in between if other.who != turn.who]
    alike = theirs if whose == "other" else [other for other in between if other.who == turn.who]
    is_last_question = candidate.is_question and not any(other.is_question for other in alike)
    own, wait = len(between) - len(theirs), (gap(candidate, turn), is_new_day(candidate, turn))
    cues = [
        *_place_cues(turn.who, turn.role, turn.opening, whose, own, len(theirs), is_last_question),
        *_time_cues(turn.who, candidate.role, candidate.is_question, whose, not between, *wait),
        f"{turn.role} to {candidate.role}",
        f"{turn.act} {whose} nearest {not between}",
        f"{turn.act} to {candidate.act}",
        f"{turn.act} to {whose} asks {candidate.asks}",
        f"{turn.who} asks {turn.asks} to {whose} asks {candidate.asks}",
        f"{pair} {candidate.act}",
        f"{pair} length {candidate.length}",
    ]
    for count in range(min(len(turn.topic & candidate.topic), 3)):
        cues.append(f"{whose} shares>{count}")
    for value in turn.values:
        cues.append(f"{pair} {value} asks {candidate.asks}")
        if value in candidate.values:
            cues.append(f"{pair} both {value}")
    for role in dict.fromkeys([other.role for other in between]):
        cues += (f"{pair} skips {role}", f"{turn.role} skips {role}")
    if theirs:
        cues.append(f"{pair} crossed {gap(theirs[0], turn) == 0}")
    if between:
        cues.append(f"{pair} {candidate.role} then {between[-1].role}")
    if turn.words:
        cues.append(f"{pair} starts {turn.words[0]}")
    return cues


@cache
def _place_cues(
    who: str, role: str, opening: str, whose: str, own: int, theirs: int, is_last_question: bool
) -> tuple[str, ...]:
    """`own` and `theirs` count the messages that the link would skip."""
    place = f"{whose} past {min(own, 2)} own {min(theirs, 2)} other"
    return (
        *(f"distance>{count}" for count in range(own + theirs)),
        place,
        f"{who} {place}",
        f"{role} {whose} nearest {not own + theirs}",
        f"{who} to {whose} {opening}",
        f"{who} to {whose} {opening} past own {bool(own)}",
        f"{role} {whose} last question {is_last_question} past own {bool(own)}",
    )


@cache
def _time_cues(
    who: str, to_role: str, to_question: bool, whose: str, is_nearest: bool, steps: int, is_new_day: bool
) -> tuple[str, ...]:
    return (
        f"{who} to {to_role}",
        f"{who} to {to_role} after hours {steps > 3}",
        f"{who} to {whose} nearest {is_nearest} at once {steps == 0}",
        f"{whose} gap {steps} question {to_question}",
        *(f"{who} to {whose} {step}" for step in wait_cues(steps, is_new_day)),
    )
