"""Hand-worked examples for the generator on bias and variance."""

import pytest
from sympy import Rational

from quizgen.generators.topics.bias_variance import mse_parts


@pytest.mark.parametrize(
    ("ask", "expected"),
    [("bias", 9), ("variance", Rational(1, 4)), ("reducible", Rational(37, 4)), ("test", Rational(53, 4))],
)
def test_halving_the_mean_of_four_observations(ask, expected):
    p = mse_parts.Params(mean=6, noise=2, n=4, shrinkage=0.5, ask=ask)
    assert mse_parts.solve(p).key == expected
    assert mse_parts.fit(p) == pytest.approx(float(expected))
