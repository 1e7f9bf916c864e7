import re
from datetime import timedelta

from sqlalchemy import update

from bot.service.alerts import raise_alert
from bot.service.intake import receive
from bot.sms.exchange import Incoming
from bot.store.tables import alerts, patients
from bot.store.words import AlertKind


def names(browser, path="/"):
    return re.findall(r'class="name"[^>]*>([^<]*)', browser.get(path).text)


def texts(office, phone, words):
    receive(office.service, Incoming(f"SM{phone}{words}", phone, words))


def mark(office, patient_id, **columns):
    with office.service.writing() as tx:
        tx.conn.execute(update(patients).where(patients.c.id == patient_id).values(**columns))


def test_alerts_come_by_urgency_then_concerns_one_row_a_patient(office):
    assert "All clear" in office.owner.read("/")
    assert "You have no patients yet" in office.teammate.read("/")
    mark(office, office.enrol("Low Heart", "+13125550110"), is_losing_heart=True)
    mark(office, office.enrol("Gone Quiet", "+13125550111"), is_silent=True)
    mark(office, office.enrol("Has Left", "+13125550112"), is_silent=True, discharged_at=office.clock())
    office.enrol("Sore Knee", "+13125550113")
    texts(office, "+13125550113", "My knee is swollen and hurts")
    texts(office, office.phone, "my back hurts")
    texts(office, office.phone, "I have crushing chest pain")
    assert names(office.owner) == ["Pat Example", "Sore Knee", "Gone Quiet", "Low Heart"]
    assert "Possible emergency I have crushing chest pain" in office.owner.read("/")
    assert names(office.owner, "/?show=silent") == ["Gone Quiet"]


def test_missed_goal_days_are_slipping_but_unknown_days_are_not(practice, clinic):
    monday = clinic.now.date()
    clinic.run_until(clinic.now + timedelta(days=3))
    assert "Not syncing No steps since Sun Jan 3" in practice.owner.read("/")
    assert names(practice.owner, "/?show=slipping") == []
    clinic.sync(practice.patient_id, {monday + timedelta(day): 3900 for day in range(3)})
    assert "Slipping Has missed 2 goal days this week" in practice.owner.read("/")
    assert names(practice.owner, "/?show=not_syncing") == []


def test_a_snooze_ends_in_the_morning_and_hides_no_new_or_urgent_alert(office):
    snooze = f"/patients/{office.patient_id}/snooze"
    mark(office, office.patient_id, is_losing_heart=True)
    texts(office, office.phone, "my back hurts")
    office.owner.post(snooze)
    assert (names(office.owner), names(office.owner, "/?show=snoozed")) == ([], ["Pat Example"])
    office.clock.move(days=1)
    owner = office.logged_in(office.owner.id)
    assert names(owner) == ["Pat Example"]
    owner.post(snooze)
    texts(office, office.phone, "I have crushing chest pain")
    owner.post(snooze)
    assert "Possible emergency" in owner.read("/")


def test_a_logged_call_rests_a_concern_but_settles_no_alert(office):
    page = f"/patients/{office.patient_id}"
    mark(office, office.patient_id, is_silent=True)
    office.owner.post(f"{page}/called")
    assert names(office.owner) == []
    assert "Phoned Olive Owner" in office.owner.read(page)
    texts(office, office.phone, "my back hurts")
    office.owner.post(f"{page}/called")
    assert "Phoned just now" in office.owner.read("/")


def test_unknown_numbers_and_the_clinics_own_alerts_reach_administrators(office):
    texts(office, "+13125550177", "hello who is this")
    with office.service.writing() as tx:
        raise_alert(tx, None, AlertKind.ACCOUNT)
    assert (names(office.admin), names(office.owner)) == (["The clinic", "Unknown number"], [])
    stranger, clinics = office.rows(alerts)[0], office.rows(alerts)[-1]
    assert "hello who is this" in office.admin.read(f"/patients/{stranger.patient_id}")
    assert office.owner.post(f"/alerts/{clinics.id}/resolve").status_code == 404
    office.admin.post(f"/alerts/{clinics.id}/resolve")
    assert names(office.admin) == ["Unknown number"]
