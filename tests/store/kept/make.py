"""Makes a small database that every later version must open: `python -m tests.store.kept.make NAME`.

Add one for each release that changes a stored format. Never make an old one again.
"""

import gzip
import json
import sys
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy import insert, select

from bot.activity.google.tokens import Tokens
from bot.agent.coach import load_coach
from bot.dashboard import accounts
from bot.service import staff
from bot.service.enrolment import Enrolment
from bot.settings import Settings
from bot.simulator.clinic import AFTER_HOURS_PHONE, Clinic
from bot.simulator.patients import Population
from bot.simulator.personas import KINDS, Persona
from bot.store import tables
from bot.store.backup import back_up
from bot.store.words import Role

FOLDER = Path(__file__).parent
KEY = "A" * 43 + "="  # all zeros: these patients are fictional
NOW = datetime(2027, 1, 18, 17, tzinfo=timezone.utc)
MET = date(2027, 1, 1)
# Conversations left open: what had been said. The last text of WAITING has had no turn yet.
ASKED_CONFIDENCE, WAITING, ASKED_DAYS, IN_DANGER = (f"+131255501{number}" for number in range(50, 54))
_SAID = {
    ASKED_CONFIDENCE: ["4321 steps mon wed fri"],
    WAITING: ["3456 steps tue and thu"],
    ASKED_DAYS: ["walk 25 minutes"],
    IN_DANGER: ["I have crushing chest pain"],
}


def contents(conn):
    """Every row, decrypted, as plain JSON values."""
    return {
        str(table.name): [
            {
                str(name): json.loads(msgspec.json.encode(value, order="deterministic"))
                for name, value in row.items()
            }
            for row in conn.execute(select(table).order_by(*table.primary_key)).mappings()
        ]
        for table in tables.metadata.sorted_tables
        if table is not tables.keys
    }


def _live(clinic):
    with clinic.service.writing() as tx:
        kim = accounts.add_member(tx, None, "kim", "Kim Example", "+13125550190", Role.ADMIN)
        accounts.set_rota(tx, None, [kim])
    someone = Enrolment("Ana Example", "", "America/Chicago", MET, MET, "A1", kim)
    population = Population(clinic)
    for number, kind in enumerate(KINDS):
        population.add(Persona(kind, number), replace(someone, phone=f"+131255501{number + 10}"))
    population.run_until(NOW)
    for phone, texts in _SAID.items():
        patient_id = clinic.enrol(replace(someone, phone=phone))
        clinic.catch_up()
        for body in texts:
            clinic.text(phone, body)
    clinic.receive(WAITING, "8")
    with clinic.service.writing() as tx:
        staff.take_over(tx, kim, patient_id)
        staff.send_text(tx, kim, patient_id, "This is Kim. I am phoning you now.", "kept")
        theirs = {"patient_id": patient_id}
        tx.conn.execute(
            insert(tables.notes), theirs | {"staff_id": kim, "written_at": NOW, "body": "Phoned."}
        )
        linked = {"google_user": "kept", "tokens": Tokens("a", "r", NOW, ()), "sync_at": NOW, "failures": 0}
        tx.conn.execute(insert(tables.tracker_accounts), theirs | linked)


def main(name):
    with TemporaryDirectory() as home:
        settings = Settings(Path(home), key=KEY, send_rate=1000, after_hours_phone=AFTER_HOURS_PHONE)
        clinic = Clinic(settings, load_coach(), NOW - timedelta(weeks=2, hours=2))
        _live(clinic)
        back_up(clinic.service.database, Path(home, "backup"))
        with clinic.service.reading() as tx:
            kept = {"db": Path(home, "backup").read_bytes(), "json": json.dumps(contents(tx.conn)).encode()}
    for ending, data in kept.items():
        with gzip.open(FOLDER / f"{name}.{ending}.gz", "xb") as file:
            file.write(data)


if __name__ == "__main__":
    main(sys.argv[1])
