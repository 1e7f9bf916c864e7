"""Guards on onboarding, pauses and the turn of the week."""

from bot.agent.turn import Turn
from bot.coaching import weeks
from bot.coaching.calendar import next_texting_time
from bot.coaching.state import Cue, Topic
from bot.coaching.vocabulary import Flag, Intent
from policies.guards.basic import says_no, says_yes
from policies.guards.care import wants_to_quit
from policies.guards.repair import was_asked_twice

_NOES = {"no", "n", "nope", "nah", "naw", "never", "none", "not", "dont", "don", "havent", "haven"}
_QUALIFIERS = {"yes", "but", "only", "just", "except", "sometimes", "once", "lately", "anymore", "sure"}
_NOT_ANSWERS = {
    Intent.GREET,
    Intent.THANK,
    Intent.CONFUSED,
    Intent.ASK_IDENTITY,
    Intent.ASK_WHY,
    Intent.LATER,
}


def confirms_identity(turn: Turn) -> bool:
    return says_yes(turn, Topic.IDENTITY)


def denies_identity(turn: Turn) -> bool:
    return says_no(turn, Topic.IDENTITY)


def passes_screening_question(turn: Turn) -> bool:
    """A model's guess is not enough here: the words themselves must say no, with no "but"."""
    if not turn.answers(Topic.SCREENING) or _is_unwell(turn):
        return False
    words = turn.word_set
    is_no = turn.says(Intent.DENY, Intent.NO_BARRIER) and not turn.says(Intent.DONT_KNOW, Intent.FEEL_UNWELL)
    return is_no and bool(words & _NOES) and not words & _QUALIFIERS


def fails_screening(turn: Turn) -> bool:
    if not turn.answers(Topic.SCREENING) or passes_screening_question(turn):
        return False
    # An answer that we cannot read may be a diagnosis, so only what is plainly no answer is asked again.
    is_no_answer = turn.is_clear and turn.intents <= _NOT_ANSWERS and not _is_unwell(turn)
    return not is_no_answer or was_asked_twice(turn)


def _is_unwell(turn: Turn) -> bool:
    return Flag.HEALTH in turn.texts.flags


def gives_hours(turn: Turn) -> bool:
    return turn.says(Intent.SET_HOURS) or turn.answers(Topic.HOURS)


def is_done_onboarding(turn: Turn) -> bool:
    """Any answer about hours will do, as the clinic's own hours are safe."""
    is_answered = turn.cue is Cue.SETTLE or (turn.answers(Topic.HOURS) and not turn.says(Intent.CONFUSED))
    return not turn.state.is_onboarded and turn.is_open(Topic.HOURS) and is_answered


def is_onboarding(turn: Turn) -> bool:
    return not turn.state.is_onboarded and not turn.state.question


def wants_pause(turn: Turn) -> bool:
    if wants_to_quit(turn) and not turn.says(Intent.WANT_LESS) and not any(r.revision for r in turn.readings):
        return True  # someone who wants to leave is not nudged while their coach gets to them
    return bool(turn.state.week) and (
        turn.mainly_says(Intent.PAUSE) or (turn.answers(Topic.EASE) and turn.says(Intent.PAUSE))
    )


def is_away_today(turn: Turn) -> bool:
    """On a day that the patient booked off ahead of time."""
    state = turn.state
    is_booked = turn.cue and state.week and turn.today in state.week.excused
    return bool(is_booked) and not (state.paused_until or state.is_finished or turn.situation.is_suspended)


def calls_off_pause(turn: Turn) -> bool:
    week = turn.state.week
    is_booked = week and any(day > turn.today for day in week.excused) and not turn.situation.is_suspended
    ends_a_pause = is_paused(turn) or turn.has_said("utter_welcome_back")
    return bool(is_booked) and turn.mainly_says(Intent.RESUME) and _asks_to_resume(turn) and not ends_a_pause


def _asks_to_resume(turn: Turn) -> bool:
    """ "Dont cancel my reminders" may well mean after the break."""
    return any(Intent.RESUME in r.intents and r.refused != (Intent.STOP_REMINDERS,) for r in turn.readings)


def is_paused(turn: Turn) -> bool:
    return bool(turn.state.paused_until)


def resumes(turn: Turn) -> bool:
    if turn.situation.is_suspended:
        return False
    if turn.cue is Cue.CARRY_ON or (turn.state.is_interrupted and not turn.state.paused_until):
        return True
    sets_goal = turn.mainly_says(Intent.STATE_GOAL) and any(reading.revision for reading in turn.readings)
    return is_paused(turn) and not turn.says(Intent.PAUSE) and (_asks_to_resume(turn) or sets_goal)


def has_finished(turn: Turn) -> bool:
    return turn.state.is_finished


def _is_between_weeks(turn: Turn) -> bool:
    state, situation = turn.state, turn.situation
    if not state.is_onboarded or state.is_finished or state.paused_until or situation.is_suspended:
        return False
    if not weeks.is_week_over(state, turn.today):
        return False
    if turn.cue:
        return turn.cue is not Cue.ASK_AFTER
    # At night only a goal opens the week; anything else is answered as part of the old one.
    is_daytime = next_texting_time(situation.now, state, situation) == situation.now
    has_goal = any(reading.revision or reading.next_week for reading in turn.readings)
    return not state.week or state.week.is_closed or has_goal or is_daytime or turn.says(Intent.RESUME)


def is_week_to_close(turn: Turn) -> bool:
    return bool(turn.state.week and not turn.state.week.is_closed) and _is_between_weeks(turn)


def is_programme_over(turn: Turn) -> bool:
    week = turn.state.week
    is_last = week and weeks.counts(week) and week.number >= weeks.total_weeks(turn.state, turn.situation)
    return bool(is_last) and _is_between_weeks(turn)


def is_week_to_open(turn: Turn) -> bool:
    return _is_between_weeks(turn)
