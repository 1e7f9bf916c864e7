import numpy as np

from bot.language.points import Scaling
from bot.language.safety.network import coded, fit_network


def test_one_telling_piece_is_found_in_a_text_longer_than_any_taught():
    chance = np.random.default_rng(0)

    def text(length, is_urgent):
        pieces = chance.normal(size=(length, 16)).astype(np.float32)
        pieces[chance.integers(length), :3] += 4 * is_urgent
        return pieces

    labels = np.arange(3000) % 2
    texts = [text(chance.integers(2, 25), label) for label in labels]
    scaling = Scaling.of(np.concatenate(texts))
    network = fit_network(
        scaling, [coded(each, scaling) for each in texts], labels[:, None].astype(np.float32)
    )
    right = [(network.scores(text(40, label))[0] > 0.5) == label for label in labels[:100]]
    assert sum(right) >= 90
