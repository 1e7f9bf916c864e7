"""A text's meaning to each encoder: as one vector, and as word pieces that add up to it."""

from dataclasses import dataclass

import numpy as np

from bot.language.encoder import encode
from bot.language.mpnet import Pieces, deep_meaning, deep_pieces
from bot.language.points import Scaling


class QuickView:
    def vector(self, text: str) -> np.ndarray:
        return encode(text).vector

    def pieces(self, text: str) -> Pieces:
        encoded = encode(text)
        return encoded.pieces / (np.linalg.norm(encoded.pieces.sum(axis=0)) or 1), encoded.offsets


@dataclass(frozen=True)
class CloseView:
    """The larger encoder is much better at telling "nothing will stop me" from "nothing works"."""

    scaling: Scaling

    def vector(self, text: str) -> np.ndarray:
        return self.scaling.standard(deep_meaning(text))

    def pieces(self, text: str) -> Pieces:
        pieces, offsets = deep_pieces(text)
        return self.scaling.standard(pieces) / len(pieces), offsets


View = QuickView | CloseView
