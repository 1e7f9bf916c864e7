"""When the coach next wakes for a patient. The plan follows from the state, so it is never out of date."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from bot.coaching.calendar import near, next_texting_time, week_opening
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue, Mark, Question, Topic, Week

MAX_NUDGES = 2
NUDGE_AFTER = timedelta(days=1)
SETTLE_AFTER = timedelta(hours=20)  # for a goal that lacks only an answer that it can do without
PASSING_QUESTION_LASTS = timedelta(hours=4)
QUIET_AFTER_A_TEXT = timedelta(minutes=20)
FOLLOW_UP_AFTER = timedelta(hours=2)
REMINDER_STALE_AFTER = timedelta(minutes=90)
CHECK_IN_AT = time(12)
LOOK_AT = time(18)
DAY = timedelta(days=1)

# Texts that can wait, with the hour at which each is tried again on a later day.
_ROUTINE = {Cue.CHECK_IN: CHECK_IN_AT, Cue.ASK_AFTER: CHECK_IN_AT, Cue.LOOK: LOOK_AT}
_OUTLIVE_THE_WEEK = (Cue.OPEN_WEEK, Cue.CARRY_ON, Cue.ASK_AFTER)


@dataclass(frozen=True)
class Timer:
    cue: Cue
    due: datetime  # on the patient's own clock


def plan(state: Coaching, situation: Situation) -> list[Timer]:
    """The next timer of each kind, soonest first. None is due before `situation.now`."""
    timers = [
        Timer(cue, _allowed(cue, max(wanted, situation.now), state, situation))
        for cue, wanted in _wanted(state, situation)
    ]
    last = state.week.last if state.week else date.max
    in_time = [timer for timer in timers if timer.due.date() <= last or timer.cue in _OUTLIVE_THE_WEEK]
    return sorted(in_time, key=lambda timer: timer.due)


def is_due(cue: Cue, state: Coaching, situation: Situation) -> bool:
    return Timer(cue, situation.now) in plan(state, situation)


def _wanted(state: Coaching, situation: Situation) -> Iterator[tuple[Cue, datetime]]:
    now, week = situation.now, state.week
    if state.ask_after_on and not _is_waiting(state) and state.paused_until != date.max:
        yield Cue.ASK_AFTER, near(state.ask_after_on, CHECK_IN_AT, state, situation)
    if state.is_finished or situation.is_suspended:
        return
    if state.paused_until:
        if state.paused_until < date.max:
            yield Cue.CARRY_ON, week_opening(state.paused_until, state, situation)
        return
    if state.is_interrupted:
        yield Cue.CARRY_ON, now
        return
    if week:
        yield Cue.OPEN_WEEK, week_opening(week.last + DAY, state, situation)
    elif state.is_onboarded or not state.question:
        yield Cue.BEGIN, now
    if week and situation.today > week.last:
        return
    if state.question and _is_waiting(state):
        yield from _chasing(state.question, state)
    elif week and week.agreed_at:
        yield from _following_up(week, week.agreed_at, state, situation)


def _is_waiting(state: Coaching) -> bool:
    """Whether the open question is one that coaching cannot go on without."""
    if not state.question or state.is_finished or state.topic is Topic.HEALTH:
        return False
    if not state.week:
        return True
    if state.is_agreed:
        return bool(state.goal and state.goal.parts != state.week.recapped)
    return not state.is_silent or bool(state.goal or state.last_goal)


def _chasing(question: Question, state: Coaching) -> Iterator[tuple[Cue, datetime]]:
    can_do_without = question.topic is Topic.HOURS or bool(state.goal and state.goal.is_complete)
    if question.again_at:
        yield Cue.NUDGE, question.again_at
    elif state.is_agreed:
        yield Cue.SETTLE, question.asked_at + PASSING_QUESTION_LASTS
    elif can_do_without:
        yield Cue.SETTLE, question.asked_at + SETTLE_AFTER
    elif state.nudges < MAX_NUDGES and not state.is_silent and not question.is_passed_on:
        yield Cue.NUDGE, question.asked_at + NUDGE_AFTER
    elif not state.is_silent or (state.last_goal and not state.goal):
        yield Cue.SETTLE, question.asked_at + NUDGE_AFTER


def _following_up(
    week: Week, agreed_at: datetime, state: Coaching, situation: Situation
) -> Iterator[tuple[Cue, datetime]]:
    if state.phase.is_goal_setting:
        yield Cue.FOLLOW_UP, agreed_at + FOLLOW_UP_AFTER
    if not state.has(Mark.CHECKED_IN) and not state.is_silent:
        midweek = max(week.last - 3 * DAY, agreed_at.date() + 2 * DAY)
        yield Cue.CHECK_IN, near(midweek, CHECK_IN_AT, state, situation)
    yield Cue.LOOK, near(max(situation.today, agreed_at.date() + DAY), LOOK_AT, state, situation)
    if state.reminder_at:
        times = (datetime.combine(day, state.reminder_at) for day in week.dates)
        coming = (
            due for due in times if due > agreed_at and _is_worth_reminding(due, week, state, situation)
        )
        if due := next(coming, None):
            yield Cue.REMINDER, _undisturbed(due, state)


def _is_worth_reminding(due: datetime, week: Week, state: Coaching, situation: Situation) -> bool:
    day = due.date()
    if day < situation.today or day <= state.fired.get(Cue.REMINDER, date.min) or day in week.excused:
        return False
    if not week.parts_on(day):
        return False
    free = _undisturbed(due, state)
    is_on_time = free < due + REMINDER_STALE_AFTER
    if free.date() != day or not (is_on_time or _is_held_back(due, free, state, situation)):
        return False
    has_room = state.unprompted.count(day) < situation.programme.unprompted_a_day
    return has_room and situation.now < free + REMINDER_STALE_AFTER


def _is_held_back(due: datetime, free: datetime, state: Coaching, situation: Situation) -> bool:
    """By a question that was open at the time. It then keeps to the usual hours, not the chosen one."""
    was_open = (
        state.question and state.question.asked_at <= due < state.question.asked_at + PASSING_QUESTION_LASTS
    )
    return bool(was_open) and next_texting_time(free, state, situation) == free


def _undisturbed(when: datetime, state: Coaching) -> datetime:
    """Clear of a fresh question, and not on the heels of another text."""
    if state.talked_at:
        when = max(when, state.talked_at + QUIET_AFTER_A_TEXT)
    return max(when, state.question.asked_at + PASSING_QUESTION_LASTS) if state.question else when


def _allowed(cue: Cue, due: datetime, state: Coaching, situation: Situation) -> datetime:
    """The first moment from `due` at which this cue may fire."""
    if cue in (Cue.FOLLOW_UP, Cue.REMINDER):
        return due
    if cue in _ROUTINE:
        due = _undisturbed(due, state)
    due = next_texting_time(due, state, situation)
    day = due.date()
    if state.unprompted.count(day) >= _room(cue, day, state, situation):
        day += DAY
    if cue in state.fired and cue is not Cue.CARRY_ON:
        day = max(day, state.fired[cue] + DAY)
    if day == due.date() and (cue not in _ROUTINE or day == situation.today):
        return due
    return max(due, near(day, _ROUTINE.get(cue, time.min), state, situation))


def _room(cue: Cue, day: date, state: Coaching, situation: Situation) -> int:
    """How many unprompted texts this cue may bring the day to. One is kept for a reminder."""
    limit = situation.programme.unprompted_a_day
    awaits_reminder = state.reminder_at and state.fired.get(Cue.REMINDER, date.min) < day
    return max(limit - 1, 1) if cue in _ROUTINE and awaits_reminder else limit
