"""Every route, as each kind of visitor. A new route is tried here without being listed."""

from datetime import timedelta

import pytest
from sqlalchemy import event

from bot.clock import real_clock
from bot.dashboard import sessions
from bot.dashboard.app import all_pages
from bot.dashboard.routing import Access, Pages
from bot.server.app import create_app
from bot.server.extensions import load_extensions
from bot.service.intake import receive
from bot.simulator import demo
from bot.sms.exchange import Incoming
from bot.store import tables
from bot.store.tables import alerts, audit_log, messages

PUBLIC = {"/log-in", "/set-up/{token}"}
PRIVATE = [page for page in all_pages() if page.path not in PUBLIC]
ABOUT_A_PATIENT = [p for p in PRIVATE if any(f"{{{n}_id" in p.path for n in ("patient", "alert", "message"))]
SECRETS = ("Pat Example", "555-0101", "5550101", "zebra")


class AnyName(dict):
    def __missing__(self, name):
        return 1


def paths(office, pages):
    ids = {"patient_id": office.patient_id, "alert_id": office.rows(alerts)[0].id}
    ids = AnyName(ids, message_id=office.rows(messages)[0].id)
    return [(page, page.path.replace(":int", "").format_map(ids)) for page in pages]


def attempt(browser, page, path):
    return browser.get(path) if page.method == "GET" else browser.post(path, confirm="erase", body="Hello")


def everything(office):
    ignored = (audit_log, tables.sessions)
    return {table.name: office.rows(table) for table in tables.metadata.sorted_tables if table not in ignored}


@pytest.fixture(autouse=True)
def _patient_has_texted(office):
    receive(office.service, Incoming("SM1", office.phone, "My knee hurts and is swollen, zebra"))


def test_an_outsider_gets_only_the_log_in_page(office):
    before = everything(office)
    for page, path in paths(office, PRIVATE):
        response = attempt(office.outsider, page, path)
        assert (response.status_code, response.headers["location"][:7]) == (303, "/log-in"), path
    assert everything(office) == before


def test_another_coach_can_neither_see_nor_change_the_patient(office):
    before = everything(office)
    assert len(ABOUT_A_PATIENT) > 25
    for page, path in paths(office, ABOUT_A_PATIENT):
        refusal = 403 if page.access is Access.ADMIN else 404
        assert attempt(office.teammate, page, path).status_code == refusal, path
    assert everything(office) == before
    assert (office.teammate.id, "was refused", office.patient_id) in office.audited()


def test_no_page_or_download_shows_another_coach_the_patient(office):
    query = f"?coach={office.owner.id}&q=pat&patient={office.patient_id}"
    for _, path in paths(office, [page for page in PRIVATE if page.method == "GET"]):
        for address in (path, path + query):
            assert not any(secret in office.teammate.get(address).text for secret in SECRETS), address
    assert all(secret in office.owner.get("/").text for secret in SECRETS)


def test_administration_is_closed_to_coaches(office):
    closed = [
        p for p in PRIVATE if p.path.startswith("/admin") or p.path.endswith(("erase", "assign", "coach"))
    ]
    for page, path in paths(office, closed):
        assert attempt(office.owner, page, path).status_code == 403, path


def test_every_form_needs_this_sessions_token(office):
    before = everything(office)
    for _, path in paths(office, [page for page in all_pages() if page.method == "POST"]):
        assert office.admin.post(path, csrf="0" * 64).status_code == 403, path
    assert office.admin.send("POST", "/log-out").status_code == 403
    assert everything(office) == before


def test_every_view_and_change_of_a_patient_is_audited(office):
    done = 0
    for page, path in paths(office, sorted(ABOUT_A_PATIENT, key=lambda page: page.path.endswith("erase"))):
        seen = len(office.audited())
        response = attempt(office.admin, page, path)
        assert response.status_code < 500, path
        entries = {(staff_id, patient_id) for staff_id, _, patient_id in office.audited()[seen:]}
        if response.status_code < 400:
            assert (office.admin.id, office.patient_id) in entries, path
            done += 1
    assert done > 15


