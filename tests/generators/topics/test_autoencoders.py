"""Hand-worked examples for the generator on autoencoders."""

import pytest

from quizgen.generators.topics.autoencoders import reconstruction
from quizgen.generators.topics.autoencoders.reconstruction import Params

# The last two rows lie 5 from the first component, and the others on it.
POINTS = ((6, 8), (-6, -8), (-4, 3), (4, -3))


@pytest.mark.parametrize(
    ("p", "expected"),
    [
        (Params("total", POINTS, (3, 4)), 50),
        (Params("mse", POINTS, (3, 4)), 6.25),
        (Params("row", POINTS, (3, 4), query=(5, 0)), 16),
        (Params("spectrum", variances=(9, 4, 2, 1), n=11, width=2), 30),
    ],
)
def test_a_trained_autoencoder_loses_what_pca_loses(p, expected):
    assert float(reconstruction.solve(p).key) == expected
    assert reconstruction.fit(p) == pytest.approx(expected)
    assert reconstruction.sampled_fit(p).value == pytest.approx(expected, rel=1e-3)
