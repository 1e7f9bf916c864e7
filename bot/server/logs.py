"""Logs that hold no patient data: one JSON object a line, on standard error.

Our own log calls name only ids. Other libraries' words and every exception's message could quote a
patient, so of those we keep only where they came from.
"""

import json
import logging
import sys
import threading
import traceback
from datetime import datetime, timezone
from types import TracebackType


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        is_ours = record.name.startswith("bot.")
        entry: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if is_ours else f"Logged at {record.filename}:{record.lineno}.",
        }
        if record.exc_info and record.exc_info[1]:
            entry["errors"] = _chain(record.exc_info[1])
        return json.dumps(entry)


def keep_logs_safe() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)  # it warns of every skipped tick
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda failure: _log_uncaught(*failure[:3])


def _log_uncaught(
    _kind: type[BaseException], error: BaseException | None, _frames: TracebackType | None
) -> None:
    logging.getLogger(__name__).critical("An error was not handled.", exc_info=error)


def _chain(error: BaseException | None) -> list[dict[str, object]]:
    errors: list[dict[str, object]] = []
    while error and len(errors) < 5:
        frames = [
            f"{frame.f_code.co_filename}:{line}" for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        errors.append({"type": type(error).__name__, "frames": frames})
        error = error.__cause__ or error.__context__
    return errors
