"""Rasa as its manual deploys it: the default pipeline and policies, an action server, SQL and REST."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiohttp
import yaml

from benchmarks.speed import scripts
from benchmarks.speed.load import Bot, Say
from benchmarks.speed.processes import free_port, started
from bot.cache import built

PROJECT = Path(__file__).with_name("stock_bot")
EXAMPLES = 40  # of each intent
_ENVIRONMENT = {**os.environ, "RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}


@contextmanager
def serving_stock() -> Iterator[Bot]:
    model, port, action_port = trained_model(), free_port(), free_port()
    url, action_url = f"http://127.0.0.1:{port}", f"http://127.0.0.1:{action_port}"

    @asynccontextmanager
    async def connect() -> AsyncIterator[Say]:
        async def say(phone: str, text: str) -> str:
            async with session.post(
                "/webhooks/rest/webhook", json={"sender": phone, "message": text}
            ) as sent:
                return " ".join(reply["text"] for reply in await sent.json())

        async with aiohttp.ClientSession(url, raise_for_status=True) as session:
            yield say

    with _project_copy() as folder:
        endpoints = {
            "action_endpoint": {"url": f"{action_url}/webhook"},
            "tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(folder / "trackers.db")},
        }
        (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
        (folder / "credentials.yml").write_text("rest:\n")
        actions = ["rasa_sdk", "--actions", "actions", "--port", str(action_port)]
        rasa = ["rasa", "run", "--model", str(model), "--interface", "127.0.0.1", "--port", str(port)]
        with (
            started(actions, folder, _ENVIRONMENT, f"{action_url}/health"),
            started(rasa, folder, _ENVIRONMENT, url) as server,
        ):
            yield Bot(server, connect)


def trained_model() -> Path:
    return built("stock-rasa.tar.gz", [PROJECT, Path(__file__), Path(scripts.__file__)], _train)


def _train(path: Path) -> None:
    print("Training the stock Rasa bot...", file=sys.stderr)
    writer = scripts.Writer(seed=1)
    texts = {intent: [writer.marked(intent) for _ in range(EXAMPLES)] for intent in scripts.PHRASINGS}
    texts |= {"greet": ["hi", "hello", "good morning"], "thank": ["thanks", "thank you", "thanks a lot"]}
    nlu = [{"intent": name, "examples": "".join(f"- {text}\n" for text in texts[name])} for name in texts]
    with _project_copy() as folder:
        (folder / "data" / "nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": nlu}))
        train = [sys.executable, "-m", "rasa", "train", "--fixed-model-name", "stock"]
        subprocess.run(train, cwd=folder, env=_ENVIRONMENT, check=True, capture_output=True)
        shutil.move(folder / "models" / "stock.tar.gz", path)


@contextmanager
def _project_copy() -> Iterator[Path]:
    """Rasa writes into its project."""
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(PROJECT, Path(folder, "stock"))
