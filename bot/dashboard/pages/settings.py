"""Administration: the programme's settings and weather warnings."""

from datetime import timedelta

from starlette.responses import Response

from bot.coaching.goal import WEEKDAYS
from bot.coaching.programme import Danger, WeatherWarning
from bot.dashboard.routing import Access, Pages
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service.programme import SETTABLE, add_warning, end_warnings, set_values

LABELS = {
    "clinic": "Clinic's name in texts",
    "staff_hours": "Hours when staff reply",
    "emergency_number": "Emergency number",
    "crisis_number": "Crisis line",
    "weeks": "Weeks in a programme",
    "week_start": "Weeks start on",
    "first_text": "Earliest text",
    "last_text": "Latest text",
    "unprompted_a_day": "Most unprompted texts a day",
    "max_rise": "Largest rise in daily steps",
    "starter_steps": "Starting goal with no record",
    "min_confidence": "Confidence needed, 0 to 10",
}

pages = Pages(Access.ADMIN)


@pages.get("/admin/settings", audit=None)
def show_settings(visit: Visit) -> Response:
    labels = {name: LABELS.get(name, name) for name in SETTABLE}
    return visit.render("admin/settings.html", programme=visit.tx.programme, labels=labels, weekdays=WEEKDAYS)


@pages.post("/admin/settings", audit=None, form_on=show_settings, is_slow=True)
def save_settings(visit: Visit) -> Response:
    try:
        set_values(visit.site.service, visit.user.id, {n: visit.text(n) for n in SETTABLE if n in visit.form})
    except UserError as refusal:
        words = (f"'{LABELS[w.rstrip('.')]}'" if w.rstrip(".") in LABELS else w for w in str(refusal).split())
        raise UserError(" ".join(words)) from refusal
    return visit.done("Settings saved.")


@pages.post("/admin/warnings", audit=None, form_on=show_settings, is_slow=True)
def warn(visit: Visit) -> Response:
    first, last = visit.day("first", "The first day"), visit.day("last", "The last day")
    if not (first and last):
        raise UserError("Give the warning's first and last days.")
    danger = Danger.COLD if visit.text("danger") == Danger.COLD else Danger.HEAT
    add_warning(visit.site.service, visit.user.id, WeatherWarning(danger, first, last))
    return visit.done("Warning added.")


@pages.post("/admin/warnings/end", audit=None, form_on=show_settings, is_slow=True)
def stop_warning(visit: Visit) -> Response:
    end_warnings(visit.site.service, visit.user.id, visit.user.today - timedelta(1))
    return visit.done("Warnings ended.")
