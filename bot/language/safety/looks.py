"""What the model sees in a text or in one clause of it. The costly looks are taken only when asked for."""

from dataclasses import dataclass
from functools import cached_property

from bot.language.safety.clauses import clauses
from bot.language.safety.model import Model
from bot.language.safety.passages import Passage
from bot.language.safety.scores import NOTHING, Scores
from bot.language.safety.signals import Signal


@dataclass(frozen=True)
class Look:
    model: Model
    whole: Passage
    part: Passage
    as_reply: Scores

    @property
    def is_clause(self) -> bool:
        """A clause is read without its context, and a long text has many chances to err."""
        return self.part is not self.whole

    @cached_property
    def quick(self) -> Scores:
        return self.model.quick_look(self.part)

    @cached_property
    def close(self) -> Scores:
        return self.model.close_look(self.part)

    def blend(self, signal: Signal, quick_share: float) -> float:
        return quick_share * self.quick[signal] + (1 - quick_share) * self.close[signal]


def looks_at(model: Model, whole: Passage, as_reply: Scores) -> list[Look]:
    parts = (Look(model, whole, whole.part(clause), NOTHING) for clause in clauses(whole.text))
    return [Look(model, whole, whole, as_reply), *parts]
