import re
from dataclasses import replace

import pyotp
import pytest

from bot.clock import real_clock
from bot.dashboard import accounts
from bot.service.context import Service
from bot.store.tables import staff


def log_in(office, **changes):
    code = pyotp.TOTP(office.secret).at(office.clock())
    return office.outsider.post(
        "/log-in", **{"login": "olive", "password": office.password, "code": code} | changes
    )


def test_logging_in_starts_a_new_session_and_returns_to_the_page_asked_for(office):
    before = office.outsider.token
    assert office.outsider.get("/?show=silent").headers["location"] == "/log-in?back=%2F%3Fshow%3Dsilent"
    assert log_in(office, login=" Olive ", back="/?show=silent").headers["location"] == "/?show=silent"
    assert office.outsider.token != before
    assert "Olive Owner" in office.outsider.read("/")
    assert office.rows(staff)[0].password_hash.startswith("$argon2id$")


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "/\\example.org", "/\r\nX: y"])
def test_logging_in_never_leads_to_another_site(office, back):
    assert office.owner.post(f"/patients/{office.patient_id}/wake", back=back).headers["location"] == "/"


def test_each_wrong_detail_gets_the_same_refusal_and_keeps_only_the_name(office):
    for wrong in ({"password": "not the password"}, {"code": "12345"}, {"code": ""}, {"login": "nobody"}):
        response = log_in(office, **wrong)
        assert response.status_code == 422
        assert "Those details are not right" in response.text
        assert f'value="{wrong.get("login", "olive")}"' in response.text
        assert office.password not in response.text
    assert office.outsider.get("/").status_code == 303


def test_a_code_works_once(office):
    assert log_in(office).status_code == 303
    assert log_in(office).status_code == 422
    office.clock.move(seconds=30)
    assert log_in(office).status_code == 303


def test_guessing_is_throttled_even_when_the_guess_is_right(office):
    assert [log_in(office, password="guess").status_code for _ in range(6)] == [422] * 5 + [429]
    assert log_in(office).status_code == 429
    assert log_in(office, login="tom").status_code == 303
    office.clock.move(minutes=15)
    assert log_in(office).status_code == 303


def test_an_idle_session_ends_though_its_page_keeps_updating(office):
    for _ in range(2):
        office.clock.move(minutes=14)
        assert office.owner.get("/", headers={"X-Refresh": "1"}).status_code == 200
        assert office.teammate.get("/").status_code == 200
    office.clock.move(minutes=14)
    assert office.owner.get("/").status_code == 303
    assert office.teammate.get("/").status_code == 200


def test_a_busy_session_ends_after_twelve_hours(office):
    answers = []
    for _ in range(25):
        office.clock.move(minutes=29)
        answers.append(office.owner.get("/").status_code)
    assert answers == [200] * 24 + [303]


def test_logging_out_and_being_disabled_end_a_session(office):
    stolen = office.owner.token
    office.owner.post("/log-out")
    office.owner.token = stolen
    with office.service.writing() as tx:
        accounts.set_active(tx, None, office.teammate.id, False)
    assert office.owner.get("/").status_code == office.teammate.get("/").status_code == 303
    assert log_in(office, login="tom").status_code == 422


@pytest.mark.parametrize("address", ["https://coach.example.org", "http://coach.example.org"])
def test_cookies_are_secure_anywhere_but_on_this_machine(open_office, database, settings, address):
    service = Service(database, replace(settings, public_url=address))
    cookie = log_in(open_office(service, real_clock)).headers["set-cookie"]
    assert cookie.startswith("__Host-")
    assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(cookie.split("; "))


def test_a_set_up_link_works_once_and_replaces_the_old_password(office):
    with office.service.writing() as tx:
        link = accounts.new_set_up_link(tx, None, office.owner.id).removeprefix(tx.settings.public_url)
    assert log_in(office).status_code == 422
    secret = re.search(r"<code>(\w+)</code>", office.outsider.get(link).text)[1]
    chosen = {"password": "a new long phrase", "code": pyotp.TOTP(secret).at(office.clock())}
    assert "differ" in office.outsider.post(link, **chosen, again="other").text
    assert "from 12" in office.outsider.post(link, **chosen | {"password": "short"}, again="short").text
    assert office.outsider.post(link, **chosen, again=chosen["password"]).status_code == 303
    assert office.outsider.get(link).status_code == 410
    assert log_in(office, **chosen).status_code == 303
