"""What every part of the service is handed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from sqlalchemy.engine import Connection

from bot.clock import Clock, real_clock, to_local
from bot.coaching.programme import Programme
from bot.settings import Settings, load_settings
from bot.store.audit import audit
from bot.store.database import Database, open_database
from bot.store.patients import Patient
from bot.store.programme import load_programme


@dataclass
class Transaction:
    conn: Connection
    now: datetime
    settings: Settings
    has_turns: bool = False  # left work for the dialogue
    has_texts: bool = False  # left work for the sender

    @cached_property
    def programme(self) -> Programme:
        return load_programme(self.conn)

    def local_time(self, patient: Patient) -> datetime:
        return to_local(self.now, patient.timezone)

    def audit(
        self, staff_id: int | None, action: str, patient_id: int | None = None, detail: str | None = None
    ) -> None:
        audit(self.conn, self.now, staff_id, action, patient_id, detail)


@dataclass(frozen=True)
class Service:
    database: Database
    settings: Settings
    clock: Clock = real_clock
    # Called after a commit that leaves work, to wake this process's workers. Others find it at their tick.
    on_turns: list[Callable[[], None]] = field(default_factory=list)
    on_texts: list[Callable[[], None]] = field(default_factory=list)

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.database.reading() as conn:
            yield Transaction(conn, self.clock(), self.settings)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Never open one inside another."""
        with self.database.writing() as conn:
            tx = Transaction(conn, self.clock(), self.settings)
            yield tx
        for wake in (*(self.on_texts if tx.has_texts else ()), *(self.on_turns if tx.has_turns else ())):
            wake()


def open_service(*, to_text: bool = False) -> Service:
    """The clinic's own data, as the settings name it."""
    settings = load_settings(to_text=to_text)
    return Service(open_database(settings), settings)
