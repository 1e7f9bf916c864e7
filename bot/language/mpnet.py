"""The larger encoder that takes the close looks: the lower half of MPNet (Song et al. 2020), quantised.

Its middle layer tells a symptom from a figure of speech as well as its last does, at half the cost. It is
published for PyTorch, which we do not install, so its weights are put into an ONNX graph here.
"""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from bot.cache import built
from bot.language.pretrained import LARGEST_WEIGHT, WINDOW, Pretrained, open_graph, windows_of

MPNET = Pretrained("sentence-transformers/all-mpnet-base-v2", "STRIDECOACH_URGENCY_ENCODER")
LAYERS = 6

Pieces = tuple[np.ndarray, np.ndarray]  # a vector for each, and its start and end in the text

_GROUP = 100  # texts
_FIRST_POSITION = 2

_GRAPH = """
<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>
mpnet (int64[1, n] ids, int64[n] places, float[n, n] walls) => (float[1, n, 768] out_{last}) {{
    stored = Gather(words, ids)
    word = Cast<to = 1>(stored)
    place = Gather(positions, places)
    placed = Add(word, place)
    out_0 = LayerNormalization(placed, scale_in, shift_in)
    rows = Gather<axis = 2>(by_distance, places)
    closeness = Gather<axis = 3>(rows, places)
    nearness = Add(closeness, walls)
    {layers}
}}
"""
_LAYER = """
    {q} {k} {v}
    heads_{n} = com.microsoft.MultiHeadAttention<num_heads = 12>(q_{n}, k_{n}, v_{n}, , , nearness)
    {o}
    attended_{n} = Add(o_{n}, out_{m})
    mid_{n} = LayerNormalization(attended_{n}, scale_mid_{n}, shift_mid_{n})
    {up}
    bent_{n} = com.microsoft.Gelu(up_{n})
    {down}
    fed_{n} = Add(down_{n}, mid_{n})
    out_{n} = LayerNormalization(fed_{n}, scale_out_{n}, shift_out_{n})
"""
# All of a matrix's input is quantised on one scale, so each piece is first brought to the same size.
_PRODUCT = """
    sizes_{to} = Abs({of})
    size_{to} = ReduceMax<axes = [2]>(sizes_{to})
    even_{to} = Div({of}, size_{to})
    small_{to} = com.microsoft.DynamicQuantizeMatMul(even_{to}, w{to}, s{to})
    large_{to} = Mul(small_{to}, size_{to})
    {to} = Add(large_{to}, b{to})
"""
# The published name of each part of a layer.
_MATRICES = {name: f"attention.attn.{name}" for name in "qkvo"} | {
    "up": "intermediate.dense",
    "down": "output.dense",
}
_NORMS = {"mid": "attention.LayerNorm", "out": "output.LayerNorm"}


def deep_meaning(text: str) -> np.ndarray:
    return deep_pieces(text)[0].mean(axis=0)


def deep_meanings(texts: Sequence[str]) -> Iterator[np.ndarray]:
    return (pieces.mean(axis=0) for pieces, _ in deep_pieces_of(texts))


@lru_cache(maxsize=128)
def deep_pieces(text: str) -> Pieces:
    """A vector for each word piece of each window."""
    return _encode([text])[0]


def deep_pieces_of(texts: Sequence[str]) -> Iterator[Pieces]:
    """For training. Short texts share a run, which is a third quicker and moves the vectors very slightly."""
    _load()
    groups = (texts[start : start + _GROUP] for start in range(0, len(texts), _GROUP))
    with ThreadPoolExecutor(2) as threads:
        yield from chain.from_iterable(threads.map(_encode, groups))


def _encode(texts: Sequence[str]) -> list[Pieces]:
    tokenizer, graph = _load()
    windows = [windows_of(text, tokenizer) for text in texts]
    runs: list[list[Any]] = []
    for window in chain.from_iterable(windows):
        if not runs or sum(map(len, runs[-1])) + len(window) > WINDOW:
            runs.append([])
        runs[-1].append(window)
    pieces = np.concatenate([graph.run(None, _inputs(run))[0][0] for run in runs])
    offsets = [np.concatenate([window.offsets for window in own]) for own in windows]
    return list(zip(np.split(pieces, np.cumsum(list(map(len, offsets)))[:-1]), offsets, strict=True))


def _inputs(windows: Sequence[Any]) -> dict[str, np.ndarray]:
    """The windows stand end to end, with a wall that keeps each from attending to the others."""
    owner = np.repeat(np.arange(len(windows)), list(map(len, windows)))
    return {
        "ids": np.concatenate([window.ids for window in windows])[None],
        "places": np.concatenate([np.arange(len(window)) for window in windows]),
        "walls": np.where(owner == owner[:, None], 0, -1e4).astype(np.float32),
    }


@cache
def _load() -> tuple[Any, Any]:
    return MPNET.tokenizer(), open_graph(built("mpnet.onnx", [Path(__file__)], _write_graph))


def _write_graph(path: Path) -> None:
    import onnx
    from safetensors.numpy import load_file

    layers = "".join(map(_layer, range(1, LAYERS + 1)))
    model = onnx.parser.parse_model(_GRAPH.format(last=LAYERS, layers=layers))
    weights = _weights(load_file(MPNET.file("model.safetensors")))
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(value, name) for name, value in weights.items()
    )
    onnx.save(model, path)


def _layer(n: int) -> str:
    inputs = dict.fromkeys("qkv", f"out_{n - 1}") | {"o": f"heads_{n}", "up": f"mid_{n}", "down": f"bent_{n}"}
    products = {name: _PRODUCT.format(of=of, to=f"{name}_{n}") for name, of in inputs.items()}
    return _LAYER.format(m=n - 1, n=n, **products)


def _weights(published: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    weights = {
        "words": published["embeddings.word_embeddings.weight"].astype(np.float16),
        "positions": published["embeddings.position_embeddings.weight"][_FIRST_POSITION:],
        "scale_in": published["embeddings.LayerNorm.weight"],
        "shift_in": published["embeddings.LayerNorm.bias"],
        "by_distance": published["encoder.relative_attention_bias.weight"].T[None, :, _distance_buckets()],
    }
    for n in range(1, LAYERS + 1):
        layer = f"encoder.layer.{n - 1}"
        for name, part in _MATRICES.items():
            matrix = published[f"{layer}.{part}.weight"].T
            weights[f"s{name}_{n}"] = scale = np.abs(matrix).max(axis=0) / LARGEST_WEIGHT
            weights[f"w{name}_{n}"] = np.round(matrix / scale).astype(np.int8)
            weights[f"b{name}_{n}"] = published[f"{layer}.{part}.bias"]
        for name, part in _NORMS.items():
            weights[f"scale_{name}_{n}"] = published[f"{layer}.{part}.weight"]
            weights[f"shift_{name}_{n}"] = published[f"{layer}.{part}.bias"]
    return weights


def _distance_buckets() -> np.ndarray:
    """For each pair of places, one of 16 buckets in each direction: exact up to 8 apart, then logarithmic."""
    ahead = np.arange(WINDOW) - np.arange(WINDOW)[:, None]
    apart = np.abs(ahead)
    far = 8 + 2 * np.log2(np.maximum(apart, 8) / 8)
    return 16 * (ahead > 0) + np.where(apart < 8, apart, far.astype(int))
