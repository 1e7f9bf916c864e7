"""One patient: the conversation beside their goal and steps, and what a coach does there."""

import hmac
from collections.abc import Callable

from sqlalchemy import insert
from starlette.responses import PlainTextResponse, Response

from bot.coaching.goal import WEEKDAYS, Goal, Unit
from bot.coaching.phrases import counted
from bot.coaching.state import Cue
from bot.dashboard.goal_form import corrected_goal
from bot.dashboard.queries.activation import activations_of
from bot.dashboard.queries.conversation import conversation
from bot.dashboard.queries.patient import load_profile
from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service import staff
from bot.service.cases import load_case
from bot.service.context import Transaction
from bot.sms.segments import MAX_TEXT_LENGTH, count_segments, is_gsm7
from bot.store.patients import lock_patient
from bot.store.tables import notes
from bot.store.tables.dashboard import CallOutcome

PATIENT = "/patients/{patient_id:int}"
MAX_NOTE_LENGTH = 5000

pages = Pages()


@pages.get(PATIENT, audit="viewed patient")
def show_patient(visit: Visit) -> Response:
    texts = conversation(visit.tx.conn, visit.patient_id, visit.number("text"))
    profile = load_profile(visit.tx, visit.patient_id)
    goal = profile.case.state.goal or Goal()
    return visit.render(
        "patient/page.html",
        activations=activations_of(visit.tx, profile.case.patient, (b.message.id for b in texts.bubbles)),
        profile=profile,
        texts=texts,
        goal=goal,
        weekdays=WEEKDAYS,
        units=list(Unit),
    )


@pages.get(f"{PATIENT}/summary", audit="viewed summary")
def show_summary(visit: Visit) -> Response:
    profile = load_profile(visit.tx, visit.patient_id)
    return visit.render("patient/summary.html", profile=profile, clinic=visit.tx.programme.clinic)


@pages.post(f"{PATIENT}/text", audit=None, form_on=show_patient)
def send_text(visit: Visit) -> Response:
    body, form_key = visit.text("body"), visit.text("key")
    # With the words in it, a form that is sent again with other words is not taken for a double click.
    key = (
        hmac.digest(visit.token.encode(), f"{form_key} {body}".encode(), "sha256").hex() if form_key else None
    )
    staff.send_text(visit.tx, visit.user.id, visit.patient_id, body, key)
    return visit.done("Your text is on its way.", f"/patients/{visit.patient_id}")


@pages.post("/segments", audit=None, is_slow=True)
def count_text(visit: Visit) -> Response:
    body = visit.text("body").replace("\r\n", "\n")
    if len(body) > MAX_TEXT_LENGTH:
        return PlainTextResponse(f"Too long by {counted(len(body) - MAX_TEXT_LENGTH, 'character')}")
    size = f"{counted(len(body), 'character')} · {counted(count_segments(body) if body else 0, 'segment')}"
    return PlainTextResponse(size + ("" if is_gsm7(body) else " (emoji and curly quotes cost more)"))


@pages.post(f"{PATIENT}/goal", audit=None, form_on=show_patient)
def correct_goal(visit: Visit) -> Response:
    lock_patient(visit.tx.conn, visit.patient_id)
    state = load_case(visit.tx, visit.patient_id).state
    if not state.week or state.week.is_closed:
        raise UserError("No week is open, so there is no goal to correct.")
    if visit.day("week") != state.week.first:
        raise UserError("A new week has opened since you loaded this page. Check the goal and save it again.")
    staff.correct_goal(visit.tx, visit.user.id, visit.patient_id, corrected_goal(visit, state.goal or Goal()))
    return visit.done("Goal corrected. The patient has not been texted about it.")


@pages.post(f"{PATIENT}/cancel", audit=None, form_on=show_patient)
def cancel_text(visit: Visit) -> Response:
    cue = next((cue for cue in Cue if cue == visit.text("cue") and cue.always_sends), None)
    if not cue:
        raise UserError("That text is no longer planned.")
    staff.cancel_timer(visit.tx, visit.user.id, visit.patient_id, cue)
    return visit.done("That text will not be sent that day.")


@pages.post(f"{PATIENT}/notes", audit="added note", form_on=show_patient)
def add_note(visit: Visit) -> Response:
    body, call = visit.text("note"), next((call for call in CallOutcome if call == visit.text("call")), None)
    if len(body) > MAX_NOTE_LENGTH or not (body or call):
        raise UserError(f"A note must have from 1 to {MAX_NOTE_LENGTH:,} characters.")
    about = {"patient_id": visit.patient_id, "staff_id": visit.user.id, "written_at": visit.tx.now}
    visit.tx.conn.execute(insert(notes).values(call=call, body=body, **about))
    return visit.done("Call logged." if call else "Note saved.")


def _one_click(name: str, action: Callable[[Transaction, int, int], object], notice: str) -> None:
    def act(visit: Visit) -> Response:
        action(visit.tx, visit.user.id, visit.patient_id)
        return visit.done(notice)

    pages.post(f"{PATIENT}/{name}", audit=None, form_on=show_patient)(act)


_one_click("take-over", staff.take_over, "You have the conversation. The bot is silent.")
_one_click("hand-back", staff.hand_back, "Handed back to the bot.")
_one_click("pause", staff.pause, "Coaching is paused.")
_one_click("resume", staff.resume, "Coaching has resumed.")
_one_click("end-hold", staff.end_hold, "The health hold has ended.")
_one_click("consent", staff.record_consent, "Consent recorded.")
_one_click("screening", staff.record_screening, "Screening recorded.")
