"""Names the relation between a message and its antecedent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.language.conversation.cues import Turn, gap
from bot.language.conversation.linear import Row, Vocabulary, choice_loss, fitted, present, sharing, softmax
from bot.language.conversation.relation import TO_OTHER_SPEAKER, TO_OWN_MESSAGE, UNLINKED, Relation

RELATIONS = tuple(Relation)
PENALTY = 7.0
WORDING_WEIGHT = 3.0
MEANING_WEIGHT = 4.5  # of the sentence vector beside the cues
_IF_UNLINKED, _IF_OWN, _IF_OTHERS = (
    np.array([relation in allowed for relation in RELATIONS])
    for allowed in (UNLINKED, TO_OWN_MESSAGE, TO_OTHER_SPEAKER)
)

Example = tuple[Turn, Turn | None, np.ndarray, Relation]  # a message, its antecedent and its vector


@dataclass(frozen=True)
class RelationModel:
    vocabulary: Vocabulary
    weights: np.ndarray  # a row for each cue, then for each dimension of the sentence vector

    def relation(self, turn: Turn, antecedent: Turn | None, vector: np.ndarray) -> tuple[Relation, float]:
        """The likeliest relation and its chance."""
        scores = self.vocabulary.scores(_cues(turn, antecedent), self.weights)
        scores += MEANING_WEIGHT * vector @ self.weights[len(self.vocabulary) :]
        chances = softmax(np.where(_allowed(turn, antecedent), scores, -np.inf))
        return RELATIONS[int(chances.argmax())], float(chances.max())


def train_relations(examples: Sequence[Example]) -> RelationModel:
    examples = [e for e in examples if _allowed(e[0], e[1])[RELATIONS.index(e[3])]]
    rows = [_cues(turn, antecedent) for turn, antecedent, _, _ in examples]
    vocabulary = Vocabulary.of(rows, least=6)
    cues, size = vocabulary.matrix(rows), len(vocabulary)
    vectors = MEANING_WEIGHT * np.array([vector for _, _, vector, _ in examples], dtype=float)
    allowed = np.array([_allowed(turn, antecedent) for turn, antecedent, _, _ in examples])
    chosen = np.array([RELATIONS.index(relation) for *_, relation in examples])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = cues @ weights[:size] + vectors @ weights[size:]
        value, gradient = choice_loss(np.where(allowed, scores, -np.inf), chosen)
        return value, np.vstack([cues.T @ gradient, vectors.T @ gradient])

    shape = (size + vectors.shape[1], len(RELATIONS))
    return RelationModel(vocabulary, fitted(loss, shape, PENALTY, steps=50))


def _allowed(turn: Turn, antecedent: Turn | None) -> np.ndarray:
    if antecedent is None:
        return _IF_UNLINKED
    return _IF_OWN if antecedent.who == turn.who else _IF_OTHERS


def _cues(turn: Turn, antecedent: Turn | None) -> Row:
    return present(
        [*turn.cues, turn.role, f"{turn.who} {turn.opening}", *_pair_cues(turn, antecedent)]
    ) | sharing(turn.wording, WORDING_WEIGHT)


def _pair_cues(turn: Turn, antecedent: Turn | None) -> list[str]:
    if antecedent is None:
        return ["unlinked", f"unlinked {turn.role}", f"unlinked length {turn.length}", f"unlinked {turn.act}"]
    pair = f"{turn.who} to {antecedent.who}"
    return [
        pair,
        f"{turn.role} to {antecedent.role}",
        f"{turn.role} to {antecedent.who} asks {antecedent.asks}",
        f"{pair} gap {gap(antecedent, turn)}",
        f"{pair} asks {antecedent.asks}",
        f"{pair} questions {turn.is_question} {'?' in antecedent.message.text}",
        f"{pair} ends {antecedent.message.text.strip()[-1:].isalnum()} length {turn.length}",
        f"{turn.who} to {antecedent.act}",
        f"{turn.act} to {antecedent.act}",
        f"{turn.act} to {antecedent.who} asks {antecedent.asks}",
        *(f"{pair} both {value}" for value in turn.values if value in antecedent.values),
    ]
