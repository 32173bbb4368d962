"""Hand-worked examples for the generators on random forests."""

from math import isqrt

import pytest
from sympy import Rational

from quizgen.generators.topics.random_forests import average_variance, forest_m, proximity


@pytest.mark.parametrize(
    ("ask", "key"),
    [
        ("offered", Rational(3, 10)),
        ("skipped", Rational(7, 10)),
        ("either", Rational(8, 15)),
        ("never", Rational(49, 100)),
    ],
)
def test_three_candidates_of_ten(ask, key):
    assert forest_m.solve(forest_m.Params(10, ask, m=3)).key == key


def test_scikit_learn_rounds_the_default_m_down_for_every_size_that_is_drawn():
    for predictors in range(18, 151):
        assert forest_m.fit(forest_m.Params(predictors, "default")) == isqrt(predictors)
        assert forest_m.fit(forest_m.Params(predictors, "default", classifies=False)) == predictors // 3


@pytest.mark.parametrize(("ask", "key"), [("variance", Rational(18, 5)), ("floor", 2), ("needed", 27)])
def test_the_variance_of_correlated_trees(ask, key):
    p = average_variance.Params(10, 0.2, ask, trees=5, target=2.3)
    assert average_variance.solve(p).key == key
    assert average_variance.fit(p) == pytest.approx(float(key))


@pytest.mark.parametrize(
    ("ask", "key"), [("proximity", Rational(1, 3)), ("distance", Rational(2, 3)), ("closest", "3 and 4")]
)
def test_proximity_counts_shared_leaves_not_shared_votes(ask, key):
    leaves = (1, 1, 2, 2), (1, 2, 3, 3), (1, 2, 3, 4)
    votes = ((0, 0, 1, 1),) * 3
    assert proximity.solve(proximity.Params((), (), 0, 3, (), leaves, votes, ask)).key == key
