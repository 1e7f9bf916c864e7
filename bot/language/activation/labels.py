"""What is said of a text: its activation, its interaction type, and the finer move behind that."""

from dataclasses import dataclass

from bot.coaching.vocabulary import Word

LEVEL_NAMES = {-1: "negative", 0: "neutral", 1: "positive"}
LEVELS = tuple(LEVEL_NAMES)

Span = tuple[int, int]


class Interaction(Word):
    """The seven types of the Consultation Interactions Coding Scheme (Malins et al. 2020)."""

    ACTION_PLANNING = "action_planning"
    EVALUATION = "evaluation"
    INFORMATION_DISCUSSION = "information_discussion"
    NOTICING_CHANGE = "noticing_change"
    PROBLEM_DESCRIPTION = "problem_description"
    PROBLEM_ANALYSIS = "problem_analysis"
    STRUCTURING = "structuring"


class Move(Word):
    """What a text does, in terms that a coach can check against it."""

    PLAN = "plan"
    GOAL_VALUE = "goal_value"
    CONFIDENCE = "confidence"
    DISCOURAGEMENT = "discouragement"
    INFORMATION = "information"
    SUCCESS = "success"
    SHORTFALL = "shortfall"
    STUCK = "stuck"
    CIRCUMSTANCE = "circumstance"
    ANALYSIS = "analysis"
    COURTESY = "courtesy"


MOVES_OF = {
    Interaction.ACTION_PLANNING: (Move.PLAN, Move.GOAL_VALUE),
    Interaction.EVALUATION: (Move.CONFIDENCE, Move.DISCOURAGEMENT),
    Interaction.INFORMATION_DISCUSSION: (Move.INFORMATION,),
    Interaction.NOTICING_CHANGE: (Move.SUCCESS, Move.SHORTFALL),
    Interaction.PROBLEM_DESCRIPTION: (Move.STUCK, Move.CIRCUMSTANCE),
    Interaction.PROBLEM_ANALYSIS: (Move.ANALYSIS,),
    Interaction.STRUCTURING: (Move.COURTESY,),
}
MOVES_AT = {
    -1: (Move.SHORTFALL, Move.STUCK, Move.DISCOURAGEMENT),
    0: (Move.GOAL_VALUE, Move.INFORMATION, Move.CIRCUMSTANCE, Move.COURTESY),
    1: (Move.PLAN, Move.SUCCESS, Move.CONFIDENCE, Move.ANALYSIS),
}


@dataclass(frozen=True)
class Activation:
    level: int  # -1, 0 or 1
    interaction: Interaction
    reason: str  # every test on the tree's path, in order
    spans: tuple[Span, ...]  # the start and end, in the text, of the words behind those tests
    certainty: float  # the share of training texts on the same path that had this level
