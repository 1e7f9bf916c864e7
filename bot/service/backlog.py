"""How far behind the clinic's work is, over all its processes."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Column, func, select, text
from sqlalchemy.sql import ColumnElement

from bot.service.context import Transaction
from bot.store.tables import alerts, messages, sender, timers
from bot.store.tables.messages import IN_OUTBOX, IS_WAITING
from bot.store.words import Lane, Priority

TOO_LATE_MINUTES = 10


@dataclass(frozen=True)
class Queue:
    length: int
    longest_wait: timedelta


@dataclass(frozen=True)
class Backlog:
    inbox: Queue
    replies: Queue  # and pages
    scheduled: Queue
    timers: Queue
    urgent_alerts: Queue  # that no one has taken
    since_fetch: timedelta | None  # None if the service has never run

    @property
    def trouble(self) -> str | None:
        """Timers and scheduled texts are left out: they queue for the send rate whenever a week opens."""
        waits = {
            "A patient's text has gone unanswered": self.inbox.longest_wait,
            "A reply or a page has gone unsent": self.replies.longest_wait,
            "Missed texts have gone unfetched": self.since_fetch or timedelta(),
        }
        late = (what for what, wait in waits.items() if wait > timedelta(minutes=TOO_LATE_MINUTES))
        return next((f"{what} for over {TOO_LATE_MINUTES} minutes." for what in late), None)


def measure_backlog(tx: Transaction) -> Backlog:
    message, alert = messages.c, alerts.c
    fetched_until = tx.conn.scalar(select(sender.c.fetched_until))
    return Backlog(
        inbox=_queue(tx, message.created_at, text(IS_WAITING)),
        replies=_queue(tx, message.created_at, text(IN_OUTBOX), message.lane < Lane.SCHEDULED.value),
        scheduled=_queue(tx, message.created_at, text(IN_OUTBOX), message.lane == Lane.SCHEDULED.value),
        timers=_queue(tx, timers.c.due_at, timers.c.due_at <= tx.now),
        urgent_alerts=_queue(
            tx, alert.raised_at, alert.escalate_at.isnot(None), alert.priority == Priority.URGENT.value
        ),
        since_fetch=tx.now - fetched_until if fetched_until else None,
    )


def _queue(tx: Transaction, waiting_since: Column, *conditions: ColumnElement) -> Queue:
    length, oldest = tx.conn.execute(select(func.count(), func.min(waiting_since)).where(*conditions)).one()
    return Queue(length, tx.now - oldest if oldest else timedelta())
