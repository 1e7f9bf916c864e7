import numpy as np

from bot.language.mpnet import deep_pieces, deep_pieces_of
from bot.language.pretrained import unit


def test_texts_that_share_a_run_are_encoded_as_they_are_alone():
    texts = ["my chest hurts", "", "lovely day for the beach", "we walked and talked, " * 60, "not now"]
    for text, (pieces, offsets) in zip(texts, deep_pieces_of(texts), strict=True):
        alone, own_offsets = deep_pieces(text)
        assert np.array_equal(offsets, own_offsets)
        likeness = [unit(one) @ unit(other) for one, other in zip(pieces, alone, strict=True)]
        assert np.mean(likeness) > 0.99  # quantising is all that differs
