"""Where the Rasa project's files and the trained models are, in a checkout or an installed wheel."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent
_IN_WHEEL = PACKAGE / "rasa_project"
PROJECT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent

CONFIG = PROJECT / "config.yml"
DOMAIN = PROJECT / "domain.yml"
NLU_DATA = PROJECT / "nlu_data"


def cache_folder() -> Path:
    """Holds what can be rebuilt from the project's files, and never a patient's data."""
    if chosen := os.environ.get("STRIDECOACH_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stridecoach"


def home_folder() -> Path:
    """Holds the clinic's own data: the SQLite file, the key, and any model trained on its texts."""
    return Path(os.environ.get("STRIDECOACH_HOME") or Path.home() / ".stridecoach").expanduser()
