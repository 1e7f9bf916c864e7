"""Lets simulated patients live through a programme, in a simulated clinic, on the real code path."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from functools import partial
from itertools import count

from bot.clock import to_local, to_moment
from bot.coaching.state import Coaching
from bot.service import staff
from bot.service.enrolment import Enrolment
from bot.simulator.clinic import Clinic
from bot.simulator.personas import Persona
from bot.store.patients import load_with_state

HISTORY_DAYS = 14
HOLD_ENDED_AFTER = timedelta(days=6)
WAKES_AT = time(6, 30)


@dataclass(frozen=True)
class Exchange:
    """One text, and where the coaching stood once it had been dealt with."""

    at: datetime  # on the patient's own clock
    text: str
    is_patients: bool
    is_reply: bool
    state: Coaching
    means: int | None
    is_held: bool


@dataclass
class Resident:
    persona: Persona
    enrolment: Enrolment
    patient_id: int
    log: list[Exchange] = field(default_factory=list)


class Population:
    def __init__(self, clinic: Clinic) -> None:
        self.residents: dict[int, Resident] = {}
        self._clinic = clinic
        self._coming: list[tuple[datetime, int, Callable[[], None]]] = []
        self._order = count()
        self._seen = len(clinic.sent)

    def add(self, persona: Persona, enrolment: Enrolment) -> Resident:
        """Enrols them now, with two weeks of steps behind them."""
        resident = Resident(persona, enrolment, self._clinic.enrol(enrolment))
        self.residents[resident.patient_id] = resident
        today = self._local(resident).date()
        days = (today - timedelta(back) for back in range(HISTORY_DAYS, 0, -1))
        if history := {day: steps for day in days if (steps := persona.walk(day, None))}:
            self._clinic.sync(resident.patient_id, history)
        self._sleep(resident)
        return resident

    def run_until(self, end: datetime) -> None:
        clinic = self._clinic
        while True:
            while self._coming and self._coming[0][0] <= clinic.now:
                heapq.heappop(self._coming)[2]()
            clinic.catch_up()
            self._read_texts()
            if clinic.now >= end:
                return
            clinic.now = min(end, clinic.next_due() or end, self._coming[0][0] if self._coming else end)

    def _sleep(self, resident: Resident) -> None:
        morning = datetime.combine(self._local(resident).date() + timedelta(1), WAKES_AT)
        self._later(to_moment(morning, resident.enrolment.timezone) - self._clinic.now, self._wake, resident)

    def _wake(self, resident: Resident) -> None:
        persona, state = resident.persona, self._state(resident)
        if state.is_finished:
            return
        yesterday = self._local(resident).date() - timedelta(1)
        if steps := persona.walk(yesterday, state):
            self._clinic.sync(resident.patient_id, {yesterday: steps})
        self._later(timedelta(minutes=persona.random.randrange(120, 780)), self._remark, resident)
        self._sleep(resident)

    def _remark(self, resident: Resident) -> None:
        state = self._state(resident)
        if not state.question:
            self._text(resident, resident.persona.remark(state))

    def _answer(self, resident: Resident, texts_seen: int) -> None:
        """They answer only the latest text."""
        if len(resident.log) == texts_seen:
            self._text(resident, resident.persona.answer(self._state(resident)))

    def _text(self, resident: Resident, words: str | None) -> None:
        if not words:
            return
        self._clinic.catch_up()
        self._read_texts()
        was_held = self._is_held(resident)
        self._clinic.text(resident.enrolment.phone, words)
        self._note(resident, words, is_patients=True)
        self._read_texts(replying_to=resident)
        if self._is_held(resident) and not was_held:
            self._later(HOLD_ENDED_AFTER, self._end_hold, resident)

    def _read_texts(self, replying_to: Resident | None = None) -> None:
        new, self._seen = self._clinic.sent[self._seen :], len(self._clinic.sent)
        for sent in new:
            if resident := self.residents.get(sent.patient_id or 0):
                self._note(resident, sent.text, is_reply=resident is replying_to)
                persona = resident.persona
                wait = timedelta(minutes=persona.random.randint(*persona.kind.minutes_to_answer))
                self._later(wait, self._answer, resident, len(resident.log))

    def _end_hold(self, resident: Resident) -> None:
        """The one thing that the simulated staff do."""
        if self._is_held(resident):
            with self._clinic.service.writing() as tx:
                staff.end_hold(tx, None, resident.patient_id)

    def _note(
        self, resident: Resident, text: str, *, is_patients: bool = False, is_reply: bool = False
    ) -> None:
        at, state, is_held = self._local(resident), self._state(resident), self._is_held(resident)
        resident.log.append(Exchange(at, text, is_patients, is_reply, state, resident.persona.means, is_held))

    def _later(self, wait: timedelta, do: Callable[..., None], *given: object) -> None:
        event: Callable[[], None] = partial(do, *given)
        heapq.heappush(self._coming, (self._clinic.now + wait, next(self._order), event))

    def _local(self, resident: Resident) -> datetime:
        return to_local(self._clinic.now, resident.enrolment.timezone)

    def _state(self, resident: Resident) -> Coaching:
        with self._clinic.service.reading() as tx:
            return load_with_state(tx.conn, resident.patient_id)[2]

    def _is_held(self, resident: Resident) -> bool:
        with self._clinic.service.reading() as tx:
            return load_with_state(tx.conn, resident.patient_id)[0].hold is not None
