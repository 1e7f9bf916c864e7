import threading
import time
from datetime import date, datetime, timedelta

import pytest
from aiohttp import web

from bot.activity.google import sync as syncing
from bot.activity.google.linking import unlink
from bot.activity.google.links import send_waiting_links
from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.service.staff import discharge
from bot.store.activity import records_between
from bot.store.words import AlertKind
from tests.activity.google.stand_in import ACTIVITY, refusal

FRIDAY, SATURDAY, SUNDAY, MONDAY = (date(2027, 1, day) for day in (1, 2, 3, 4))


def tracker(synced, battery="High", kind="TRACKER"):
    return {"deviceType": kind, "batteryStatus": battery, "lastSyncTime": synced}


@pytest.fixture
def sync(clinic, phone, google, stand_in):
    """Links the patient. Then waits, runs the job, and returns the calls that it made."""
    phone.follow(phone.receive_link())

    def sync(**span):
        clinic.wait(**span)
        stand_in.calls.clear()
        syncing.sync_due(clinic.service, google)
        return list(stand_in.calls)

    return sync


def steps(clinic):
    return {when: day.amounts[Unit.STEPS] for when, day in clinic.situation.days.items()}


def test_the_coach_sees_each_measure_with_the_last_sync_and_battery(clinic, stand_in, sync):
    levels = [
        {"activityLevel": level, "activeMinutesSum": "10"} for level in ("LIGHT", "MODERATE", "VIGOROUS")
    ]
    stand_in.walked({SUNDAY: 8421, MONDAY: 300})
    stand_in.values["distance"][SUNDAY] = {"distance": {"millimetersSum": "4828032"}}
    stand_in.values["floors"][SUNDAY] = {"floors": {"countSum": "7"}}
    stand_in.values["active-minutes"][SUNDAY] = {
        "activeMinutes": {"activeMinutesRollupByActivityLevel": levels}
    }
    stand_in.devices = [tracker("2027-01-04T15:30:00Z", "Low")]
    sync()
    assert clinic.situation.days == {
        SUNDAY: Day({Unit.STEPS: 8421, Unit.MILES: 3, Unit.FLIGHTS: 7, Unit.MINUTES: 20}),
        MONDAY: Day({Unit.STEPS: 300}, is_partial=True),
    }
    assert clinic.situation.synced_at == datetime(2027, 1, 4, 9, 30)
    assert clinic.situation.battery_low


def test_an_absent_day_is_unknown_and_a_zero_is_zero(clinic, stand_in, sync):
    stand_in.values["steps"] = {FRIDAY: {"steps": {"countSum": "0"}}, SUNDAY: {"steps": {}}, MONDAY: {}}
    sync()
    assert steps(clinic) == {FRIDAY: 0, SUNDAY: 0}


def test_every_page_is_read(clinic, stand_in, sync):
    stand_in.page_size = 1
    stand_in.walked({FRIDAY: 1, SATURDAY: 2, SUNDAY: 3})
    stand_in.devices = [
        tracker("2027-01-04T15:00:00Z", "Empty", "SCALE"),
        tracker("2025-01-01T00:00:00Z", "Empty"),
        tracker("2027-01-04T14:00:00.123456789Z"),
    ]
    sync()
    assert steps(clinic) == {FRIDAY: 1, SATURDAY: 2, SUNDAY: 3}
    assert (clinic.situation.synced_at.hour, clinic.situation.battery_low) == (8, False)


def test_a_day_stays_partial_until_late_data_arrives(clinic, stand_in, sync):
    stand_in.walked({SATURDAY: 900})
    stand_in.devices = [tracker("2027-01-03T02:00:00Z")]  # Saturday evening in Chicago
    sync()
    assert clinic.situation.days[SATURDAY].is_partial

    stand_in.walked({SATURDAY: 7000})
    stand_in.devices = [tracker("2027-01-04T16:30:00Z")]
    assert sync(minutes=30) == []
    sync(minutes=30)
    assert clinic.situation.days[SATURDAY] == Day({Unit.STEPS: 7000})


def test_steps_still_come_without_the_devices_scope(clinic, phone, stand_in, sync):
    stand_in.ticked = [ACTIVITY]
    phone.follow(phone.receive_link())
    stand_in.walked({SATURDAY: 5000, SUNDAY: 900})
    assert "pairedDevices" not in sync()
    assert [day.is_partial for day in clinic.situation.days.values()] == [False, True]


