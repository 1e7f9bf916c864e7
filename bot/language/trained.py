"""Finds the trained heads: the clinic's own if it has trained some, else ones made from `nlu_data/`."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import joblib

from bot.cache import built, fingerprint
from bot.errors import UserError
from bot.language.dialogues import Dialogue, dialogue_files, load_dialogues
from bot.paths import home_folder

Model = TypeVar("Model")


def trained(name: str, sources: Iterable[Path], train: Callable[[], Model]) -> Model:
    """The model that `train` makes from `sources`, its data and code, trained now if it is not cached."""
    model: Model = joblib.load(built(f"{name}.joblib", sources, _builder(name, train)))
    return model


def trained_for_clinic(
    name: str, sources: Iterable[Path], train: Callable[[Sequence[Dialogue]], Model]
) -> Model:
    """As `trained`, but `train` is also given the clinic's dialogues, once `use_clinic_data` has named some.

    Such a model holds patients' words, so it is kept in the clinic's home folder, never in the shared cache.
    """
    data = clinic_data()
    if data is None:
        return trained(name, sources, lambda: train(()))
    build = _builder(name, lambda: train(_clinic_dialogues(data)))
    model: Model = joblib.load(built(f"{name}.joblib", sources, build, _clinic_folder()))
    return model


def clinic_data() -> Path | None:
    """The folder that the clinic's models learned from. An upgrade trains them on it again."""
    record = _record()
    return Path(record["folder"]) if record else None


def use_clinic_data(folder: Path) -> list[Dialogue]:
    """Checks the folder's dialogues, then drops any models that were made from other ones."""
    dialogues = _clinic_dialogues(folder)
    record = {"folder": str(folder.resolve()), "fingerprint": fingerprint(dialogue_files(folder))}
    if record != _record():
        forget_clinic_data()
        home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _clinic_folder().mkdir(mode=0o700)
        _record_file().write_text(json.dumps(record), encoding="utf-8")
    return dialogues


def forget_clinic_data() -> None:
    if _clinic_folder().exists():
        shutil.rmtree(_clinic_folder())


def _clinic_dialogues(folder: Path) -> list[Dialogue]:
    dialogues = [dialogue for dialogue in load_dialogues(folder) if dialogue]
    if not dialogues:
        raise UserError(
            f"{folder} holds no labelled transcripts. Name a folder of them with `stridecoach train --data`, "
            "or go back to the standard models with `stridecoach train --forget-data`."
        )
    return dialogues


def _builder(name: str, train: Callable[[], Any]) -> Callable[[Path], None]:
    def build(path: Path) -> None:
        print(f"Training the {name} model...", file=sys.stderr)
        joblib.dump(train(), path)

    return build


def _record() -> dict[str, str] | None:
    return json.loads(_record_file().read_text(encoding="utf-8")) if _record_file().exists() else None


def _record_file() -> Path:
    return _clinic_folder() / "data.json"


def _clinic_folder() -> Path:
    return home_folder() / "clinic-models"
