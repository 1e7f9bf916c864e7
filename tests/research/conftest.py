import subprocess
import sys
from dataclasses import dataclass
from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import insert, select

from bot.coaching.vocabulary import Speaker
from bot.language.reading import Message
from bot.research.corrections import correct, source_of_patient
from bot.research.labels import Kind, Text
from bot.service.cases import load_case
from bot.service.enrolment import Enrolment
from bot.simulator.clinic import Clinic
from bot.store import tables

MONDAY = datetime(2027, 3, 15, 9)


@pytest.fixture
def text():
    def make(number, words="one two three four", speaker=Speaker.PATIENT, day=0, **labels):
        time = MONDAY + timedelta(days=day, minutes=number)
        return Text(Message(str(number), speaker, words, time), {Kind(k): v for k, v in labels.items()})

    return make


@pytest.fixture
def stridecoach(tmp_path, monkeypatch):
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path / "home"))

    def run(*arguments):
        command = [sys.executable, "-m", "bot", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


@pytest.fixture
def people(clinic):
    """The ids of two coaches and an administrator."""
    roles = {"cora": "coach", "dev": "coach", "adah": "admin"}
    with clinic.service.writing() as tx:
        add = insert(tables.staff)
        return {
            login: tx.conn.execute(
                add, {"login": login, "name": login.title(), "role": role}
            ).inserted_primary_key[0]
            for login, role in roles.items()
        }


@pytest.fixture
def ana(clinic, people):
    """Cora's patient, who has agreed her first goal."""
    met = date(2026, 12, 1)
    enrolment = Enrolment("Ana Diaz", "+13125550101", "America/Chicago", met, met, "C-4471", people["cora"])
    patient = Patient(clinic, clinic.enrol(enrolment), enrolment.phone)
    clinic.catch_up()
    for words in ("5000 steps mon wed fri", "9", "no thanks"):
        patient.text(words)
    return patient


@dataclass
class Patient:
    clinic: Clinic
    id: int
    phone: str

    def text(self, words):
        """Returns the message's id."""
        self.clinic.text(self.phone, words)
        return self.rows(tables.messages, tables.messages.c.author == "patient")[-1].id

    def wait(self, **span):
        self.clinic.run_until(self.clinic.now + timedelta(**span))

    def correct(self, by, message_id, **labels):
        with self.clinic.service.writing() as tx:
            given = {str(message_id): {Kind(kind): value for kind, value in labels.items()}}
            correct(tx, by, source_of_patient(tx, self.id), given)

    def rows(self, table, *conditions):
        with self.clinic.service.reading() as tx:
            query = select(table).where(table.c.patient_id == self.id, *conditions)
            return tx.conn.execute(query.order_by(*table.primary_key)).all()

    @property
    def case(self):
        with self.clinic.service.reading() as tx:
            return load_case(tx, self.id)
