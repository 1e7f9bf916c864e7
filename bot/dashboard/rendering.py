"""Templates, and how they write times and numbers. Everything is escaped unless a template says not."""

from datetime import date, datetime, timedelta
from pathlib import Path

import phonenumbers
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.clock import to_local
from bot.coaching.phrases import counted, goal_phrase, time_phrase
from bot.dashboard import wording
from bot.dashboard.sessions import new_token
from bot.sms.phones import HOME_REGION


def render(template: str, **context: object) -> str:
    return _environment.get_template(template).render(context)


def span(length: timedelta) -> str:
    minutes = int(length.total_seconds() // 60)
    if minutes < 60:
        return f"{minutes} min"
    return f"{minutes // 60} h" if minutes < 48 * 60 else counted(length.days, "day")


def ago(moment: datetime, now: datetime) -> str:
    return "just now" if now - moment < timedelta(minutes=1) else f"{span(now - moment)} ago"


def day(when: date, with_year: bool = False) -> str:
    return f"{when:%b} {when.day}, {when.year}" if with_year else f"{when:%a %b} {when.day}"


def local_time(moment: datetime, zone: str, with_year: bool = False) -> str:
    local = to_local(moment, zone)
    return f"{day(local, with_year)}, {time_phrase(local.time())}"


def phone(number: str) -> str:
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:  # a short code or a sender's name
        return number
    return phonenumbers.format_out_of_country_calling_number(parsed, HOME_REGION).removeprefix("1 ")


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals.update(words=wording, new_key=new_token)
_environment.filters.update(
    zip=zip,
    ago=ago,
    span=span,
    day=day,
    local=to_local,
    local_time=local_time,
    clock=time_phrase,
    phone=phone,
    counted=counted,
    goal=goal_phrase,
    number="{:,.0f}".format,
    percent="{:.0%}".format,
)
