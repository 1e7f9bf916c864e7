import re
from datetime import date, timedelta

import pytest

from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.dashboard.chart import step_chart
from bot.service import staff
from bot.store.messages import change_message
from bot.store.tables import activity_days, messages, patients, timers, weeks

PAGE = "/patients/1"


def goal(office):
    return office.rows(patients)[0].state.goal


def test_the_goal_links_to_the_text_whose_values_are_highlighted(practice):
    page = practice.owner.get(PAGE).text
    source = re.search(r'href="[^"]*#(m\d+)"[^>]*>5,000 steps a day', page)[1]
    message = page.split(f'id="{source}"')[1].split("</li>")[0]
    assert re.search(r"<mark[^>]*>5000", message)
    assert "Bot · " in practice.owner.words(practice.owner.get(PAGE))


def test_a_late_reply_quotes_the_message_that_it_answers(practice):
    assert "In reply to" not in practice.owner.read(PAGE)
    first, *_, last = practice.rows(messages, messages.c.author == "patient")
    with practice.service.writing() as tx:
        change_message(tx.conn, last.id, reply_to=first.reply_to)
    assert f"In reply to {practice.rows(messages)[0].body[:20]}" in practice.owner.read(PAGE)


def test_a_patients_words_stay_words(office):
    markup = '<script>alert(1)</script>"><img src=x>'
    page = f"/patients/{office.enrol(markup, '+13125550110', chart_number=markup)}"
    office.owner.post(f"{page}/text", body=markup)
    office.owner.post(f"{page}/notes", note=markup)
    for path in (page, f"{page}/summary", f"{page}/manage", "/patients", "/admin/audit"):
        html = office.admin.get(path).text
        assert "&lt;script&gt;" in html
        assert "<script>alert" not in html and "<img src=x" not in html


def test_one_form_sends_one_text_and_a_refused_text_is_kept(office):
    for _ in range(2):
        office.owner.post(f"{PAGE}/text", body="Hello Pat", key="same")
    office.owner.post(f"{PAGE}/text", body="Other words", key="same")
    assert [row.body for row in office.rows(messages)] == ["Hello Pat", "Other words"]
    refused = office.owner.post(f"{PAGE}/text", body="walk " * 400, key="other")
    assert (refused.status_code, "walk " * 400 in refused.text) == (422, True)
    assert office.owner.post("/segments", body="a" * 161).text == "161 characters · 2 segments"


def test_a_tracker_links_secret_is_hidden_from_staff(office):
    office.owner.post(f"{PAGE}/text", body="Open https://coach.example.org/link/0a1b2c3d today")
    assert "/link/•••••••• today" in office.owner.read(PAGE)


def test_older_texts_are_reached_by_link(office):
    with office.service.writing() as tx:
        ids = [staff.send_text(tx, office.owner.id, 1, f"Text number {n}.") for n in range(150)]
    latest, earliest = office.owner.read(PAGE), office.owner.read(f"{PAGE}?text={ids[0]}")
    assert ("number 149." in latest, "number 0." in latest, "Earlier texts" in latest) == (True, False, True)
    assert ("number 0." in earliest, "Later texts" in earliest) == (True, True)


def test_a_corrected_goal_is_the_one_the_bot_quotes(practice, clinic):
    practice.owner.post(f"{PAGE}/goal", week="2027-01-04", steps="5,500", days=["tue", "sat"], confidence="8")
    assert practice.rows(weeks)[0].goal_steps == 5500
    assert "5,500 steps a day on Tue and Sat" in clinic.text(practice.phone, "what is my goal?")[0]


