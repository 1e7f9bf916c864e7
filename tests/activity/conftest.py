from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

import pytest
from sqlalchemy import select

from bot.service.cases import load_case
from bot.service.context import Service
from bot.service.enrolment import Enrolment, enrol
from bot.store.tables import alerts, messages


class Clinic:
    """A service with one patient in Chicago, where it is 10:00 on Monday 4 January 2027."""

    def __init__(self, database, settings):
        self.now = datetime(2027, 1, 4, 16, tzinfo=timezone.utc)
        self.service = Service(database, settings, lambda: self.now)
        self.patient = self.enrol("+13125550142")

    def enrol(self, phone, consented=date(2027, 1, 1)):
        with self.service.writing() as tx:
            return enrol(tx, None, Enrolment("Pat Lee", phone, "America/Chicago", consented, consented))

    def configure(self, **settings):
        self.service = replace(self.service, settings=replace(self.service.settings, **settings))

    def wait(self, **span):
        self.now += timedelta(**span)

    @property
    def situation(self):
        with self.service.reading() as tx:
            return load_case(tx, self.patient).situation

    @property
    def texts(self):
        with self.service.reading() as tx:
            return tx.conn.execute(select(messages.c.response, messages.c.body).order_by(messages.c.id)).all()

    @property
    def alerts(self):
        with self.service.reading() as tx:
            return tx.conn.scalars(select(alerts.c.kind)).all()


@pytest.fixture
def clinic(database, settings):
    return Clinic(database, settings)
