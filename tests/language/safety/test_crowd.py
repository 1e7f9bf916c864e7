import numpy as np

from bot.language.safety.crowd import gather


def test_products_match_those_of_the_rounded_points():
    chance = np.random.default_rng(0)
    points = (chance.normal(size=(50, 300)) / 17).astype(np.float32)
    points[:, 7] = 0
    crowd, rounded = gather(points)
    assert np.abs(rounded - points).max() < 0.003
    for point in (points[3], -points[9], np.zeros(300, np.float32)):
        assert np.allclose(crowd.products(point), rounded @ point, atol=1e-4)
