"""Holds Rasa in a child process, so that it has a core to itself and cannot slow a webhook or triage.

The child is given turns and returns their outcomes. It has no database, so it can die at any moment.
"""

import atexit
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection
from typing import NoReturn

from bot.agent.exchange import Coach, Outcome, Task, Texts
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.language.encoder import Encoded, encode, encoded_elsewhere
from bot.server.logs import keep_logs_safe
from bot.server.tuning import tune_for_serving

HUNG_AFTER_SECONDS = 20  # so that another child can load, and answer, within `dialogue.LONGEST_TURN`
_CHILD_HAS_GONE = (EOFError, OSError)

log = logging.getLogger(__name__)


class CoachProcess(Coach):
    """The child begins to load at once. Use it from any thread, once it has `loaded`."""

    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._start()

    def loaded(self) -> Coach:
        self._pipe.recv()
        return self

    def respond(self, state: Coaching, situation: Situation, prompt: Texts | Cue) -> Outcome:
        return self.respond_to_each([(state, situation, prompt)])[0]

    def respond_to_each(self, tasks: Sequence[Task]) -> list[Outcome]:
        texts = (each.text for *_, prompt in tasks if isinstance(prompt, Texts) for each in prompt.new)
        # Triage has just encoded these texts, which is the dearest part of reading them.
        known = {text: encode(text) for text in texts}
        with self._one_at_a_time:
            try:
                outcomes = self._ask(tasks, known)
            except _CHILD_HAS_GONE:
                log.error("The dialogue's process has ended or hung. Starting another.")
                self._start()
                self.loaded()
                outcomes = self._ask(tasks, known)
        if outcomes is None:
            raise RuntimeError("The dialogue's process has logged why this turn failed.")
        return outcomes

    def _ask(self, tasks: Sequence[Task], known: Mapping[str, Encoded]) -> list[Outcome] | None:
        self._pipe.send((tasks, known))
        if not self._pipe.poll(HUNG_AFTER_SECONDS):
            self.process.kill()
            self._pipe.close()  # or a late answer could be taken for the next turn's
            raise TimeoutError
        outcomes: list[Outcome] | None = self._pipe.recv()
        return outcomes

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
            tasks, known = pipe.recv()
        except _CHILD_HAS_GONE:
            return
        pipe.send(_respond(coach, tasks, known))


def _load_coach() -> Coach:
    from bot.agent.coach import load_coach

    coach = load_coach()
    encode("")  # so that no patient waits for the encoder to load
    tune_for_serving()
    return coach


def _respond(coach: Coach, tasks: Sequence[Task], known: Mapping[str, Encoded]) -> list[Outcome] | None:
    try:
        with encoded_elsewhere(known):
            return coach.respond_to_each(tasks)
    except Exception:
        log.exception("The dialogue failed.")
        return None


def _end_with_parent() -> NoReturn:
    """Even if the parent was killed, and even if this process is loading or hung."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