def test_a_page_that_updates_itself_is_audited_now_and_then(office):
    for minutes in (0, 1, 1, 10):
        office.clock.move(minutes=minutes)
        office.owner.get(f"/patients/{office.patient_id}", headers={"X-Refresh": "1"})
    assert office.audited().count((office.owner.id, "viewed patient", office.patient_id)) == 2


def test_cover_lasts_for_the_away_dates(office):
    page, today = f"/patients/{office.patient_id}", office.clock().date()
    away = f"/admin/staff/{office.owner.id}/away"
    office.owner.post(f"{page}/take-over")
    for first, last, answer in ((1, 3, 404), (-3, -1, 404), (0, 0, 200)):
        days = {"away_from": today + timedelta(first), "away_until": today + timedelta(last)}
        office.admin.post(away, cover=office.teammate.id, **days)
        assert office.teammate.get(page).status_code == answer
    assert "Covering for Olive Owner" in office.teammate.read("/")
    assert "Health concern" in office.teammate.read("/")
    assert office.teammate.post(f"{page}/hand-back").status_code == 303


def test_being_paged_opens_the_patient_for_a_while(office):
    office.admin.post("/admin/rota", place1=office.teammate.id)
    receive(office.service, Incoming("SM2", office.phone, "I have crushing chest pain"))
    link = office.rows(messages, messages.c.staff_id == office.teammate.id)[0].body.split("8000")[1]
    page = office.teammate.get(link).headers["location"]
    assert "crushing chest pain" in office.teammate.read(page)
    office.clock.move(days=4)
    assert office.logged_in(office.teammate.id).get(page).status_code == 404


def test_a_route_cannot_be_declared_with_an_unchecked_id():
    for path, options in (("/notes/{note_id:int}", {}), ("/p/{patient_id:int}", {"access": Access.PUBLIC})):
        with pytest.raises(ValueError, match=r"plain|public"):
            Pages().get(path, audit=None, **options)(print)


def test_every_answer_forbids_inline_code_and_caching(office):
    for path in ("/", "/log-in", "/nowhere", "/patients/99999999999999999999", "/programme.csv"):
        headers = office.owner.get(path).headers
        assert "default-src 'none'; script-src 'self'; style-src 'self'" in headers["content-security-policy"]
        assert headers["cache-control"] == "no-store"


def test_serve_has_the_dashboard_and_none_of_the_demo(office, host):
    host(create_app(office.service, None, load_extensions(office.service)))
    assert office.outsider.get("/").headers["location"] == "/log-in"
    assert "Authenticator code" in office.outsider.read("/log-in")
    with office.service.writing() as tx:
        office.admin.token = sessions.start(tx.conn, office.admin.id, real_clock())
    assert "Simulated" not in office.admin.read("/")
    for _, path in paths(office, demo.pages):
        assert office.admin.post(path).status_code == 404


@pytest.mark.parametrize("junk", ["-1", "9" * 30, "x", "²", "%00", "0000-00-00"])
def test_a_mistyped_address_never_breaks_a_page(office, junk):
    for path, names in {
        "/": "page show",
        "/patients": "page sort status coach q",
        f"/patients/{office.patient_id}": "text",
        "/programme": "from to coach",
        "/admin/audit": "staff patient before",
    }.items():
        for name in names.split():
            assert office.admin.get(f"{path}?{name}={junk}").status_code in (200, 422), (path, name)


def test_the_number_of_queries_does_not_grow_with_the_rows(office):
    def counts():
        found = []
        for path in (
            "/",
            "/patients",
            f"/patients/{office.patient_id}",
            "/programme",
            "/admin",
            "/admin/audit",
        ):
            queries.clear()
            office.admin.read(path)
            found.append(len(queries))
        return found

    queries = []
    event.listen(office.service.database.engine, "before_cursor_execute", lambda *_: queries.append(1))
    few = counts()
    for number in range(10, 20):
        office.enrol(f"Patient {number}", f"+131255501{number}")
        for phone in (f"+131255501{number}", office.phone):
            receive(office.service, Incoming(f"SM{number}{phone}", phone, "My knee hurts"))
    assert counts() == few
