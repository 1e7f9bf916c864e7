"""Trains the Rasa model, once for each version of the project's files."""

import io
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from multiprocessing import get_context
from pathlib import Path

from bot.cache import built
from bot.paths import CONFIG, DOMAIN, NLU_DATA

RULES = NLU_DATA / "rules.yml"


def trained_model() -> Path:
    return built("rasa.tar.gz", [CONFIG, DOMAIN, RULES], _train_apart)


def _train_apart(path: Path) -> None:
    """Training loads TensorFlow, which this process would otherwise hold until it ends."""
    trainer = get_context("spawn").Process(target=_train, args=(path,))
    trainer.start()
    trainer.join()
    if trainer.exitcode:
        raise RuntimeError("The dialogue model could not be trained, for the reason printed above.")


def _train(path: Path) -> None:
    print("Training the dialogue model...", file=sys.stderr)
    import bot.agent.quiet  # noqa: F401, I001
    from rasa.model_training import train

    # Rasa prints as it goes, and `chat --json` keeps standard output for JSON.
    printed = io.StringIO()
    with (
        tempfile.TemporaryDirectory(dir=path.parent) as folder,
        redirect_stdout(printed),
        redirect_stderr(printed),
    ):
        os.environ.update(RASA_CACHE_DIRECTORY=folder, RASA_MAX_CACHE_SIZE="0")
        result = train(str(DOMAIN), str(CONFIG), [str(RULES), str(NLU_DATA / "texts")], output=folder)
        if not result.model:
            raise RuntimeError(f"Rasa could not train the dialogue model: {printed.getvalue()}")
        Path(result.model).replace(path)
