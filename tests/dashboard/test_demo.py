import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from bot.simulator import demo_clinic
from bot.simulator.clinic import open_clinic
from bot.simulator.demo import Demo


@pytest.fixture
def demo(coach, host, monkeypatch):
    """The whole cast, but with a few days behind them and not two months."""
    monkeypatch.setattr(demo_clinic, "CAST", [(name, kind, 2) for name, kind, _ in demo_clinic.CAST])
    with open_clinic(coach, demo_clinic.opening_time(date(2027, 1, 9))) as clinic:
        demo = Demo(clinic, demo_clinic.fill(clinic))
        yield demo, host(demo.app("http://127.0.0.1"))


def test_a_visitor_texts_as_a_patient_and_moves_the_clock(demo, browse):
    demo, address = demo
    opened_at = demo.clinic.now

    def visit(page):
        page.goto(address)
        page.get_by_label("Log-in name").fill("demo")
        page.get_by_label("Password").fill(demo.password)
        page.keyboard.press("Enter")
        expect(page.locator(".queue > li").first).to_contain_text(re.compile("Bruno Sample.*emergency", re.S))
        expect(page.locator(".queue > li", has_text="Keiko Fiction")).to_contain_text("Losing heart")

        page.get_by_label("Text as", exact=True).select_option(label="Alma Example")
        page.get_by_role("button", name="Switch").click()
        page.get_by_label("Text as the patient").fill("I fainted and cannot breathe")
        page.keyboard.press("Enter")
        expect(page.locator("#demo-texts")).to_contain_text("911")
        page.get_by_role("link", name="Alma Example").click()
        page.get_by_label("Your text").fill("Calling you now")
        page.get_by_role("button", name="Send text").click()
        expect(page.locator("#demo-texts")).to_contain_text("Calling you now")

        page.get_by_role("link", name="Manage").click()
        page.get_by_label("Type ERASE").fill("ERASE")
        page.get_by_role("button", name="Erase").click()
        expect(page.get_by_text("29 enrolled")).to_be_visible()
        page.get_by_role("button", name="Next day").click()
        expect(page.locator("#demo-clock")).to_contain_text("Fri Jan 8", timeout=15_000)

    browse(visit)
    assert demo.clinic.now == opened_at + timedelta(days=1)
    assert all(re.fullmatch(r"\+1\d{3}55501\d\d", sent.phone) for sent in demo.clinic.sent)
