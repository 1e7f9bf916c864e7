"""Texting the coach from a terminal, or from another program."""

import json
import random
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

import msgspec
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.errors import UserError
from bot.simulator import steps
from bot.simulator.session import Session

USUAL_STEPS = 4500
COMMANDS = """\
Type as the patient would. These move the simulation:
  /next         go on to the coach's next text
  /wait 36h     move the clock by minutes (m), hours (h) or days (d)
  /walked 6200  set today's steps; other days fill themselves
  /goal         show the goal as it is stored
  /resume       act as staff: end a pause and a health hold
  /quit"""
_LOOK_AHEAD = 14 * 24  # hours


def answer_lines(session: Session, lines: Iterable[bytes]) -> Iterator[str]:
    """One line of JSON for each step."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            yield json.dumps(session.take(steps.parse_step(msgspec.json.decode(line))))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise UserError(f"Line {number} is not JSON: {error}.") from error
        except UserError as error:
            raise UserError(f"Line {number}: {error}") from error


class Terminal:
    """A conversation in which the patient's tracker syncs each day as it ends."""

    def __init__(self, session: Session, console: Console) -> None:
        self._session = session
        self._console = console
        self._random = random.Random(0)
        self._walked: set[date] = set()
        self._last: dict[str, Any] = {}

    def run(self, today: date) -> None:
        monday = datetime.combine(today - timedelta(today.weekday()), time(10))
        history: list[int | None] = [self._a_days_steps() for _ in range(14)]
        self._note(COMMANDS)
        self._note(f"\nYour tracker shows about {USUAL_STEPS:,} steps a day.\n")
        self._take(steps.Start(monday.isoformat(), steps=history))
        while (line := self._ask()) not in (None, "/quit"):
            try:
                self._obey(line or "")
            except UserError as error:
                self._note(str(error))

    def _ask(self) -> str | None:
        try:
            return self._console.input(f"[dim]{self._session.now:%a %H:%M}[/] [bold]You:[/] ").strip()
        except (EOFError, KeyboardInterrupt):
            return None

    def _obey(self, line: str) -> None:
        match line.split():
            case []:
                pass
            case ["/next"]:
                if not any(self._pass(timedelta(hours=1)) for _ in range(_LOOK_AHEAD)):
                    self._note("Two weeks pass with no text.")
            case ["/wait", *span]:
                self._pass(steps.Wait("".join(span)).span)
            case ["/walked", count] if count.replace(",", "").isdecimal():
                today = self._session.now.date()
                self._take(steps.parse_step({"walked": {today: int(count.replace(",", ""))}}))
                self._walked.add(today)
            case ["/goal"]:
                stated = (
                    f"{name} {json.dumps(value)}"
                    for name, value in (self._last["goal"] or {}).items()
                    if value
                )
                self._note(", ".join(stated).replace('"', "") or "There is no goal yet.")
            case ["/resume"]:
                self._take(steps.Staff("end_hold"))
                self._take(steps.Staff("resume"))
            case _ if line.startswith("/"):
                self._note(COMMANDS)
            case _:
                if not self._take(steps.parse_step({"text": line})):
                    self._note("No reply. /next goes on to the coach's next text.")

    def _pass(self, span: timedelta) -> bool:
        has_sent = False
        while span > timedelta():
            today = self._session.now.date()
            part = min(span, datetime.combine(today + timedelta(1), time.min) - self._session.now)
            has_sent |= self._take(steps.Wait(f"{part / timedelta(minutes=1):f}m"))
            if self._session.now.date() > today and today not in self._walked:
                self._take(steps.Walked({today: self._a_days_steps()}))
            span -= part
        return has_sent

    def _take(self, step: steps.Step) -> bool:
        self._last = self._session.take(step)
        for sent in self._last["sent"]:
            stamp = f"{datetime.fromisoformat(sent['at']):%a %H:%M} "
            self._console.print(Text.assemble((stamp, "dim"), ("Coach:", "bold green")))
            self._console.print(Padding(Text(sent["text"], "green"), (0, 0, 1, 2), expand=False))
        if self._last["alerts"]:
            self._note(f"Staff are alerted: {', '.join(self._last['alerts'])}.")
        return bool(self._last["sent"])

    def _note(self, words: str) -> None:
        self._console.print(Text(words, "dim"))

    def _a_days_steps(self) -> int:
        return round(self._random.gauss(USUAL_STEPS, USUAL_STEPS / 6))
