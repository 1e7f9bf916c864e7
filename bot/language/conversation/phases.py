"""Tags a conversation with stage-phases in two passes: one finds the weeks, the other tags each week."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from bot.coaching.goal import Weekday
from bot.coaching.vocabulary import Asked, Intent, Phase
from bot.language.conversation.chain import PHASES, Chain, train_chain
from bot.language.conversation.cues import Turn, gap_cues
from bot.language.conversation.linear import Row, present, sharing
from bot.language.conversation.stages import ending_odds, week_starts
from bot.language.conversation.weeks import labelled_openings, week_spans
from bot.language.reading import CoachAct

MEANING_WEIGHT = 2.5  # of the sentence vector, beside the cues
QUESTION_WEIGHT = 3.0
_DAYS_INTO_WEEK = (0.02, 0.3, 1.5, 2.5, 3.5, 5.5)
# Log odds added to opening each phase within a week. The dialogues negotiate far more than real coaches do,
# who open it once for every four refining or barrier phases (Gupta et al. 2020, Table 3).
_AS_COACHES_DO = {
    Phase.GS_IDENTIFICATION: -3.0,
    Phase.GS_NEGOTIATION: -1.0,
    Phase.GS_REFINING: 0.7,
    Phase.GS_ANTICIPATE_BARRIER: 0.7,
}
_OPENING = present(["opening"], 3)  # all that a week's first message needs: it is always identification

Example = tuple[Sequence[Turn], np.ndarray, Sequence[Phase]]  # a conversation, its vectors and its phases


@dataclass(frozen=True)
class Placed:
    week: int  # from 1
    phase: Phase
    certainty: float


@dataclass(frozen=True)
class PhaseModel:
    across_weeks: Chain
    within_week: Chain

    def place(self, turns: Sequence[Turn], vectors: np.ndarray, is_reply: Sequence[bool]) -> Iterator[Placed]:
        rows, vectors = _cues(turns), MEANING_WEIGHT * vectors
        steps = self.across_weeks.chances(rows, vectors)
        reopens = np.array([_asks_for_goal(turn) for turn in turns]) * steps[:, 0, 0] / 2
        starts = week_starts(turns, steps[:, 1:, 0].sum(axis=1) + reopens)
        for number, week in enumerate(week_spans(starts, len(turns)), 1):
            cues, ending = _in_week(turns[week], rows[week]), ending_odds(turns[week], is_reply[week])
            chances = self.within_week.chances(cues, vectors[week], ending).sum(axis=1)
            yield from (Placed(number, PHASES[row.argmax()], float(row.max())) for row in chances)


def train_phases(examples: Sequence[Example]) -> PhaseModel:
    whole, weeks = [], []
    for turns, vectors, phases in examples:
        rows, vectors = _cues(turns), MEANING_WEIGHT * vectors
        whole.append((rows, vectors, phases))
        starts = labelled_openings([turn.message.time for turn in turns], phases)
        for week in week_spans(starts, len(turns)):
            weeks.append((_in_week(turns[week], rows[week]), vectors[week], phases[week]))
    return PhaseModel(train_chain(whole), train_chain(weeks).leaning(_AS_COACHES_DO))


def _asks_for_goal(turn: Turn) -> bool:
    return turn.reading.act is CoachAct.OPEN_WEEK and turn.message.asks is Asked.GOAL


def _cues(turns: Sequence[Turn]) -> list[Row]:
    rows: list[Row] = []
    for last, turn in zip([None, *turns], turns, strict=False):
        is_monday = Weekday.of(turn.message.time) is Weekday.MON
        cues = [*turn.cues, f"monday {is_monday}", f"{turn.who} question {turn.is_question}"]
        if last:
            cues += [f"{who} {step}" for step in gap_cues(last, turn) for who in (turn.who, "anyone")]
            cues += [f"{turn.who} after {last.act}", f"{turn.who} after asks {last.asks}"]
        rows.append(present(cues) | sharing(turn.question_wording, QUESTION_WEIGHT))
    return rows


def _in_week(turns: Sequence[Turn], rows: Sequence[Row]) -> list[Row]:
    """Adds how far the week has got: its age, and whether an amount is on the table and is being changed."""
    added: list[Row] = []
    standing: frozenset[str] = frozenset()
    for at, (turn, row) in enumerate(zip(turns, rows, strict=True)):
        days = bisect(_DAYS_INTO_WEEK, (turn.message.time - turns[0].message.time) / timedelta(days=1))
        cues = [*(f"days>{step}" for step in range(days)), f"has amount {bool(standing)}"]
        cues += [f"{turn.who} question {turn.is_question} has amount {bool(standing)}"]
        if at:
            cues += [f"has amount {bool(standing)} {step}" for step in gap_cues(turns[at - 1], turn)]
        if turn.amounts:
            change = "first" if not standing else "same" if turn.amounts & standing else "new"
            cues += [f"{turn.who} amount {change}", f"{turn.who} amount {change} {turn.is_question}"]
        elif turn.values:
            cues += [f"{turn.who} other values {turn.is_question}"]
        added.append({**present(cues), **row} if at else _OPENING)
        if turn.amounts and (not turn.is_coach or turn.reading.act is CoachAct.RECAP):
            standing = turn.amounts
        elif Intent.SAME_GOAL in turn.reading.intents:
            standing = standing or frozenset({"last week's"})
    return added
