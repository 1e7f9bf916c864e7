import re

import pytest
from sqlalchemy import Column, ForeignKey, Integer, Table, insert

from bot.store import tables
from bot.store.tables import audit_log, messages, metadata, patients, staff

PAGE = "/patients/1"


def test_a_new_coach_gets_a_link_and_no_password(office):
    page = office.admin.post("/admin/staff", name="New Coach", login="New", phone="312 555 0192").text
    assert office.rows(staff)[-1].password_hash is None
    assert "Welcome, New Coach" in office.outsider.read(re.search(r'/set-up/[^"]+', page)[0])
    assert "already logs in" in office.admin.post("/admin/staff", name="Other", login="NEW").text


def test_the_clinic_cannot_lose_its_last_administrator_or_leave_patients_uncovered(office):
    for path, fields, cause in (
        (
            f"/admin/staff/{office.admin.id}/details",
            {"name": "Ada", "role": "coach"},
            "at least one administrator",
        ),
        (f"/admin/staff/{office.admin.id}/active", {}, "another administrator"),
        (f"/admin/staff/{office.owner.id}/away", {"away_from": "2027-02-01"}, "someone else to cover"),
        ("/admin/rota", {"place1": office.admin.id}, "no phone number"),
        ("/admin/rota", {"place1": office.owner.id, "place2": office.owner.id}, "only once"),
    ):
        before = office.rows(staff), office.rows(tables.rota)
        assert cause in office.admin.post(path, **fields).text
        assert (office.rows(staff), office.rows(tables.rota)) == before


def test_the_rota_shows_cover_in_place_of_someone_away(office):
    office.admin.post("/admin/rota", place1="", place2=office.owner.id)
    assert "1. Olive Owner" in office.admin.read("/admin/rota")
    office.admin.post(
        f"/admin/staff/{office.owner.id}/away", away_from="2027-01-01", cover=office.teammate.id
    )
    assert "1. Tom Teammate" in office.admin.read("/admin/rota")


def test_settings_are_saved_or_refused_in_the_forms_own_words(office):
    refused = office.admin.post("/admin/settings", clinic="Elm Clinic", first_text="21:00").text
    assert "Earliest text&#39; must be earlier" in refused and 'value="Elm Clinic"' in refused
    office.admin.post("/admin/settings", clinic="Elm Clinic", weeks="12")
    office.admin.post("/admin/warnings", danger="cold", first="2027-01-06", last="2027-01-08")
    assert "Cold warning" in office.admin.read("/admin/settings")
    office.admin.post("/admin/warnings/end")
    saved = office.rows(tables.programme)[0].settings
    assert (saved.clinic, saved.weeks, saved.warnings) == ("Elm Clinic", 12, ())


def test_the_audit_log_is_filtered_by_patient_and_staff(office):
    office.owner.read(PAGE)
    assert "Olive Owner Viewed patient 1: Pat Example" in office.admin.read("/admin/audit?patient=1")
    assert "Viewed patient" not in office.admin.read(f"/admin/audit?staff={office.teammate.id}")


@pytest.fixture
def later_table(practice):
    """As a later feature might add: it leads to a patient only through a message, and has no cascade."""
    table = Table(
        "later", metadata, Column("id", Integer, primary_key=True), Column("about", ForeignKey("messages.id"))
    )
    with practice.service.writing() as tx:
        table.create(tx.conn)
        tx.conn.execute(insert(table).values(about=practice.rows(messages)[0].id))
    yield table
    metadata.remove(table)


def test_an_export_holds_all_of_one_patient_and_no_one_else(practice, later_table):
    practice.enrol("Other Person", "+13125550110")
    practice.owner.post(f"{PAGE}/notes", note="Likes the lake")
    response = practice.admin.get(f"{PAGE}/export")
    export = response.json()
    assert (export["patients"][0]["name"], export["notes"][0]["body"]) == ("Pat Example", "Likes the lake")
    assert all(export[name] for name in ("messages", "weeks", "activity_days", "audit_log", "later"))
    assert "Other Person" not in response.text


def test_erasing_empties_every_table_of_the_patient_and_keeps_everyone_else(practice, clinic, later_table):
    other = practice.enrol("Other Person", "+13125550110")
    practice.admin.post("/admin/rota", place1=practice.teammate.id)
    clinic.text(practice.phone, "I have crushing chest pain")
    for action in ("notes", "snooze", "phone"):
        practice.owner.post(f"{PAGE}/{action}", note="A note", phone="312 555 0150")
    others = practice.admin.get(f"/patients/{other}/export").json()

    assert practice.admin.post(f"{PAGE}/erase", confirm="yes").status_code == 422
    assert practice.admin.post(f"{PAGE}/erase", confirm="ERASE").status_code == 303
    for table in metadata.sorted_tables:
        if "patient_id" in table.c and table is not audit_log:
            assert not practice.rows(table, table.c.patient_id == 1), table.name
    assert ([row.id for row in practice.rows(patients)], practice.rows(later_table)) == ([other], [])
    assert {row.detail for row in practice.rows(audit_log, audit_log.c.patient_id == 1)} == {None}
    assert practice.admin.get(f"/patients/{other}/export").json() | {"audit_log": []} == others | {
        "audit_log": []
    }


def test_every_table_that_names_a_patient_or_a_message_has_a_foreign_key_to_erase_it_by():
    for table in set(metadata.sorted_tables) - {audit_log}:
        if {"patient_id", "message_id"} & set(table.c.keys()):
            assert {patients, messages} & {key.column.table for key in table.foreign_keys}, table.name
