"""The fixed words that the coach, the reader and the database share."""

from enum import Enum


class Word(str, Enum):
    """An enum that prints, formats and serialises as its value."""

    def __str__(self) -> str:
        return str(self.value)


class Speaker(Word):
    COACH = "coach"
    PATIENT = "patient"


class Phase(Word):
    """The ten stage-phases of Gupta et al. (2020), Table 2: goal setting, then goal implementation."""

    GS_IDENTIFICATION = "gs.identification"
    GS_REFINING = "gs.refining"
    GS_NEGOTIATION = "gs.negotiation"
    GS_ANTICIPATE_BARRIER = "gs.anticipate_barrier"
    GS_SOLVE_BARRIER = "gs.solve_barrier"
    GI_REFINING = "gi.refining"
    GI_NEGOTIATION = "gi.negotiation"
    GI_ANTICIPATE_BARRIER = "gi.anticipate_barrier"
    GI_SOLVE_BARRIER = "gi.solve_barrier"
    GI_FOLLOW_UP = "gi.follow_up"

    @property
    def is_goal_setting(self) -> bool:
        return self.startswith("gs.")


class Asked(Word):
    """What a coach's question is about."""

    GOAL = "goal"
    AMOUNT = "amount"
    DAYS = "days"
    TIME = "time"
    CONFIDENCE = "confidence"
    BARRIER = "barrier"
    SOLUTION = "solution"
    PROGRESS = "progress"
    CONFIRM = "confirm"
    REMINDER = "reminder"
    OTHER = "other"


class Flag(Word):
    """What a human coach must see in a patient's text, the most pressing first."""

    EMERGENCY = "emergency"
    CRISIS = "crisis"
    HEALTH = "health"
    DISTRESS = "distress"
    DEVICE = "device"
    QUESTION = "question"
    QUIT = "quit"

    @property
    def is_urgent(self) -> bool:
        return self in (Flag.EMERGENCY, Flag.CRISIS)


class Barrier(Word):
    WEATHER = "weather"
    HEAT = "heat"
    WORK = "work"
    TIME = "time"
    FAMILY = "family"
    PAIN = "pain"
    ILLNESS = "illness"
    TIREDNESS = "tiredness"
    MOOD = "mood"
    MOTIVATION = "motivation"
    DISLIKE = "dislike"  # of walking itself
    DISCOURAGED = "discouraged"
    FORGETTING = "forgetting"
    UNSAFE_AREA = "unsafe_area"
    NO_PLACE = "no_place"
    TRAVEL = "travel"
    EQUIPMENT = "equipment"
    OTHER = "other"


class Intent(Word):
    """What a patient's text does. One text can do several. `nlu_data/README.md` describes each."""

    STATE_GOAL = "state_goal"
    SAME_GOAL = "same_goal"
    CHANGE_GOAL = "change_goal"
    WANT_MORE = "want_more"
    WANT_LESS = "want_less"
    VAGUE_GOAL = "vague_goal"
    AFFIRM = "affirm"
    DENY = "deny"
    DONT_KNOW = "dont_know"
    LATER = "later"
    GREET = "greet"
    THANK = "thank"
    REPORT_DONE = "report_done"
    REPORT_MISSED = "report_missed"
    STATE_BARRIER = "state_barrier"
    NO_BARRIER = "no_barrier"
    STATE_PLAN = "state_plan"
    ASK_GOAL = "ask_goal"
    ASK_PROGRESS = "ask_progress"
    ASK_WEEK = "ask_week"
    ASK_IDENTITY = "ask_identity"
    ASK_METHOD = "ask_method"
    ASK_WHY = "ask_why"
    ASK_OTHER = "ask_other"
    ASK_PERSON = "ask_person"
    CONFUSED = "confused"
    SET_REMINDER = "set_reminder"
    STOP_REMINDERS = "stop_reminders"
    SET_HOURS = "set_hours"
    PAUSE = "pause"
    RESUME = "resume"
    TRACKER_TROUBLE = "tracker_trouble"
    DISPUTE_COUNT = "dispute_count"
    FEEL_BETTER = "feel_better"
    FEEL_UNWELL = "feel_unwell"
    CHAT = "chat"
    NONSENSE = "nonsense"
