"""Alerts, each with the patient's words that caused it."""

from sqlalchemy import and_, select, type_coerce

from bot.store.columns import SealedOrLost
from bot.store.tables import alerts, messages
from bot.store.words import Author

# An alert about a text of ours that failed has no words to quote.
QUOTED_ALERTS = select(alerts, type_coerce(messages.c.body, SealedOrLost()).label("body")).outerjoin(
    messages, and_(messages.c.id == alerts.c.last_message_id, messages.c.author == Author.PATIENT)
)