def test_a_bad_goal_is_refused_and_keeps_what_was_typed(practice):
    before, good = (
        goal(practice),
        {"week": "2027-01-04", "steps": "6000", "days": ["sun"], "location": "the mall"},
    )
    for change, cause in (
        ({"steps": "600000"}, "at most 50,000"),
        ({"steps": "6.000"}, "whole number"),
        ({"steps": ""}, "needs an amount"),
        ({"miles": "1.x"}, "such as 1.5"),
        ({"days": []}, "Tick the goal"),
        ({"day_count": "3"}, "not both"),
        ({"confidence": "11"}, "0 to 10"),
        ({"week": "2026-12-28"}, "A new week has opened"),
    ):
        response = practice.owner.post(f"{PAGE}/goal", **good | change)
        assert (response.status_code, cause in response.text, 'value="the mall"' in response.text) == (
            422,
            True,
            True,
        )
    assert goal(practice) == before


def test_a_cancelled_text_is_not_sent_that_day(practice, clinic):
    clinic.text(practice.phone, "no")
    due = practice.rows(timers, timers.c.cue == "check_in")[0].due_at
    assert "Midweek check-in" in practice.owner.read(PAGE)
    practice.owner.post(f"{PAGE}/cancel", cue="check_in")
    clinic.run_until(due + timedelta(hours=1))
    assert not [sent for sent in clinic.sent if sent.at >= due]


def test_discharge_needs_a_reason_and_cancels_every_text(practice, clinic):
    practice.owner.post(f"{PAGE}/text", body="Still waiting to go")
    assert practice.owner.post(f"{PAGE}/discharge", reason=" ").status_code == 422
    practice.owner.post(f"{PAGE}/discharge", reason="Moved away")
    seen = len(clinic.sent)
    clinic.run_until(clinic.now + timedelta(days=9))
    assert clinic.sent[seen:] == []
    assert "Moved away" in practice.owner.read(f"{PAGE}/summary")


def test_holds_pauses_ceilings_and_numbers_can_be_changed(practice, clinic):
    clinic.text(practice.phone, "my knee is swollen and hurts")
    practice.owner.post(f"{PAGE}/pause")
    assert {"End hold", "Resume coaching"} <= set(
        re.findall(r">([\w ]+)</button>", practice.owner.get(PAGE).text)
    )
    for action in ("end-hold", "resume", "ceiling", "phone"):
        practice.owner.post(f"{PAGE}/{action}", ceiling="6,000", phone="(312) 555-0150")
    row = practice.rows(patients)[0]
    assert (row.hold_since, row.pause, row.ceiling, row.phone) == (None, None, 6000, "+13125550150")
    assert "Google Health is not set up" in practice.owner.post(f"{PAGE}/tracker-link").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "steps.csv"),
        (b"colour,size\nred,3\n", "steps.csv"),
        (b"date,steps\n01/02/2026,4000\n", "Dates are written"),
        (b"id,date,steps\na,2027-01-01,4000\nb,2027-01-01,5000\n", "2 people"),
    ],
)
def test_an_unusable_activity_file_is_refused_by_its_own_name(office, content, cause):
    response = office.owner.post(f"{PAGE}/activity", files={"file": ("../steps.csv", content)})
    assert (response.status_code, cause in response.text, "/tmp" in response.text) == (422, True, False)
    assert not office.rows(activity_days)


def test_an_activity_file_fills_the_chart(office):
    table = b"Date;Steps\n01/01/2027;4000\n03/01/2027;6100\n"
    office.owner.post(f"{PAGE}/activity", files={"file": ("steps.csv", table)}, date_order="day-first")
    page = office.owner.read(PAGE)
    assert "2 days stored" in page
    assert "Sat Jan 2: unknown Sun Jan 3: 6,100 steps" in page


def test_the_chart_never_shows_an_unworn_or_missing_day_as_a_count():
    first = date(2027, 1, 4)
    seen = [
        Day({Unit.STEPS: 5000}),
        Day({Unit.STEPS: 40}),
        None,
        Day({Unit.STEPS: 5200}, is_self_reported=True),
    ]
    days = {first + timedelta(n): day for n, day in enumerate(seen) if day}
    chart = step_chart(days, [], today=first + timedelta(4), last=first + timedelta(4), length=5)
    assert [bar.count for bar in chart.bars] == ["tracked", "unknown", "unknown", "reported", "to-come"]
    assert [bar.steps for bar in chart.bars] == [5000, None, None, 5200, None]
