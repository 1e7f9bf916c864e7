"""The frozen sentence encoder that every trained head reads."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from bot.language.pretrained import OVERLAP, Pretrained, open_graph, unit, windows_of

MINILM = Pretrained("Xenova/all-MiniLM-L6-v2", "STRIDECOACH_ENCODER")
_THREADS = min(os.cpu_count() or 1, 4)
_AHEAD = 64  # texts


@dataclass(frozen=True)
class Encoded:
    windows: np.ndarray  # one unit vector for each overlapping window, so that no text is cut short
    pieces: np.ndarray  # one vector for each word piece
    offsets: np.ndarray  # each piece's start and end in the text

    @property
    def vector(self) -> np.ndarray:
        """The whole text's meaning."""
        return unit(self.windows.mean(axis=0))

    def span(self, start: int, end: int) -> np.ndarray:
        """The meaning of these characters, as coloured by the text around them."""
        first = self.offsets[:, 1].searchsorted(start, side="right")
        stop = self.offsets[:, 0].searchsorted(end)
        return unit(self.pieces[first:stop].sum(axis=0)) if first < stop else self.vector


_from_elsewhere: dict[str, Encoded] = {}


@contextmanager
def encoded_elsewhere(known: Mapping[str, Encoded]) -> Iterator[None]:
    """Spares `encode` the work that another process has done."""
    _from_elsewhere.update(known)
    try:
        yield
    finally:
        _from_elsewhere.clear()


@lru_cache(maxsize=1024)
def encode(text: str) -> Encoded:
    """Texts go one at a time because quantised vectors depend on what else is in the batch."""
    if known := _from_elsewhere.get(text):
        return known
    tokenizer, session = _load()
    windows, pieces, offsets = [], [], []
    for number, window in enumerate(windows_of(text, tokenizer)):
        ids = np.array([window.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        hidden = session.run(None, inputs)[0][0]
        unseen = slice(1 + (OVERLAP if number else 0), -1)
        windows.append(unit(hidden.mean(axis=0)))
        pieces.append(hidden[unseen])
        offsets += window.offsets[unseen]
    return Encoded(np.stack(windows), np.concatenate(pieces), np.array(offsets, dtype=int).reshape(-1, 2))


def encode_ahead(texts: Iterable[str]) -> Iterator[Encoded]:
    """Encodes on other threads while the caller works. A text just yielded is free to `encode` again."""
    _load()
    with ThreadPoolExecutor(_THREADS) as threads:
        waiting: deque[Future[Encoded]] = deque()
        for text in texts:
            waiting.append(threads.submit(encode, text))
            if len(waiting) > _AHEAD:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def meanings(texts: Iterable[str]) -> Iterator[np.ndarray]:
    return (encoded.vector for encoded in encode_ahead(texts))


def is_english(word: str) -> bool:
    """Whether the encoder has a piece for the whole word, as it has for some 20,000 common ones."""
    return _load()[0].token_to_id(word) is not None


@cache
def _load() -> tuple[Any, Any]:
    return MINILM.tokenizer(), open_graph(MINILM.file("onnx/model_quantized.onnx"))
