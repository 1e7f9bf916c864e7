"""Trains the Rasa model, once for each version of the project's files."""

import contextlib
import io
import os
import sys
import tempfile
from pathlib import Path

from bot.cache import built
from bot.paths import CONFIG, DOMAIN, NLU_DATA


def trained_model() -> Path:
    return built("rasa.tar.gz", [CONFIG, DOMAIN, NLU_DATA / "rules.yml"], _train)


def _train(path: Path) -> None:
    print("Training the dialogue model...", file=sys.stderr)
    import bot.agent.quiet  # noqa: F401, I001
    from rasa.model_training import train

    # Rasa prints its progress on standard output, which `chat --json` keeps for JSON.
    with (
        tempfile.TemporaryDirectory(dir=path.parent) as folder,
        contextlib.redirect_stdout(io.StringIO()) as said,
    ):
        os.environ.update(RASA_CACHE_DIRECTORY=folder, RASA_MAX_CACHE_SIZE="0")
        result = train(
            str(DOMAIN), str(CONFIG), [str(NLU_DATA / "rules.yml"), str(NLU_DATA / "texts")], output=folder
        )
        if not result.model:
            raise RuntimeError(f"Rasa could not train the dialogue model: {said.getvalue()}")
        Path(result.model).replace(path)
