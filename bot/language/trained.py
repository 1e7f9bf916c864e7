"""Finds the trained heads: the clinic's own if it has trained some, else ones made from `nlu_data/`."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import joblib

from bot.cache import built

Model = TypeVar("Model")


def trained(name: str, sources: Iterable[Path], train: Callable[[], Model]) -> Model:
    """The model that `train` makes from `sources`, its data and code, trained now if it is not cached."""

    def build(path: Path) -> None:
        print(f"Training the {name} model...", file=sys.stderr)
        joblib.dump(train(), path)

    model: Model = joblib.load(built(f"{name}.joblib", sources, build))
    return model
