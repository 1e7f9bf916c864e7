from dataclasses import dataclass
from datetime import date, timedelta

import pytest
from sqlalchemy import insert, select

from bot.service.enrolment import Enrolment
from bot.simulator.clinic import Clinic
from bot.store import tables
from bot.store.patients import load_with_state, status_of

MET = date(2026, 12, 1)


@dataclass
class Person:
    """One patient of the clinic, as a test sees them."""

    clinic: Clinic
    id: int
    phone: str

    def text(self, body):
        return self.clinic.text(self.phone, body)

    def wait(self, **span):
        seen = len(self.got)
        self.clinic.run_until(self.clinic.now + timedelta(**span))
        return self.got[seen:]

    def agree_goal(self):
        for body in ("5000 steps mon wed fri", "9", "no thanks"):
            self.text(body)
        assert self.state.is_agreed

    def staff(self, action, *arguments, by=None):
        with self.clinic.service.writing() as tx:
            return action(tx, by, self.id, *arguments)

    def rows(self, table, *conditions):
        with self.clinic.service.reading() as tx:
            query = select(table).where(table.c.patient_id == self.id, *conditions)
            return tx.conn.execute(query.order_by(*table.primary_key)).all()

    @property
    def got(self):
        return [sent.text for sent in self.clinic.sent if sent.phone == self.phone]

    @property
    def alerts(self):
        return {
            row.kind.value: row for row in self.rows(tables.alerts, tables.alerts.c.resolved_at.is_(None))
        }

    @property
    def state(self):
        with self.clinic.service.reading() as tx:
            return load_with_state(tx.conn, self.id)[2]

    @property
    def status(self):
        with self.clinic.service.reading() as tx:
            return status_of(tx.conn, self.id)


@pytest.fixture
def enrol(clinic):
    def enrol(phone, timezone="America/Chicago", consented=MET, **details):
        patient_id = clinic.enrol(Enrolment("Ana Diaz", phone, timezone, consented, consented, **details))
        return Person(clinic, patient_id, phone)

    return enrol


@pytest.fixture
def ana(clinic, enrol):
    """She has just been asked for her first goal."""
    ana = enrol("+13125550101")
    clinic.catch_up()
    return ana


@pytest.fixture
def add_staff(clinic):
    def add_staff(login, phone, position=None, role="coach", **details):
        with clinic.service.writing() as tx:
            member = {"login": login, "name": login, "phone": phone, "role": role, **details}
            staff_id = tx.conn.execute(insert(tables.staff), member).inserted_primary_key[0]
            if position:
                tx.conn.execute(insert(tables.rota), {"position": position, "staff_id": staff_id})
        return staff_id

    return add_staff
