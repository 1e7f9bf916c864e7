import pytest
from sqlalchemy import text

from bot.activity.google.extension import google_health
from bot.activity.google.linking import unlink
from bot.activity.google.links import offer_link, send_waiting_links
from bot.coaching.programme import Programme
from bot.errors import UserError
from bot.server.extensions import Extension
from bot.service.staff import discharge
from bot.store.programme import save_programme
from tests.activity.google.stand_in import ACTIVITY, SETTINGS


def test_a_link_connects_the_account_once(clinic, phone):
    link = phone.receive_link()
    assert "Your Fitbit is linked" in phone.follow(link).text
    assert clinic.situation.has_tracker
    assert [response for response, _ in clinic.texts] == ["utter_tracker_link", "utter_tracker_linked"]
    assert phone.browser.get(link).status_code == 404


def test_a_preview_does_not_use_the_link_up(phone):
    link = phone.receive_link()
    phone.browser.get(link)
    assert "is linked" in phone.follow(link).text


def test_the_page_runs_no_script_and_shows_the_clinics_name_as_text(clinic, phone):
    with clinic.service.writing() as tx:
        save_programme(tx.conn, Programme(clinic="<b>Elm</b>"))
    page = phone.browser.get(phone.receive_link())
    assert "&lt;b&gt;Elm" in page.text
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert page.headers["Referrer-Policy"] == "no-referrer"


def test_no_secret_is_stored_in_the_clear(clinic, phone, stand_in):
    phone.follow(phone.receive_link())
    secret = phone.receive_link().rsplit("/", 1)[1]
    with clinic.service.reading() as tx:
        stored = tx.conn.execute(
            text("SELECT tokens, google_user, secret FROM tracker_accounts, tracker_links")
        ).one()
    for value in (secret, stand_in.user_id, *stand_in.access_tokens, *stand_in.refresh_tokens):
        assert value.encode() not in b"".join(stored)


def test_a_new_link_cancels_the_last(phone):
    first = phone.receive_link()
    phone.receive_link()
    assert phone.browser.get(first).status_code == 404


def test_an_expired_link_can_be_swapped_once_for_a_new_text(clinic, phone):
    old = phone.receive_link()
    clinic.wait(days=3, hours=12)
    assert phone.browser.get(old).status_code == 410
    assert phone.browser.get(old.replace("/link/", "/link/start?link=")).status_code == 410
    pages = [phone.browser.post(old) for _ in range(2)]
    assert [page.status_code for page in pages] == [200, 404]
    assert len(clinic.texts) == 2
    assert "is linked" in phone.follow(phone.link).text


@pytest.mark.parametrize(
    ("attribute", "value", "says"),
    [
        ("ticked", None, "Nothing was shared"),
        ("ticked", [SETTINGS], "check the box"),
        ("user_id", None, "has no Fitbit"),
        ("secret", "changed", "could not reach Google"),
    ],
)
def test_after_a_setback_the_patient_is_told_why_and_can_try_again(
    clinic, phone, stand_in, attribute, value, says
):
    usual = getattr(stand_in, attribute)
    setattr(stand_in, attribute, value)
    page = phone.follow(phone.receive_link())
    assert says in page.text
    assert not clinic.situation.has_tracker

    setattr(stand_in, attribute, usual)
    assert "Your Fitbit is linked" in phone.press_button(page).text


def test_the_devices_box_may_be_left_unticked(phone, stand_in):
    stand_in.ticked = [ACTIVITY]
    assert "Your Fitbit is linked" in phone.follow(phone.receive_link()).text


@pytest.mark.parametrize("mishap", ["other state", "other browser"])
def test_only_the_visit_that_we_began_can_finish(clinic, phone, mishap):
    to_google = phone.press_button(phone.browser.get(phone.receive_link()), allow_redirects=False)
    back = phone.browser.get(to_google.headers["Location"], allow_redirects=False).headers["Location"]
    if mishap == "other browser":
        phone.browser.cookies.clear()
    assert phone.browser.get(back + "x" * (mishap == "other state")).status_code == 400
    assert not clinic.situation.has_tracker


def test_two_patients_cannot_share_an_account(clinic, phone):
    phone.follow(phone.receive_link(clinic.enrol("+13125550143")))
    assert "their own Google account" in phone.follow(phone.receive_link()).text
    assert not clinic.situation.has_tracker


def test_a_link_waits_for_the_morning(clinic, google):
    clinic.wait(hours=13)
    with clinic.service.writing() as tx:
        assert not offer_link(tx, None, clinic.patient)
    for hours, count in ((6, 0), (5, 1), (1, 1)):
        clinic.wait(hours=hours)
        send_waiting_links(clinic.service)
        assert len(clinic.texts) == count


def test_links_are_only_for_patients_who_take_part(clinic, phone):
    link = phone.receive_link()
    with clinic.service.writing() as tx:
        discharge(tx, None, clinic.patient, "moved away")
    assert phone.browser.get(link).status_code == 404
    with pytest.raises(UserError, match="has not consented"):
        phone.receive_link(clinic.enrol("+13125550143", consented=None))


def test_unlinking_revokes_the_tokens(clinic, phone, google, stand_in):
    phone.follow(phone.receive_link())
    assert unlink(clinic.service, google, None, clinic.patient)
    assert not stand_in.refresh_tokens
    assert not clinic.situation.has_tracker


def test_without_google_set_up_nothing_is_added_to_the_server(clinic):
    assert google_health(clinic.service) == Extension()
