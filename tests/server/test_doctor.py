from dataclasses import replace

import pytest
from sqlalchemy import insert

from bot.errors import UserError
from bot.server import doctor
from bot.service.context import Service
from bot.simulator import twilio as stand_in
from bot.store import tables

WEBHOOK = "https://coach.example/twilio/sms"
COACH, AFTER_HOURS = "+13125550190", "+13125550199"


@pytest.fixture
def ours(settings, twilio):
    account = {"twilio_sid": stand_in.ACCOUNT_SID, "twilio_token": stand_in.AUTH_TOKEN}
    account |= {"twilio_from": stand_in.CLINIC_PHONE, "twilio_url": twilio.url}
    return replace(settings, public_url="https://coach.example", **account)


def test_each_fault_in_the_numbers_set_up_is_named(ours, twilio):
    good = {
        "sms_url": f"{WEBHOOK}#{doctor.RETRIES}",
        "sms_fallback_url": "https://handler.twilio.com/twiml/EH1",
    }
    twilio.number = good
    assert WEBHOOK in doctor.check_webhook(ours) and "twilio.com" in doctor.check_fallback(ours)
    for check, change, complaint in [
        (doctor.check_webhook, {"sms_url": "https://old.example/twilio/sms"}, "do not come here"),
        (doctor.check_webhook, {"sms_method": "GET"}, "do not come here"),
        (doctor.check_webhook, {"sms_url": WEBHOOK}, "will not try again"),
        (doctor.check_webhook, {"sms_application_sid": "AP1"}, "TwiML app"),
        (doctor.check_fallback, {"sms_fallback_url": ""}, "hears nothing"),
        (doctor.check_fallback, {"sms_fallback_url": WEBHOOK}, "hears nothing"),
    ]:
        twilio.number = good | change
        with pytest.raises(UserError, match=complaint):
            check(ours)
    for change, complaint in [
        ({"twilio_token": "old"}, "AUTH_TOKEN"),
        ({"twilio_from": COACH}, "TWILIO_FROM"),
    ]:
        with pytest.raises(UserError, match=complaint):
            doctor.check_account(replace(ours, **change))


def test_the_rota_needs_a_member_of_staff_and_someone_after_them(ours, database, twilio):
    service = Service(database, replace(ours, after_hours_phone=AFTER_HOURS))
    with pytest.raises(UserError, match="No member of staff"):
        doctor.check_rota(service)
    with database.writing() as conn:
        conn.execute(insert(tables.staff), {"login": "kim", "name": "Kim", "phone": COACH, "role": "admin"})
    with pytest.raises(UserError, match="no one else"):
        doctor.check_rota(Service(database, ours))
    assert "2 numbers" in doctor.check_rota(service)

    twilio.blocked.add(AFTER_HOURS)
    with pytest.raises(UserError, match=rf"\{AFTER_HOURS} \(error 21610\)"):
        doctor.send_test_page(service)
    assert ["test page" in page["body"] for page in twilio.sent_to(COACH)] == [True]
