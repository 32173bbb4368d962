"""Hand-worked examples for the generator on PCR and PLS."""

import pytest
from sympy import Rational, sqrt

from quizgen.generators.topics.dimension_reduction import pcr_pls

# The scores are 10, -10, 0, 0 on the first component and 0, 0, 5, -5 on the second.
POINTS = ((6, 8), (-6, -8), (-4, 3), (4, -3))


@pytest.mark.parametrize(
    ("ask", "expected"),
    [("component", Rational(1, 2)), ("slope", Rational(3, 10)), ("prediction", 17), ("pls", 2 / sqrt(125))],
)
def test_pcr_ignores_the_second_component_and_pls_does_not(ask, expected):
    p = pcr_pls.Params(POINTS, (3, 4), (15, 5, 15, 5), ask, which=0, query=(10, 10))
    assert pcr_pls.solve(p).key == expected
    assert pcr_pls.fit(p) == pytest.approx(float(expected))
