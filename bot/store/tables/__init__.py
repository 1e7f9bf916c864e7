"""Every table. After changing one, run `python -m bot.store.migrations "what changed"`."""

from bot.store.columns import metadata
from bot.store.tables.clinic import keys, programme, sender
from bot.store.tables.coaching import activity_days, barriers, offers, timers, weeks
from bot.store.tables.dashboard import (
    log_in_tries,
    notes,
    sessions,
    set_up_links,
    snoozes,
    standings,
    used_codes,
)
from bot.store.tables.messages import messages
from bot.store.tables.patients import patients, turn_locks
from bot.store.tables.research import (
    activations,
    conversations,
    corrections,
    guesses,
    low_spells,
    transcript_readers,
)
from bot.store.tables.staff import alerts, audit_log, grants, rota, staff
from bot.store.tables.trackers import tracker_accounts, tracker_links

__all__ = [
    "activations",
    "activity_days",
    "alerts",
    "audit_log",
    "barriers",
    "conversations",
    "corrections",
    "grants",
    "guesses",
    "keys",
    "log_in_tries",
    "low_spells",
    "messages",
    "metadata",
    "notes",
    "offers",
    "patients",
    "programme",
    "rota",
    "sender",
    "sessions",
    "set_up_links",
    "snoozes",
    "staff",
    "standings",
    "timers",
    "tracker_accounts",
    "tracker_links",
    "transcript_readers",
    "turn_locks",
    "used_codes",
    "weeks",
]