def test_a_long_gap_is_filled_within_the_range_limits(clinic, stand_in, sync):
    stand_in.walked({SUNDAY: 1})
    sync()
    stand_in.walked({MONDAY + timedelta(n): 4000 for n in range(60)})
    assert sync(days=60).count("active-minutes") == 5
    with clinic.service.reading() as tx:
        assert len(records_between(tx.conn, clinic.patient, MONDAY, date.max)) == 60


def test_an_access_token_is_renewed_when_old_or_refused(clinic, google, stand_in, sync):
    assert sync(hours=2)[:2] == ["refresh_token", "pairedDevices"]
    stand_in.access_tokens.clear()
    stand_in.calls.clear()
    syncing.refresh(clinic.service, google, clinic.patient)
    assert stand_in.calls[:3] == ["pairedDevices", "refresh_token", "pairedDevices"]


@pytest.mark.parametrize("cause", ["invalid_grant", "401 twice", "scope"])
def test_lost_consent_brings_one_new_link_in_the_daytime(clinic, phone, stand_in, sync, cause):
    stand_in.walked({SUNDAY: 5000})
    sync()
    if cause == "invalid_grant":
        stand_in.withdraw_consent()
    elif cause == "scope":
        stand_in.refusals = [refusal(403, "PERMISSION_DENIED", "ACCESS_TOKEN_SCOPE_INSUFFICIENT")]
    else:
        stand_in.refusals = [refusal(401, "UNAUTHENTICATED")]
    sync(hours=14)
    assert (len(clinic.texts), clinic.alerts, steps(clinic)) == (2, [AlertKind.DEVICE], {SUNDAY: 5000})

    assert sync(hours=10) == []
    send_waiting_links(clinic.service)
    assert [response for response, _ in clinic.texts[2:]] == ["utter_tracker_relink"]
    phone.follow(phone.link)
    assert "steps" in sync()


def test_the_clinics_own_mistake_unlinks_no_one(clinic, stand_in, sync):
    secret, stand_in.secret = stand_in.secret, "changed"
    assert sync(hours=2) == ["refresh_token"]
    stand_in.secret = secret
    stand_in.refusals = [refusal(403, "PERMISSION_DENIED", "SERVICE_DISABLED")]
    sync(hours=1)
    assert "steps" in sync(hours=1)
    assert len(clinic.texts) == 2


def test_a_rate_limit_is_waited_out_even_before_a_scheduled_text(clinic, google, stand_in, sync):
    stand_in.refusals = [refusal(429, "RESOURCE_EXHAUSTED", headers={"Retry-After": "600"})]
    sync()
    syncing.refresh(clinic.service, google, clinic.patient)
    assert stand_in.calls == ["pairedDevices"]
    assert sync(minutes=9) == []
    assert "steps" in sync(minutes=1)


def test_failures_back_off_and_in_the_end_alert_a_coach(clinic, stand_in, sync):
    stand_in.refusals = [web.Response(status=status, text="<html>") for status in (200, 404, *[503] * 9)]
    assert [len(sync(minutes=2)) for _ in range(4)] == [1, 1, 0, 1]
    for _ in range(8):
        assert clinic.alerts == []
        sync(hours=6)
    assert clinic.alerts == [AlertKind.DEVICE]


def test_a_scheduled_text_gets_steps_ahead_of_the_hourly_sync(clinic, google, stand_in, sync):
    sync()
    stand_in.walked({MONDAY: 2500})
    syncing.refresh(clinic.service, google, clinic.patient)
    assert steps(clinic) == {MONDAY: 2500}


def test_a_silent_google_is_given_up_on(stand_in, sync, monkeypatch):
    monkeypatch.setattr(syncing, "GIVE_UP_AFTER", timedelta(seconds=0.1))
    stand_in.is_answering.clear()
    sync()
    monkeypatch.undo()
    stand_in.is_answering.set()
    assert "steps" in sync(minutes=2)


def test_a_slow_sync_locks_nothing_and_stores_nothing_once_unlinked(clinic, google, stand_in, sync):
    stand_in.walked({SUNDAY: 5000})
    stand_in.is_answering.clear()
    slow = threading.Thread(target=sync)
    slow.start()
    while "pairedDevices" not in stand_in.calls:
        time.sleep(0.005)
    syncing.refresh(clinic.service, google, clinic.patient)
    assert stand_in.calls == ["pairedDevices"]
    unlink(clinic.service, None, None, clinic.patient)
    stand_in.is_answering.set()
    slow.join()
    assert clinic.situation.days == {}


def test_nothing_is_read_for_a_patient_who_has_left(clinic, sync):
    with clinic.service.writing() as tx:
        discharge(tx, None, clinic.patient, "moved away")
    assert sync() == []
