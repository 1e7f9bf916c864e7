"""What the screens call each stored word."""

from bot.coaching.state import Cue, Reason
from bot.coaching.vocabulary import Phase
from bot.store.tables.dashboard import CallOutcome
from bot.store.words import AlertKind, OptOut, Pause, Priority, Progress, Role, Status


def plain(word: str) -> str:
    return word.replace("_", " ").capitalize()


# Each alert's name, and what the coach should know or do.
ALERTS = {
    AlertKind.EMERGENCY: ("Possible emergency", "Phone them now. Coaching is paused until you resume it."),
    AlertKind.CRISIS: ("Possible crisis", "Phone them now. Coaching is paused until you resume it."),
    AlertKind.PHONE_NOW: ("Phone now", "Our urgent reply did not reach them."),
    AlertKind.HEALTH: ("Health concern", "No goal goes up until you end the health hold."),
    AlertKind.DISTRESS: ("Having a hard time", "A word from a person may help."),
    AlertKind.DEVICE: ("Tracker trouble", "They may need help with their tracker."),
    AlertKind.QUESTION: ("Has a question", "The bot could not answer it."),
    AlertKind.QUIT: ("Wants to stop", "They opted out, or spoke of leaving the programme."),
    AlertKind.PERSON: ("Asked for a person", "Take over to reply."),
    AlertKind.SILENT: ("Silent", "Two nudges went unanswered."),
    AlertKind.STUCK: ("Not understood", "The bot keeps failing to understand them."),
    AlertKind.SCREENING: ("Needs screening", "Their goal waits until you end the health hold."),
    AlertKind.OVER_CEILING: ("Goal over ceiling", "They want more steps than their ceiling allows."),
    AlertKind.AFTER_PROGRAMME: ("Texted after finishing", "Their programme is over."),
    AlertKind.UNREACHABLE: ("Texts not arriving", "Check their phone number."),
    AlertKind.UNANSWERED: ("Waiting for a reply", "The bot is silent, so only a person can answer."),
    AlertKind.SPANISH: ("Wrote in Spanish", "The bot coaches only in English."),
    AlertKind.WRONG_NUMBER: ("Wrong number", "Texts have stopped. Correct the phone number."),
    AlertKind.UNKNOWN_NUMBER: ("Unknown number", "Someone who is not enrolled texted the clinic."),
    AlertKind.TOO_MANY_TEXTS: ("Too many texts", "The bot has stopped replying for today."),
    AlertKind.FAILURE: ("The bot failed", "Read the conversation and answer them yourself."),
    AlertKind.ACCOUNT: ("Twilio is refusing texts", "Check the clinic's Twilio account and number."),
}


def alert(kind: AlertKind) -> tuple[str, str]:
    return ALERTS.get(kind, (plain(kind), ""))


PRIORITIES = {Priority.URGENT: "urgent", Priority.SOON: "soon", Priority.ROUTINE: "routine"}
ROLES = {Role.COACH: "Coach", Role.ADMIN: "Administrator"}
STATUSES = {
    Status.ACTIVE: "Active",
    Status.PAUSED: "Paused",
    Status.WITH_COACH: "With coach",
    Status.OPTED_OUT: "Opted out",
    Status.FINISHED: "Finished",
}
PAUSES = {
    Pause.STAFF: "Staff stopped the coaching.",
    Pause.URGENT: "Coaching stopped after an urgent text.",
    Pause.WRONG_NUMBER: "Coaching stopped, as this is the wrong number.",
}
OPT_OUTS = {
    OptOut.KEYWORD: "They texted a stop word.",
    OptOut.WORDS: "They asked us to stop.",
    OptOut.TWILIO: "Twilio says that they have opted out.",
    OptOut.WRONG_NUMBER: "We were told that this is the wrong number.",
}
PHASES = {
    Phase.GS_IDENTIFICATION: "Choosing a goal",
    Phase.GS_REFINING: "Refining the goal",
    Phase.GS_NEGOTIATION: "Negotiating the goal",
    Phase.GS_ANTICIPATE_BARRIER: "Foreseeing barriers",
    Phase.GS_SOLVE_BARRIER: "Planning for a barrier",
    Phase.GI_REFINING: "Changing the goal",
    Phase.GI_NEGOTIATION: "Renegotiating",
    Phase.GI_ANTICIPATE_BARRIER: "Meeting a barrier",
    Phase.GI_SOLVE_BARRIER: "Solving a barrier",
    Phase.GI_FOLLOW_UP: "Following up",
}
DELIVERY = {
    Progress.QUEUED: "Queued",
    Progress.SENDING: "Sending",
    Progress.SENT: "Sent",
    Progress.DELIVERED: "Delivered",
    Progress.FAILED: "Not delivered",
    Progress.CANCELLED: "Cancelled, never sent",
    Progress.EXPIRED: "Too late, never sent",
}
CUES = {
    Cue.BEGIN: "First text",
    Cue.OPEN_WEEK: "Review the week and ask for a goal",
    Cue.CARRY_ON: "Pick the coaching up again",
    Cue.NUDGE: "Nudge for an answer",
    Cue.REMINDER: "Reminder",
    Cue.CHECK_IN: "Midweek check-in",
    Cue.ASK_AFTER: "Ask after their health",
}
REASONS = {
    Reason.TOO_HARD: "Their goal was far above their usual steps.",
    Reason.BETTER_DAYS: "They walk more on other days.",
    Reason.OVER_CEILING: "Their goal was above their ceiling.",
    Reason.TOO_EASY: "Their goal was below what they already do.",
    Reason.FROM_RECORD: "It is a little above their usual steps.",
    Reason.STARTER: "With no steps on record, this is the clinic's starting goal.",
    Reason.AS_LAST_WEEK: "It repeats last week's goal.",
    Reason.DAYS: "They had not chosen their days.",
    Reason.STEP_UP: "They were ready for more.",
    Reason.STEP_DOWN: "They needed something easier.",
    Reason.MAKE_UP_DAY: "A goal day was missed, and could be made up.",
}
CALLS = {
    CallOutcome.PHONED: "Phoned",
    CallOutcome.SPOKE: "Spoke by phone",
    CallOutcome.LEFT_MESSAGE: "Left a message",
    CallOutcome.NO_ANSWER: "No answer",
}
ZONES = {
    "America/New_York": "Eastern",
    "America/Chicago": "Central",
    "America/Denver": "Mountain",
    "America/Phoenix": "Arizona",
    "America/Los_Angeles": "Pacific",
    "America/Anchorage": "Alaska",
    "Pacific/Honolulu": "Hawaii",
}
