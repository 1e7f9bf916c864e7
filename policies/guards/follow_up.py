"""Guards on progress, reminders and side questions."""

from datetime import timedelta

from actions.follow_up import is_tracked, week_so_far
from bot.agent.turn import Turn
from bot.coaching.effects import Reported
from bot.coaching.progress import amount_on, was_met
from bot.coaching.state import Cue, Mark, Topic
from bot.coaching.vocabulary import Flag, Intent
from policies.guards.basic import says_no, says_yes

SILENT_TRACKER_DAYS = 2
_LOOKS = (Cue.CHECK_IN, Cue.LOOK)
_ANSWERABLE = (
    Intent.ASK_GOAL,
    Intent.ASK_PROGRESS,
    Intent.ASK_WEEK,
    Intent.ASK_IDENTITY,
    Intent.ASK_METHOD,
    Intent.ASK_WHY,
    Intent.CHANGE_GOAL,
)


def sent_picture(turn: Turn) -> bool:
    return turn.texts.has_picture


def asks_what_we_cannot_answer(turn: Turn) -> bool:
    if Flag.QUESTION in turn.texts.flags:
        return turn.says(Intent.ASK_OTHER) or not (turn.says(*_ANSWERABLE) or turn.is_understood)
    return turn.mainly_says(Intent.ASK_OTHER) and not turn.is_open(Topic.OWN_IDEA)


def asks_goal(turn: Turn) -> bool:
    return turn.says(Intent.ASK_GOAL) and turn.state.is_onboarded


def asks_progress(turn: Turn) -> bool:
    return turn.says(Intent.ASK_PROGRESS) and turn.state.is_onboarded


def has_tracker_trouble(turn: Turn) -> bool:
    if turn.has_lost_heart:
        return False  # "nothing works for me" names no tracker
    return Flag.DEVICE in turn.texts.flags or turn.mainly_says(Intent.TRACKER_TROUBLE, Intent.DISPUTE_COUNT)


def reports_activity(turn: Turn) -> bool:
    if any(isinstance(effect, Reported) for effect in turn.effects):
        return True
    if not turn.state.is_agreed or turn.is_understood or turn.says(Intent.REPORT_MISSED):
        return False
    is_well = turn.answers(Topic.PROGRESS) and turn.mainly_says(
        Intent.AFFIRM, Intent.SAME_GOAL, Intent.FEEL_BETTER
    )
    return is_well or turn.mainly_says(Intent.REPORT_DONE)


def wants_reminder(turn: Turn) -> bool:
    gives_time = turn.answers(Topic.REMINDER, Topic.REMINDER_TIME) and turn.latest("clock")
    is_asked = turn.says(Intent.SET_REMINDER) and not turn.says(Intent.STOP_REMINDERS)
    if turn.says(Intent.SET_HOURS, Intent.CHANGE_GOAL) and not is_asked:
        return False
    if turn.answers(Topic.REMINDER_TIME):
        return bool(gives_time)
    is_only_yes = says_yes(turn, Topic.REMINDER) and not turn.says(Intent.THANK) and not turn.is_understood
    return turn.state.is_onboarded and bool(is_asked or gives_time or is_only_yes)


def wants_texts_kept(turn: Turn) -> bool:
    """Of several texts, the last word on it stands."""
    for reading in reversed(turn.readings):
        if {Intent.STOP_REMINDERS, Intent.PAUSE} & set(reading.intents):
            return False
        if Intent.STOP_REMINDERS in reading.refused:
            return not turn.has_said("utter_reminder_set")
    return False


def wants_no_reminders(turn: Turn) -> bool:
    if wants_texts_kept(turn):
        return False
    is_refusal = says_no(turn, Topic.REMINDER, Topic.REMINDER_TIME) and not turn.latest("clock")
    return turn.says(Intent.STOP_REMINDERS) or (
        is_refusal and not turn.is_understood and not turn.says(Intent.CHANGE_GOAL, Intent.RESUME)
    )


def has_just_met_goal(turn: Turn) -> bool:
    is_a_look = turn.cue in (*_LOOKS, Cue.REMINDER) or turn.says(
        Intent.REPORT_DONE, Intent.DISPUTE_COUNT, Intent.AFFIRM
    )
    if (
        not is_a_look
        or turn.state.has(Mark.PRAISED)
        or (turn.heard and (turn.state.question or turn.texts.flags))
    ):
        return False
    return was_met(week_so_far(turn)) is True


def is_push_in_danger(turn: Turn) -> bool:
    return turn.cue in (Cue.REMINDER, Cue.CHECK_IN) and bool(turn.situation.programme.danger_on(turn.today))


def _may_look(turn: Turn) -> bool:
    if turn.cue not in _LOOKS or turn.state.is_silent or turn.state.has(Mark.PRAISED):
        return False
    return not turn.situation.programme.danger_on(turn.today) and not turn.state.ask_after_on


def is_data_missing(turn: Turn) -> bool:
    week, unit = turn.state.week, turn.goal.first.unit if turn.goal else None
    if (
        not _may_look(turn)
        or not week
        or not unit
        or not is_tracked(turn)
        or turn.state.has(Mark.SYNC_NUDGED)
    ):
        return False
    days = [turn.today - timedelta(back) for back in range(SILENT_TRACKER_DAYS + 1)]
    were_asked = days[-1] >= week.first and week.excused.isdisjoint(days)
    is_silent = were_asked and not any(amount_on(day, unit, turn.situation) for day in days)
    return is_silent or turn.situation.battery_low


def is_slipping(turn: Turn) -> bool:
    week = turn.state.week
    if not _may_look(turn) or not week or turn.today >= week.last or turn.state.has(Mark.RESCUE_OFFERED):
        return False
    if turn.cue is Cue.LOOK and not turn.state.has(Mark.CHECKED_IN):
        return False  # before midweek there is time enough
    # One lost day is worth a text only if it can be made up.
    for part in week_so_far(turn):
        can_make_up = turn.may_push and any(day > turn.today for day in part.spare_days_left)
        if part.shortfall >= (1 if can_make_up else 2):
            return True
    return False


def needs_report(turn: Turn) -> bool:
    week = turn.state.week
    if not _may_look(turn) or not week or is_tracked(turn):
        return False
    has_reported = any(turn.today - timedelta(back) in turn.situation.days for back in (0, 1))
    is_told = has_reported and not turn.situation.has_tracker
    return not is_told and (turn.cue is Cue.CHECK_IN or turn.today == week.last)


def is_check_in(turn: Turn) -> bool:
    """Someone who is unwell or grieving is asked how they are before they are told how they are doing."""
    return turn.cue is Cue.CHECK_IN and not turn.state.ask_after_on


def is_quiet_cue(turn: Turn) -> bool:
    return turn.cue in (Cue.FOLLOW_UP, *_LOOKS)


def confirms_today(turn: Turn) -> bool:
    return says_yes(turn, Topic.DONE_TODAY)


def asks_why(turn: Turn) -> bool:
    return turn.says(Intent.ASK_WHY) and bool(turn.state.question)
