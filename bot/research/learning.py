"""What `stridecoach train` does with a clinic's own labels: its corrections, and a folder of transcripts."""

from collections.abc import Callable
from pathlib import Path

from bot.errors import UserError
from bot.language.dialogues import Dialogue, load_dialogues
from bot.language.trained import Lessons, forget_clinic_models, new_trial, put_in_use
from bot.research.conversations import corrected_sources, load
from bot.research.lessons import Exam, from_files, split
from bot.research.reports import Report
from bot.research.training import comparison, examine, safety_losses
from bot.settings import load_settings
from bot.store.database import DATABASE_FILE, open_database

_ALL_SET_ASIDE = (
    "Every correction so far is in a week that is set aside for testing. Correct another week too."
)
_ERASED = "What they learned from is no longer on record, so the standard models replace them."
_REFUSED = "The new triage is worse on safety, so the models in use are unchanged."


def learn(data: Path | None, show: Callable[[Report], None]) -> bool:
    """Says whether there was anything to learn. Unless it returns, the models in use are untouched."""
    in_files = from_files(_dialogues_in(data) if data else [])
    corrected, exams = _corrections()
    lessons = {name: [*in_files.get(name, ()), *corrected.get(name, ())] for name in {*in_files, *corrected}}
    if not any(lessons.values()):
        if exams:
            show(Report("set-aside", "Corrections", missing=[_ALL_SET_ASIDE]))
        if forget_clinic_models():
            show(Report("erased", "The clinic's models", missing=[_ERASED]))
        return False
    with new_trial(lessons) as trial:
        before, after = examine(trial, exams)
        for report in comparison(before, after):
            show(report)
        if losses := safety_losses(before, after):
            raise UserError("\n".join([_REFUSED, *losses, "Check the corrected flags, and train again."]))
        put_in_use(trial, data)
    return True


def _dialogues_in(folder: Path) -> list[Dialogue]:
    dialogues = [dialogue for dialogue in load_dialogues(folder) if dialogue]
    if not dialogues:
        raise UserError(
            f"{folder} holds no labelled transcripts. Name a folder of them with `stridecoach train --data`, "
            "or go back to the standard models with `stridecoach train --forget-data`."
        )
    return dialogues


def _corrections() -> tuple[Lessons, list[Exam]]:
    settings = load_settings()
    if not settings.database_url and not (settings.home / DATABASE_FILE).exists():
        return {}, []
    database = open_database(settings)
    try:
        with database.reading() as conn:
            return split(load(conn, source) for source in corrected_sources(conn))
    finally:
        database.close()
