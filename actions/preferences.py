"""When the patient wants to hear from us."""

from datetime import time

from actions.base import action
from actions.questions import ask
from bot.agent.turn import Turn
from bot.coaching.calendar import texting_hours
from bot.coaching.effects import TellCoach
from bot.coaching.phrases import time_phrase
from bot.coaching.state import Cue, Topic
from bot.coaching.vocabulary import Flag
from bot.language.reading import Label

_NOON = time(12)


@action
def set_reminder(turn: Turn) -> Turn:
    turn = turn.with_state(was_offered_reminders=True)
    at: time | None = turn.latest("clock")
    if not at:
        return ask(turn, Topic.REMINDER_TIME)
    if at <= turn.situation.now.time():
        turn = turn.with_state(fired={**turn.state.fired, Cue.REMINDER: turn.today})
    return _done_with_reminders(turn.with_state(reminder_at=at)).say(
        "utter_reminder_set", time=time_phrase(at)
    )


@action
def stop_reminders(turn: Turn) -> Turn:
    turn = turn.with_state(reminder_at=None, was_offered_reminders=True)
    return _done_with_reminders(turn).say("utter_no_reminders")


@action
def keep_texting(turn: Turn) -> Turn:
    """They may be taking back a request that we have already acted on, so reminders are offered again."""
    turn = turn.say("utter_keep_texting")
    if turn.state.reminder_at:
        return turn.say("utter_reminder_stays", time=time_phrase(turn.state.reminder_at))
    is_free = not turn.state.question or turn.is_open(Topic.REMINDER)
    if turn.state.is_agreed and is_free and not turn.texts.flags:
        return ask(turn.with_state(was_offered_reminders=True), Topic.REMINDER)
    return turn


def _done_with_reminders(turn: Turn) -> Turn:
    return turn.close_question() if turn.is_open(Topic.REMINDER, Topic.REMINDER_TIME) else turn


def _without_hours(turn: Turn) -> Turn:
    if any(tag.label is Label.DAYS_NAME for reading in turn.readings for tag in reading.tags):
        turn = turn.cause(TellCoach(Flag.QUESTION)).say("utter_no_quiet_days")
    elif not turn.is_open(Topic.HOURS):
        return ask(turn, Topic.HOURS)
    is_answered = turn.is_open(Topic.HOURS) and turn.state.is_onboarded
    return turn.close_question().say("utter_noted") if is_answered else turn


@action
def set_hours(turn: Turn) -> Turn:
    after, before, at = turn.latest("text_after"), turn.latest("text_before"), turn.latest("clock")
    if not after and not before:
        if not at:
            return _without_hours(turn)
        after, before = (at, None) if at >= _NOON else (at, time(13))
    # "Not before 10" leaves an earlier "not after 6" standing, where both can hold.
    both = after or turn.state.text_after, before or turn.state.text_before
    if both[0] and both[1] and both[0] < both[1]:
        after, before = both
    turn = turn.with_state(text_after=after, text_before=before)
    opens, closes = texting_hours(turn.state, turn.situation.programme)
    reminder = turn.state.reminder_at
    if reminder and ((after and reminder < after) or (before and reminder >= before)):
        turn = turn.with_state(reminder_at=opens)
    if turn.is_open(Topic.HOURS) and turn.state.is_onboarded:
        turn = turn.close_question()
    return turn.say("utter_hours_set", first=time_phrase(opens), last=time_phrase(closes))
