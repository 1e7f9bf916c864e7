"""The dashboard on a simulated clinic, with a phone beside it. `serve` has none of these pages."""

import re
import secrets
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

import pyotp
from sqlalchemy import select
from sqlalchemy.engine import Row
from sqlalchemy.exc import NoResultFound
from starlette.responses import Response
from starlette.types import ASGIApp

from bot.dashboard import accounts
from bot.dashboard.app import dashboard_app
from bot.dashboard.credentials import hash_password
from bot.dashboard.queries.patient import patient_row
from bot.dashboard.routing import Pages
from bot.dashboard.site import Site
from bot.dashboard.visit import Visit
from bot.simulator.clinic import Clinic
from bot.simulator.demo_clinic import STAFF
from bot.simulator.patients import Population
from bot.sms.segments import MAX_TEXT_LENGTH
from bot.store.tables import messages, patients
from bot.store.words import Author, Progress

TEXTS_ON_THE_PHONE = 20
PATIENTS_TO_CHOOSE_FROM = 100
SENT_NOTICE = "Texted as the patient."

pages = Pages()


@dataclass(frozen=True)
class PhonePanel:
    patients: Sequence[Row]
    patient_id: int | None
    texts: Sequence[Row]
    sent_notice: str = SENT_NOTICE


class Demo:
    def __init__(self, clinic: Clinic, population: Population) -> None:
        self.clinic, self.population = clinic, population
        self.password = f"walk-{secrets.token_hex(4)}"
        self.chosen_id: int | None = None
        self._driving = threading.Lock()
        password_hash = hash_password(self.password)
        with clinic.service.writing() as tx:
            for login, _ in STAFF:
                staff_id = accounts.find_member(tx, login).id
                accounts.set_credentials(tx, None, staff_id, password_hash, pyotp.random_base32())

    def app(self, address: str) -> ASGIApp:
        """With no workers, whatever a coach's action sets off is done before its page answers."""
        service = self.clinic.service
        settings = replace(service.settings, public_url=address)
        for_pages = replace(service, settings=settings, on_turns=[self._catch_up], on_texts=[self._catch_up])
        return dashboard_app(Site(for_pages, demo=self), pages)

    def text(self, patient: Row, words: str) -> None:
        """From now on the visitor speaks for this patient, who only goes on walking."""
        with self._driving:
            if resident := self.population.residents.get(patient.id):
                resident.persona.kind = replace(resident.persona.kind, answers=0, chattiness=0, falls_ill=0)
            self.clinic.text(patient.phone, words)

    def next_day(self) -> None:
        with self._driving:
            self._follow_new_numbers()
            end = self.clinic.now + timedelta(days=1)
            while self.clinic.now < end:
                try:
                    self.population.run_until(end)
                except NoResultFound:  # it was an erased patient's turn
                    continue

    def phone_panel(self, visit: Visit) -> PhonePanel:
        """It follows the patient on the screen."""
        conn, row = visit.tx.conn, messages.c
        enrolled = select(patients.c.id, patients.c.name).where(
            patients.c.enrolled_at.isnot(None), visit.user.sees
        )
        choices = conn.execute(enrolled.order_by(patients.c.id.desc()).limit(PATIENTS_TO_CHOOSE_FROM)).all()
        ids = [patient.id for patient in choices]
        patient_id = next(
            (each for each in (visit.subject, self.chosen_id, *ids[1:], *ids) if each in ids), None
        )
        on_phone = (row.author == Author.PATIENT) | row.progress.in_([Progress.SENT, Progress.DELIVERED])
        latest = select(row.author, row.body).where(row.patient_id == (patient_id or 0), on_phone)
        texts = conn.execute(latest.order_by(row.id.desc()).limit(TEXTS_ON_THE_PHONE)).all()
        return PhonePanel(sorted(choices, key=lambda patient: patient.name), patient_id, texts[::-1])

    def _follow_new_numbers(self) -> None:
        with self.clinic.service.reading() as tx:
            for patient_id, phone in tx.conn.execute(select(patients.c.id, patients.c.phone)):
                if resident := self.population.residents.get(patient_id):
                    resident.enrolment = replace(resident.enrolment, phone=phone)

    def _catch_up(self) -> None:
        with self._driving:
            self.clinic.catch_up()


@pages.post("/demo/patients/{patient_id:int}/text", audit=None, is_slow=True)
def text_as_patient(visit: Visit) -> Response:
    visit.site.demo.chosen_id = visit.patient_id
    visit.site.demo.text(patient_row(visit.tx, visit.patient_id), visit.text("demo_text")[:MAX_TEXT_LENGTH])
    return visit.done(SENT_NOTICE)


@pages.post("/demo/choose", audit=None, is_slow=True)
def choose_patient(visit: Visit) -> Response:
    patient_id = visit.site.demo.chosen_id = visit.number("texting_as")
    return visit.done(to=f"/patients/{patient_id}" if re.match(r"/patients/\d", visit.back) else None)


@pages.post("/demo/next-day", audit=None, is_slow=True)
def next_day(visit: Visit) -> Response:
    visit.site.demo.next_day()
    return visit.done("A day has passed.")
