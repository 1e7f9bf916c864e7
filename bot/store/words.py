"""The fixed words that the tables hold."""

from enum import IntEnum

from bot.coaching.vocabulary import Word


class Status(Word):
    ACTIVE = "active"
    PAUSED = "paused"
    WITH_COACH = "with_coach"
    OPTED_OUT = "opted_out"
    FINISHED = "finished"


class Pause(Word):
    """Why coaching has stopped until staff resume it."""

    STAFF = "staff"
    URGENT = "urgent"
    WRONG_NUMBER = "wrong_number"


class Consent(Word):
    """Where consent was given."""

    CLINIC = "clinic"
    TEXT = "text"


class OptOut(Word):
    """How we learnt that texts must stop."""

    KEYWORD = "keyword"
    WORDS = "words"
    TWILIO = "twilio"
    WRONG_NUMBER = "wrong_number"


class Author(Word):
    PATIENT = "patient"
    BOT = "bot"
    STAFF = "staff"


class Progress(Word):
    """How far a message has got."""

    # From a patient.
    WAITING = "waiting"  # for the dialogue
    HANDLED = "handled"
    IGNORED = "ignored"  # a keyword or a reaction, which the dialogue never sees
    # To a patient or to staff.
    QUEUED = "queued"
    SENDING = "sending"  # or may have been sent: Twilio is asked before it is repeated
    SENT = "sent"
    DELIVERED = "delivered"
    FAILED = "failed"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Lane(IntEnum):
    """The order in which the outbox is emptied."""

    URGENT = 0  # not held by the send rate, nor by the patient's earlier texts
    REPLY = 1
    SCHEDULED = 2


class Priority(IntEnum):
    URGENT = 0
    SOON = 1
    ROUTINE = 2


class AlertKind(Word):
    # Each `Flag`.
    EMERGENCY = "emergency"
    CRISIS = "crisis"
    HEALTH = "health"
    DISTRESS = "distress"
    DEVICE = "device"
    QUESTION = "question"
    QUIT = "quit"
    # Each `Concern`.
    PERSON = "person"
    SILENT = "silent"
    STUCK = "stuck"
    SCREENING = "screening"
    OVER_CEILING = "over_ceiling"
    AFTER_PROGRAMME = "after_programme"
    # The service's own.
    PHONE_NOW = "phone_now"  # an urgent reply did not arrive
    UNREACHABLE = "unreachable"
    UNANSWERED = "unanswered"  # a text during a takeover or a pause
    SPANISH = "spanish"
    WRONG_NUMBER = "wrong_number"
    UNKNOWN_NUMBER = "unknown_number"
    TOO_MANY_TEXTS = "too_many_texts"
    FAILURE = "failure"
    ACCOUNT = "account"  # Twilio refuses the clinic's account or number; about no one patient

    @property
    def priority(self) -> Priority:
        if self in ("emergency", "crisis", "phone_now"):
            return Priority.URGENT
        if self in (
            "health",
            "distress",
            "person",
            "screening",
            "unanswered",
            "spanish",
            "failure",
            "account",
        ):
            return Priority.SOON
        return Priority.ROUTINE


class Role(Word):
    COACH = "coach"
    ADMIN = "admin"
