"""Imports Rasa so that it reports nothing to its makers, logs nothing about a patient, and loads quickly.

Import this before any other module that imports Rasa.
"""

import importlib
import logging
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

# Rasa imports these at once, but calls them only to train a neural network. With the TensorFlow that they
# bring, they were two thirds of our start-up time and memory.
_ONLY_FOR_TRAINING = (
    "rasa.utils.tensorflow.callback",
    "rasa.utils.tensorflow.data_generator",
    "sklearn.model_selection",
)


class _Postponed(ModuleType):
    """Stands in for a module, which is imported when something taken from it is first called."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *args, **options: getattr(importlib.import_module(self.__name__), name)(
            *args, **options
        )


@contextmanager
def _postponing(names: tuple[str, ...]) -> Iterator[None]:
    stand_ins = {name: _Postponed(name) for name in names if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


os.environ.update(
    RASA_TELEMETRY_ENABLED="false", TF_CPP_MIN_LOG_LEVEL="3", SQLALCHEMY_SILENCE_UBER_WARNING="1"
)

with warnings.catch_warnings(record=True), _postponing(_ONLY_FOR_TRAINING):
    import rasa.core.agent  # noqa: F401
    import structlog

# Rasa's debug events hold message text, and structlog prints every level unless told otherwise.
if not structlog.is_configured():
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
logging.getLogger("rasa").setLevel(logging.ERROR)
warnings.filterwarnings("ignore", module="rasa")
warnings.filterwarnings("ignore", message=".*pkg_resources.*")
