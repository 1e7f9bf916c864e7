"""Everything that the coach can do, in the order in which it considers doing it.

At each step the policy makes the first move that it has not yet made in this turn, whose guard holds, and
whose phase may follow the present one. A move with no phase leaves it as it is. The turn ends when a question
is asked, an action ends it, or no move is left.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.agent.turn import FORM, Turn
from bot.coaching.state import Cue
from bot.coaching.vocabulary import Flag, Intent
from policies.guards import barriers, care, follow_up, goal, programme, repair
from policies.guards.basic import asks, cued, flagged, texted
from policies.phases import (
    ANTICIPATE_BARRIER,
    FOLLOW_UP,
    GOAL_CHANGE,
    IDENTIFICATION,
    NEGOTIATION,
    NEW_WEEK,
    REFINING,
    SOLVE_BARRIER,
    Destination,
)


class Move(NamedTuple):
    action: str
    when: Callable[[Turn], object]
    to: Destination | None = None


# fmt: off
MOVES = (
    Move("action_take_in",                 texted),
    Move("action_wake",                    cued(*Cue)),

    # Care comes first.
    Move("action_hold_for_screening",      programme.fails_screening),
    Move("action_advise_rest",             flagged(Flag.HEALTH)),
    Move("action_comfort",                 care.is_distressed),
    Move("action_hear_wish_to_quit",       care.wants_to_quit),
    Move("action_hear_how_they_feel",      care.says_how_they_feel),
    Move("action_call_person",             care.wants_person),
    Move("action_ask_after",               cued(Cue.ASK_AFTER)),

    # Where the patient is in the programme.
    Move("action_accept_identity",         programme.confirms_identity),
    Move("action_leave_wrong_person",      programme.denies_identity),
    Move("action_pass_screening_question", programme.passes_screening_question),
    Move("action_set_hours",               programme.gives_hours),
    Move("action_finish_onboarding",       programme.is_done_onboarding),
    Move("action_carry_on",                programme.resumes),
    Move("action_review_week",             programme.is_week_to_close),
    Move("action_finish_programme",        programme.is_programme_over),
    Move("action_begin_booked_pause",      programme.is_away_today),
    Move("action_open_week",               programme.is_week_to_open,           NEW_WEEK),

    # What the patient says about the goal.
    Move("action_accept_offer",            goal.accepts_offer),
    Move("action_accept_doubt",            goal.confirms_doubt),
    Move("action_take_goal",               goal.states_values),
    Move("action_keep_resting",            care.is_resting),
    Move("action_decline_offer",           goal.declines_offer),
    Move("action_drop_doubt",              goal.denies_doubt),

    # Asides, none of which moves the phase.
    Move("action_ask_for_words",           follow_up.sent_picture),
    Move("action_tell_identity",           asks(Intent.ASK_IDENTITY)),
    Move("action_tell_method",             asks(Intent.ASK_METHOD)),
    Move("action_tell_why",                follow_up.asks_why),
    Move("action_pass_question_on",        follow_up.asks_what_we_cannot_answer),
    Move("action_answer_after_programme",  programme.has_finished),
    Move("action_tell_week",               asks(Intent.ASK_WEEK)),
    Move("action_tell_goal",               follow_up.asks_goal),
    Move("action_help_with_tracker",       follow_up.has_tracker_trouble),
    Move("action_count_today",             follow_up.confirms_today),
    Move("action_acknowledge_report",      follow_up.reports_activity),
    Move("action_tell_progress",           follow_up.asks_progress),
    Move("action_stop_reminders",          follow_up.wants_no_reminders),
    Move("action_set_reminder",            follow_up.wants_reminder),
    Move("action_cancel_booked_pause",     programme.calls_off_pause),
    Move("action_pause",                   programme.wants_pause),
    Move("action_stay_paused",             programme.is_paused),
    Move("action_keep_texting",            follow_up.wants_texts_kept),
    Move("action_wait",                    repair.will_answer_later),

    # Barriers, and goals that the patient wants changed.
    Move("action_offer_less",              goal.wants_less,                     NEGOTIATION),
    Move("action_offer_ease",              care.needs_lighter_week),
    Move("action_mention_ease",            care.was_just_advised),
    Move("action_offer_another_way",       barriers.needs_another_way,          NEGOTIATION),
    Move("action_offer_more",              goal.wants_more,                     NEGOTIATION),
    Move("action_ask_what_to_change",      goal.wants_change,                   GOAL_CHANGE),
    Move("action_keep_plan",               barriers.gives_plan),
    Move("action_offer_ideas",             barriers.has_no_idea,                SOLVE_BARRIER),
    Move("action_ask_own_idea",            barriers.names_barrier,              SOLVE_BARRIER),
    Move("action_accept_no_barrier",       barriers.sees_no_barrier),
    Move("action_ask_what_happened",       barriers.fell_short,                 ANTICIPATE_BARRIER),

    # The open question has no answer.
    Move("action_give_up_waiting",         repair.has_gone_silent),
    Move("action_nudge",                   cued(Cue.NUDGE)),
    Move("action_move_on",                 repair.can_drop_question),

    # Setting the goal.
    Move("action_onboard",                 programme.is_onboarding),
    Move("action_check_realism",           goal.is_unrealistic,                 NEGOTIATION),
    Move("action_pass_to_person",          repair.is_stuck),
    Move("action_offer_choices",           repair.needs_choices,                NEGOTIATION),
    Move("action_ask_again",               repair.should_ask_again),
    Move(FORM,                             goal.lacks("amount"),                IDENTIFICATION),
    Move(FORM,                             goal.lacks("days"),                  REFINING),
    Move(FORM,                             goal.lacks("confidence"),            ANTICIPATE_BARRIER),
    Move(FORM,                             goal.has_filled_form),
    Move("action_ask_barrier",             barriers.lacks_confidence,           ANTICIPATE_BARRIER),
    Move("action_recap",                   goal.has_changed_since_recap,        GOAL_CHANGE),
    Move("action_recap",                   goal.needs_recap),

    # Following up.
    Move("action_praise",                  follow_up.has_just_met_goal,         FOLLOW_UP),
    Move("action_advise_indoors",          follow_up.is_push_in_danger,         FOLLOW_UP),
    Move("action_remind",                  cued(Cue.REMINDER),                  FOLLOW_UP),
    Move("action_nudge_sync",              follow_up.is_data_missing,           FOLLOW_UP),
    Move("action_rescue_week",             follow_up.is_slipping,               NEGOTIATION),
    Move("action_ask_progress",            follow_up.needs_report,              FOLLOW_UP),
    Move("action_check_in",                follow_up.is_check_in,               FOLLOW_UP),
    Move("action_begin_follow_up",         follow_up.is_quiet_cue,              FOLLOW_UP),
    Move("action_offer_again",             goal.says_yes_late,                  NEGOTIATION),
    Move("action_acknowledge",             repair.deserves_a_word),
    Move("action_explain_what_we_can_do",  repair.is_unclear),
)
# fmt: on
