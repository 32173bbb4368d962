import pytest
from sympy import Rational

from quizgen.generators.topics.neural_networks import mlp_size, mlp_step


def test_islr2_exercise_10_1_has_23_parameters():
    p = mlp_size.Params((4, 2, 3, 1), "total")
    assert mlp_size.solve(p).key == mlp_size.fit(p) == 23


@pytest.mark.parametrize(("unit", "expected"), [(0, "0.6"), (1, "-2")])
def test_only_a_unit_that_is_on_learns(unit, expected):
    p = mlp_step.Params(((1, -2), (1, 1)), (1, -1), (2, 3), 1, (1, 2), 7, 0.1, "hidden-weight", unit=unit)
    assert mlp_step.solve(p).key == Rational(expected)
    assert mlp_step.fit(p) == pytest.approx(float(expected))
