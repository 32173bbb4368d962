"""Hand-worked examples for the generators on cross-validation."""

import pytest
from sympy import Rational

from quizgen.generators.topics.resampling import kfold_error, loocv


@pytest.mark.parametrize(("ask", "expected"), [("fold", 26), ("mean", Rational(161, 6)), ("pooled", 27)])
def test_unequal_folds_part_the_mean_from_the_pooled_error(ask, expected):
    # The first fold misses 7 by 6 and 4; the second misses 2 by 3, 5 and 7.
    p = kfold_error.Params(((1, 3), (5, 7, 9)), ask)
    assert kfold_error.solve(p).key == expected
    assert kfold_error.fit(p) == pytest.approx(float(expected))


@pytest.mark.parametrize("ask", ["refit", "shortcut"])
def test_a_point_is_held_out_from_three_that_lie_on_a_line(ask):
    p = loocv.Params((1, 2, 3, 4), (2, 4, 6, 13), ask, row=3)
    assert loocv.solve(p).key == 13 - 8
    assert loocv.fit(p) == pytest.approx(5)


def test_the_loocv_table_is_exact_for_every_spacing():
    for x in loocv.SPACINGS:
        problem = loocv.solve(loocv.Params(x, (3, 1, 8, 4, 12)[: len(x)], "mse"))
        rows = [line.replace("$", "").split("|")[4:6] for line in problem.setting.splitlines()[-len(x) :]]
        squares = [(Rational(e.strip()) / (1 - Rational(h.strip()))) ** 2 for e, h in rows]
        assert sum(squares) / len(x) == problem.key
