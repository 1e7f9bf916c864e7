"""Which stage-phase may follow which."""

from bot.coaching.vocabulary import Phase

GS_I, GS_R, GS_N, GS_AB, GS_SB, GI_R, GI_N, GI_AB, GI_SB, GI_F = Phase

# Every transition that human coaches made in Gupta et al. (2020), Figure 3.
FIGURE_3 = {
    GS_I: {GS_R, GS_N, GS_AB, GS_SB, GI_F},
    GS_R: {GS_I, GS_N, GS_AB, GS_SB, GI_F},
    GS_N: {GS_R, GS_AB, GS_SB, GI_F},
    GS_AB: {GS_R, GS_N, GS_SB, GI_F},
    GS_SB: {GS_I, GS_R, GS_N, GS_AB, GI_F},
    GI_R: {GI_N, GI_F},
    GI_N: {GI_R, GI_F},
    GI_AB: {GI_N, GI_SB, GI_F},
    GI_SB: {GI_R, GI_F},
    GI_F: {GI_R, GI_N, GI_AB, GI_SB},
}

# Moves that patients make and the figure lacks. Besides these, a new week opens from any phase.
BEYOND_THE_FIGURE = {
    (GI_SB, GI_N),  # no idea helps, so the goal is made smaller
    (GI_N, GI_SB),  # a barrier comes up while the goal is being changed,
    (GI_R, GI_SB),  # or just after
}

# Where a move leads: during goal setting, and during goal implementation.
Destination = tuple[Phase, Phase]
NEW_WEEK = GS_I, GS_I
IDENTIFICATION = GS_I, GI_R
REFINING = GS_R, GI_R
GOAL_CHANGE = GS_R, GI_N
NEGOTIATION = GS_N, GI_N
ANTICIPATE_BARRIER = GS_AB, GI_AB
SOLVE_BARRIER = GS_SB, GI_SB
FOLLOW_UP = GI_F, GI_F


def can_follow(before: Phase, after: Phase) -> bool:
    return after in (before, GS_I) or after in FIGURE_3[before] or (before, after) in BEYOND_THE_FIGURE
