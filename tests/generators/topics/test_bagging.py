"""Published and hand-worked examples for the generators on bagging."""

import pytest
from sympy import Rational

from quizgen.generators.topics.bagging import importance, oob_prediction, oob_probability


@pytest.mark.parametrize(("n", "published"), [(5, 0.672), (100, 0.634), (10_000, 0.632)])
def test_islr_exercise_5_2(n, published):
    p = oob_probability.Params(n, n, "in")
    assert float(oob_probability.solve(p).key) == pytest.approx(published, abs=5e-4)
    assert oob_probability.fit(p) == pytest.approx(published, abs=5e-4)


def test_pasting_never_repeats_a_row():
    p = oob_probability.Params(10, 6, "out", pasting=True)
    assert oob_probability.solve(p).key == Rational(2, 5)
    assert oob_probability.sampled_fit(p).value == pytest.approx(0.4)


@pytest.mark.parametrize(("ask", "key"), [("oob", 7), ("bagged", 4), ("mse", 15)])
def test_a_row_is_scored_only_by_the_trees_that_never_saw_it(ask, key):
    bags = (0, 0, 1), (1, 2, 2), (0, 2, 2), (2, 2, 2)
    outputs = (1, 5, 6), (5, 5, 9), (1, 1, 9), (9, 9, 9)
    p = oob_prediction.Params((), (1, 5, 9), 0, 4, bags, outputs, ask)
    assert oob_prediction.solve(p).key == key


@pytest.mark.parametrize(("ask", "key"), [("mean", 190), ("share", Rational(19, 70))])
def test_importance_is_not_rescaled_within_each_tree(ask, key):
    """Area removes 360 in the first tree and 20 in the second, Age 20 and 1000, Rooms nothing."""
    first = 0, 1, ((10, 1, 1), (10, 3, 1), (20, 8, 1))
    second = 1, 0, ((10, 1, 1), (10, 3, 1), (20, 12, 1))
    assert importance.solve(importance.Params((first, second), ask)).key == key


def test_the_most_important_predictor_need_not_be_the_most_used():
    first = 0, 1, ((10, 1, 1), (10, 3, 1), (20, 8, 1))
    second = 2, 1, ((10, 1, 1), (10, 3, 1), (20, 12, 1))
    p = importance.Params((first, second), "top")
    assert importance.solve(p).key == importance.fit(p) == "Rooms"
