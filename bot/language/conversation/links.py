"""Finds the one earlier message that a message answers or continues, by ranking the last few."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bot.language.conversation.cues import Turn, gap, gap_cues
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

    def antecedent(self, turns: Sequence[Turn]) -> tuple[Turn | None, float]:
        """What the last of the turns answers or continues, and the chance that this is right."""
        chances = softmax(np.array([self.vocabulary.scores(row, self.weights) for row in _choices(turns)]))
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
    return [_unlinked(turn, earlier), *(_linked(turn, c, earlier[:n]) for n, c in enumerate(earlier))]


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


def _linked(turn: Turn, candidate: Turn, between: Sequence[Turn]) -> Row:
    whose = "own" if candidate.who == turn.who else "other"
    pair = f"{turn.who} to {whose}"
    own = [other for other in between if other.who == turn.who]
    theirs = [other for other in between if other.who != turn.who]
    place = f"{whose} past {min(len(own), 2)} own {min(len(theirs), 2)} other"
    is_last_question = candidate.is_question and not any(
        other.is_question for other in between if other.who == candidate.who
    )
    shared = min(len(turn.topic & candidate.topic), 3)
    cues = [
        *(f"distance>{count}" for count in range(len(between))),
        place,
        f"{turn.who} {place}",
        f"{turn.role} to {candidate.role}",
        f"{turn.who} to {candidate.role}",
        f"{turn.role} {whose} nearest {not between}",
        f"{pair} {turn.opening}",
        f"{pair} {turn.opening} past own {bool(own)}",
        f"{turn.role} {whose} last question {is_last_question} past own {bool(own)}",
        f"{turn.who} to {candidate.role} after hours {gap(candidate, turn) > 3}",
        f"{pair} nearest {not between} at once {gap(candidate, turn) == 0}",
        f"{whose} gap {gap(candidate, turn)} question {candidate.is_question}",
        *(f"{pair} {step}" for step in gap_cues(candidate, turn)),
        *(f"{whose} shares>{count}" for count in range(shared)),
        *(f"{pair} {value} asks {candidate.asks}" for value in turn.values),
        *(f"{pair} skips {other.role}" for other in between),
        *(f"{turn.role} skips {other.role}" for other in between),
        *(f"{pair} crossed {gap(other, turn) == 0}" for other in theirs[:1]),
        *(f"{pair} {candidate.role} then {other.role}" for other in between[-1:]),
        f"{turn.act} {whose} nearest {not between}",
        f"{turn.act} to {candidate.act}",
        f"{turn.act} to {whose} asks {candidate.asks}",
        f"{turn.who} asks {turn.asks} to {whose} asks {candidate.asks}",
        f"{pair} {candidate.act}",
        f"{pair} length {candidate.length}",
        *(f"{pair} starts {word}" for word in turn.words[:1]),
        *(f"{pair} both {value}" for value in turn.values if value in candidate.values),
    ]
    return present(cues)
