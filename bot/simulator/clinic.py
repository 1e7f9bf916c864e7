"""A throw-away clinic. Texts take the same path as under `serve`, but time passes only when it is told to."""

import math
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, func, select, text, update

from bot.agent.exchange import Coach
from bot.clock import real_clock
from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.research.rating import rate_new_texts
from bot.service.cases import replan
from bot.service.consent import invite_due
from bot.service.context import Service
from bot.service.delivery import settle
from bot.service.enrolment import Enrolment, enrol
from bot.service.intake import receive
from bot.service.outbox import Parcel, Step, claim
from bot.service.paging import escalate_due
from bot.service.turn import take_turn
from bot.settings import Settings
from bot.sms.exchange import Found, Incoming, Refused, Report, Result
from bot.store import tables
from bot.store.activity import record_days
from bot.store.database import open_database
from bot.store.patients import change, lock_patient

AFTER_HOURS_PHONE = "+13125550199"

_DUE_TIMES = (
    tables.timers.c.due_at,
    tables.alerts.c.escalate_at,
    tables.patients.c.invite_at,
    tables.messages.c.due_at,
    tables.low_spells.c.ends_at,
)
_NEXT_DUE = select(*(select(func.min(due)).where(due.isnot(None)).scalar_subquery() for due in _DUE_TIMES))


@dataclass(frozen=True)
class Sent:
    at: datetime
    patient_id: int | None  # None for a page to staff
    phone: str
    text: str


class Clinic:
    def __init__(self, settings: Settings, coach: Coach, now: datetime) -> None:
        self.coach = coach
        self.now = now
        self.service = Service(open_database(settings, is_disposable=True), settings, lambda: self.now)
        self.sent: list[Sent] = []
        self.refusals: dict[str, int] = {}  # Twilio's error code for each number that texts cannot reach

    def enrol(self, enrolment: Enrolment) -> int:
        with self.service.writing() as tx:
            return enrol(tx, None, enrolment)

    def receive(self, phone: str, body: str, *, has_picture: bool = False) -> None:
        """The text waits, as it would for a busy worker, until `catch_up`."""
        receive(self.service, Incoming(_new_sid(), phone, body, has_picture))

    def text(self, phone: str, body: str, *, has_picture: bool = False) -> list[str]:
        """Returns what that number is sent in answer."""
        seen = len(self.sent)
        self.receive(phone, body, has_picture=has_picture)
        self.catch_up()
        return [sent.text for sent in self.sent[seen:] if sent.phone == phone]

    def sync(self, patient_id: int, steps: Mapping[date, int]) -> None:
        """The patient's tracker reports these whole days."""
        with self.service.writing() as tx:
            patient = change(tx.conn, lock_patient(tx.conn, patient_id), synced_at=tx.now)
            record_days(tx.conn, patient_id, {day: Day({Unit.STEPS: count}) for day, count in steps.items()})
            replan(tx, patient)

    def catch_up(self) -> None:
        """Does all that is due now."""
        escalate_due(self.service)
        while invite_due(self.service) | take_turn(self.service, self.coach) | self.send():
            pass
        rate_new_texts(self.service)

    def run_until(self, end: datetime) -> None:
        """Moves the clock, stopping wherever something falls due."""
        self.catch_up()
        while self.now < end:
            self.now = min(self.next_due() or end, end)
            self.catch_up()

    def next_due(self) -> datetime | None:
        with self.service.reading() as tx:
            return min(
                (due for due in tx.conn.execute(_NEXT_DUE).one() if due and due > self.now), default=None
            )

    def send(self) -> bool:
        """Empties the outbox once, and says whether it held anything."""
        with self.service.writing() as tx:
            parcels, _ = claim(tx)
            for parcel in parcels:
                settle(tx, parcel, self._carry(parcel))
        return bool(parcels)

    def start_afresh(self, now: datetime) -> None:
        """Much quicker than opening another clinic."""
        with self.service.writing() as tx:
            for table in reversed(tables.metadata.sorted_tables):
                if table not in (tables.keys, tables.sender):
                    tx.conn.execute(delete(table))
            tx.conn.execute(update(tables.sender).values(free_at=None))
            if self.service.database.is_sqlite:  # a patient's id decides the minute at which their weeks open
                tx.conn.execute(text("DELETE FROM sqlite_sequence"))
        self.now, self.sent, self.refusals = now, [], {}

    def _carry(self, parcel: Parcel) -> Result | None:
        if parcel.step is not Step.SEND:
            return Found(()) if parcel.step is Step.LOOK_UP else None
        if parcel.phone in self.refusals:
            return Refused(self.refusals[parcel.phone])
        self.sent.append(Sent(self.now, parcel.patient_id, parcel.phone, parcel.body))
        return Report(_new_sid(), "delivered")


@contextmanager
def open_clinic(coach: Coach, now: datetime | None = None) -> Iterator[Clinic]:
    """It reads no settings, so it cannot reach a clinic's database or Twilio. It is deleted on leaving."""
    with TemporaryDirectory(prefix="stridecoach-") as folder:
        settings = Settings(Path(folder), send_rate=math.inf, after_hours_phone=AFTER_HOURS_PHONE)
        clinic = Clinic(settings, coach, now or real_clock())
        try:
            yield clinic
        finally:
            clinic.service.database.close()


def _new_sid() -> str:
    return f"SM{uuid.uuid4().hex}"
