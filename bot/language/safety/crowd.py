"""Many points, held in single bytes. Comparing a text with all of them is ten times quicker so."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from bot.language.pretrained import LARGEST_WEIGHT, open_graph

_MIDDLE = 128
_FINER = 250  # the second byte's steps, to one of the first's
_GRAPH = """
<ir_version: 8, opset_import: ["": 17]>
crowd (uint8[2, width] point) => (int32[2, count] products) {
    products = MatMulInteger(point, points, middle)
}
"""


@dataclass(frozen=True)
class Crowd:
    graph: bytes
    step: np.ndarray  # of each dimension

    def products(self, point: np.ndarray) -> np.ndarray:
        """With each of the rounded points. `point` is given two bytes, so that it loses next to nothing."""
        scaled = point * self.step
        unit = float(np.abs(scaled).max() or 1) / (_MIDDLE - 1)
        coarse = (scaled / unit).round()
        fine = ((scaled / unit - coarse) * _FINER).round()
        products = self._session.run(None, {"point": (np.stack([coarse, fine]) + _MIDDLE).astype(np.uint8)})[
            0
        ]
        return np.array([unit, unit / _FINER], np.float32) @ products.astype(np.float32)

    @cached_property
    def _session(self) -> Any:
        return open_graph(self.graph)


def gather(points: np.ndarray) -> tuple[Crowd, np.ndarray]:
    """Also returns the points as rounded. A head that is fitted to those loses nothing by the rounding."""
    import onnx

    step = np.maximum(np.abs(points).max(axis=0), 1e-6) / LARGEST_WEIGHT
    steps = (points / step).round().astype(np.int8)
    model = onnx.parser.parse_model(_GRAPH)
    constants = {"points": steps.T.copy(), "middle": np.array(_MIDDLE, np.uint8)}
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(value, name) for name, value in constants.items()
    )
    return Crowd(model.SerializeToString(), step), steps * step
