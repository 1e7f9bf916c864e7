"""Finds the trained heads: the clinic's own if it has put some in use, else ones made from `nlu_data/`."""

import json
import logging
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import joblib
from filelock import FileLock

from bot.cache import built, fingerprint
from bot.language.dialogues import Dialogue
from bot.paths import home_folder

Model = TypeVar("Model")
Lessons = Mapping[str, Sequence[Dialogue]]  # the clinic's labelled texts, under the name of each model

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trial:
    """Models that are built aside, so that they can be judged before any patient meets them."""

    folder: Path
    lessons: Lessons


_trial: Trial | None = None


def trained(name: str, sources: Iterable[Path], train: Callable[[], Model]) -> Model:
    """The model that `train` makes from `sources`, its data and code, trained now if it is not cached."""
    model: Model = joblib.load(built(f"{name}.joblib", sources, _builder(name, train)))
    return model


def trained_for_clinic(
    name: str, sources: Iterable[Path], train: Callable[[Sequence[Dialogue]], Model]
) -> Model:
    """As `trained`, unless the clinic has its own, for which `train` is also given the clinic's dialogues.

    Such a model holds patients' words, so it is kept in the clinic's home folder, never in the shared cache.
    """
    sources = list(sources)
    if _trial is None:
        own = _in_use(name, sources)
    elif dialogues := _trial.lessons.get(name):
        own = built(f"{name}.joblib", sources, _builder(name, lambda: train(dialogues)), _trial.folder)
    else:
        own = None
    return joblib.load(own) if own else trained(name, sources, lambda: train(()))


@contextmanager
def new_trial(lessons: Lessons) -> Iterator[Trial]:
    """However it ends, only the models then in use are left on disk."""
    home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{_clinic_folder()}.lock"):
        _clinic_folder().mkdir(mode=0o700, exist_ok=True)
        try:
            yield Trial(Path(tempfile.mkdtemp(dir=_clinic_folder())), lessons)
        finally:
            for folder in _clinic_folder().iterdir():
                if folder.is_dir() and folder.name != _record().get("models"):
                    shutil.rmtree(folder)


def enter_trial(trial: Trial | None) -> None:
    """Makes this process load the trial's models. Call it in a new process, before any is loaded."""
    global _trial
    _trial = trial


def put_in_use(trial: Trial, data: Path | None) -> None:
    """All of the trial's models at once, or none. `data` is the folder of transcripts that they learned."""
    partial = _record_file().with_suffix(".partial")
    record = {"models": trial.folder.name, "data": str(data.resolve()) if data else None}
    partial.write_text(json.dumps(record), encoding="utf-8")
    partial.replace(_record_file())


def clinic_data() -> Path | None:
    data = _record().get("data")
    return Path(data) if data else None


def forget_clinic_models() -> bool:
    """Says whether there were any."""
    if not _record():
        return False
    with new_trial({}):
        _record_file().unlink(missing_ok=True)
    return True


def _in_use(name: str, sources: Sequence[Path]) -> Path | None:
    models = _record().get("models")
    for path in (_clinic_folder() / models).glob(f"*-{name}.joblib") if models else ():
        if path.name.startswith(fingerprint(sources)):
            return path
        # Training it again here would put it in use unjudged.
        log.warning(
            "The clinic's %s model predates an upgrade. Run `stridecoach train` to use it again.", name
        )
    return None


def _builder(name: str, train: Callable[[], Any]) -> Callable[[Path], None]:
    def build(path: Path) -> None:
        print(f"Training the {name} model...", file=sys.stderr)
        joblib.dump(train(), path)

    return build


def _record() -> dict[str, str]:
    return json.loads(_record_file().read_text(encoding="utf-8")) if _record_file().exists() else {}


def _record_file() -> Path:
    return _clinic_folder() / "in-use.json"


def _clinic_folder() -> Path:
    return home_folder() / "clinic-models"
