"""In real Chromium."""

import pyotp
from playwright.sync_api import expect

from bot.store.tables import alerts, messages, patients

FAULTS = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3).map((c) => c / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return channels(colour)[3] === 0 ? behind(node.parentElement) : colour;
  };
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  for (const node of document.querySelectorAll("body *")) {
    const hasText = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    const ratio = light(getComputedStyle(node).color) / light(behind(node));
    if (hasText && Math.max(ratio, 1 / ratio) < 4.5) faults.push(`faint: ${node.outerHTML}`);
    if (node.labels && !node.labels.length && !node.ariaLabel && !node.ariaHidden && !node.textContent.trim())
      faults.push(`unnamed: ${node.outerHTML}`);
  }
  return faults;
}"""


def enter(page, office, browser):
    page.context.add_cookies(
        [{"name": office.site.cookie_name, "value": browser.token, "url": office.address}]
    )


def test_a_coachs_day(practice, clinic, browse):
    def day(page):
        def press(name):
            page.get_by_role("button", name=name).click()

        page.clock.install()
        page.goto(practice.address)
        page.get_by_label("Log-in name").fill("olive")
        page.get_by_label("Password").fill(practice.password)
        page.get_by_label("Authenticator code").fill(pyotp.TOTP(practice.secret).at(practice.clock()))
        page.keyboard.press("Enter")
        expect(page.get_by_text("All clear")).to_be_visible()
        page.wait_for_load_state()

        clinic.receive(practice.phone, "I have crushing chest pain")
        page.clock.fast_forward(10_000)
        expect(page).to_have_title("(1 urgent) Today · Stridecoach")
        press("Take")
        expect(page.get_by_text("Taken by you")).to_be_visible()

        press("Take over")
        expect(page.get_by_role("button", name="Hand back")).to_be_visible()
        page.wait_for_load_state()
        page.get_by_label("Your text").fill("This is Olive. I am calling you now.")
        expect(page.get_by_text("36 characters · 1 segment")).to_be_visible()
        page.get_by_role("button", name="Send text").dblclick()
        expect(page.locator(".from-staff")).to_contain_text("Olive Owner")

        page.get_by_text("Correct the goal").click()
        page.get_by_label("Steps", exact=True).fill("300000")
        page.get_by_label("Fri", exact=True).uncheck()
        press("Save goal")
        expect(page.locator("#form-error")).to_contain_text("at most 50,000")
        page.get_by_label("Steps", exact=True).fill("3000")
        press("Save goal")
        expect(page.locator(".value")).to_have_text(
            ["3,000 steps a day", "Walk", "Mon, Wed", "Confidence 9/10"]
        )

        page.get_by_label("What was done").fill("Seen in the ER")
        clinic.receive(practice.phone, "my knee is swollen and hurts")
        page.wait_for_load_state()
        page.clock.fast_forward(10_000)
        expect(page.get_by_label("Alert: Health concern")).to_be_visible()
        for name in ("Resolve", "Resume coaching", "Hand back"):
            press(name)
        expect(page.get_by_text("Active", exact=True)).to_be_visible()

        page.get_by_role("link", name="Patients").click()
        page.get_by_role("link", name="Enrol patients").click()
        page.get_by_label("Name").fill("Nia Newcomer")
        page.get_by_label("Mobile number").fill("312 555 0160")
        press("Enrol")
        expect(page.get_by_role("heading", name="Nia Newcomer")).to_be_visible()

    browse(day)
    clinic.catch_up()
    assert len(practice.rows(messages, messages.c.author == "staff")) == 1
    assert practice.rows(alerts)[0].resolution == "Seen in the ER"
    assert practice.rows(patients)[0].state.goal.first.steps == 3000
    assert "Reply YES" in next(sent.text for sent in clinic.sent if sent.phone == "+13125550160")


def test_every_page_fits_a_phone_and_is_legible_and_labelled(practice, clinic, browse):
    clinic.text(practice.phone, "I have crushing chest pain " + "x" * 200)

    def look(page):
        enter(page, practice, practice.admin)
        patient = [f"/patients/1{part}" for part in ("", "/manage", "/summary")]
        admin = [f"/admin{part}" for part in ("", "/staff/2", "/rota", "/settings", "/audit")]
        for path in ("/log-in", "/", "/patients", "/patients/new", "/programme", *patient, *admin):
            page.goto(practice.address + path)
            assert page.evaluate(FAULTS) == [], path

    browse(look, viewport={"width": 390, "height": 844})


def test_the_keyboard_reaches_an_alert_and_an_idle_screen_clears_itself(practice, clinic, browse):
    clinic.text(practice.phone, "I have crushing chest pain")

    def use_keys(page):
        enter(page, practice, practice.owner)
        page.clock.install()
        page.goto(practice.address)
        for key in ("Tab", "Enter", *["Tab"] * 10):
            page.keyboard.press(key)
        expect(page.get_by_role("button", name="Take")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_text("Taken by you")).to_be_visible()
        page.wait_for_load_state()
        practice.clock.move(minutes=31)
        page.clock.fast_forward(10_000)
        expect(page.get_by_role("heading", name="Log in")).to_be_visible()

    browse(use_keys)


def test_the_summary_prints_on_one_page(practice, browse):
    def print_it(page):
        enter(page, practice, practice.owner)
        page.goto(f"{practice.address}/patients/1/summary")
        assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1

    browse(print_it)
