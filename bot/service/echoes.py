"""Telling an automatic responder from a person, where our reply is one that the reply cap never stops."""

import re
from datetime import timedelta
from itertools import takewhile

from sqlalchemy.engine import Row

from bot.service.context import Transaction
from bot.store.messages import latest_messages
from bot.store.patients import Patient
from bot.store.words import Author

ANSWERED_FIRST = 3  # times, for the same words
ECHOES_WITHIN = timedelta(minutes=5)  # of our last reply
_LOOKBACK = 16  # messages
_STAMP = re.compile(r"\d{4,}|\d+(:\d\d)+")  # a reference number or a time, but no sugar or pressure


def is_echo(tx: Transaction, patient: Patient, body: str) -> bool:
    """Whether the same words have just come back after each of several of our replies.

    A responder speaks only when spoken to, so leaving one text unanswered ends the loop. A person who
    writes again has then sent more texts than we have, and is answered.
    """
    latest = reversed(latest_messages(tx.conn, patient.id, _LOOKBACK))
    loop = list(
        takewhile(lambda row: _repeats(row, body) if row.author is Author.PATIENT else row.response, latest)
    )
    ours = [row for row in loop if row.author is not Author.PATIENT]
    repeats = len(loop) - len(ours)
    return ANSWERED_FIRST <= repeats <= len(ours) and tx.now - ours[0].created_at <= ECHOES_WITHIN


def _repeats(row: Row, body: str) -> bool:
    return _STAMP.sub("", row.body or "") == _STAMP.sub("", body)
