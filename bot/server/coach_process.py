"""Holds Rasa in a child process, so that it has a core to itself and cannot slow a webhook or triage.

The child is given one turn and returns its outcome. It has no database, so it can die at any moment.
"""

import atexit
import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from multiprocessing.connection import Connection
from typing import NoReturn

from threadpoolctl import threadpool_limits

from bot.agent.exchange import Coach, Outcome, Texts
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.language.encoder import Encoded, encode, encoded_elsewhere
from bot.server.logs import keep_logs_safe

HUNG_AFTER_SECONDS = 20  # so that another child can load, and answer, within `dialogue.LONGEST_TURN`
_CHILD_HAS_GONE = (EOFError, OSError)

log = logging.getLogger(__name__)


class CoachProcess:
    """The child begins to load at once. Use it from any thread, once it has `loaded`."""

    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._start()

    def loaded(self) -> Coach:
        self._pipe.recv()
        return self

    def respond(self, state: Coaching, situation: Situation, prompt: Texts | Cue) -> Outcome:
        # Triage has just encoded these texts, which is the dearest part of reading them.
        known = {each.text: encode(each.text) for each in prompt.new} if isinstance(prompt, Texts) else {}
        with self._one_at_a_time:
            try:
                outcome = self._ask(state, situation, prompt, known)
            except _CHILD_HAS_GONE:
                log.error("The dialogue's process has ended or hung. Starting another.")
                self._start()
                self.loaded()
                outcome = self._ask(state, situation, prompt, known)
        if outcome is None:
            raise RuntimeError("The dialogue's process has logged why this turn failed.")
        return outcome

    def _ask(self, *turn: object) -> Outcome | None:
        self._pipe.send(turn)
        if not self._pipe.poll(HUNG_AFTER_SECONDS):
            self.process.kill()
            self._pipe.close()  # or a late answer could be taken for the next turn's
            raise TimeoutError
        outcome: Outcome | None = self._pipe.recv()
        return outcome

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve_turns, args=(theirs,), name="dialogue")
        self.process.start()
        atexit.register(self.process.kill)  # or an exit by an error would wait for it
        theirs.close()


def _serve_turns(pipe: Connection) -> None:
    keep_logs_safe()
    for number in (signal.SIGTERM, signal.SIGINT):  # the parent may have a turn to finish first
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    coach = _load_coach()
    pipe.send("ready")
    while True:
        try:
            turn = pipe.recv()
        except _CHILD_HAS_GONE:
            return
        pipe.send(_respond(coach, *turn))


def _load_coach() -> Coach:
    from bot.agent.coach import load_coach

    coach = load_coach()
    encode("")  # so that no patient waits for the encoder to load
    threadpool_limits(1)
    gc.freeze()  # or each full collection would walk all of Rasa, in the middle of a turn
    return coach


def _respond(
    coach: Coach, state: Coaching, situation: Situation, prompt: Texts | Cue, known: Mapping[str, Encoded]
) -> Outcome | None:
    try:
        with encoded_elsewhere(known):
            return coach.respond(state, situation, prompt)
    except Exception:
        log.exception("The dialogue failed for patient %d.", situation.patient_number)
        return None


def _end_with_parent() -> NoReturn:
    """Even if the parent was killed, and even if this process is loading or hung."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
