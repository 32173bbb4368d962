"""Published and hand-worked examples for the generators on ridge and the lasso."""

import pytest
from sympy import Rational

from quizgen.generators.topics.regularization import lasso_coef, ridge_coef


@pytest.mark.parametrize(("ask", "published"), [("slope", 2 * 0.34545455), ("intercept", 0.13636364)])
def test_the_ridge_example_of_the_scikit_learn_guide(ask, published):
    # Its two equal columns share one slope evenly, which is one column under half its penalty of 0.5.
    p = ridge_coef.Params(((0, 0, 1),), (0, 0.1, 1), ask, penalty=0.25)
    assert float(ridge_coef.solve(p).key) == pytest.approx(published)
    assert ridge_coef.fit(p) == pytest.approx(published)


@pytest.mark.parametrize(("ask", "published"), [("slope", Rational(3, 5)), ("prediction", Rational(4, 5))])
def test_the_lasso_example_of_the_scikit_learn_guide(ask, published):
    # x = y = (0, 1), centred. Its alpha of 0.1 on two rows is a lambda of 0.4.
    p = lasso_coef.Params((1,), (0.5,), ask, penalty=0.4, mean=0.5, query=(0.5,))
    assert lasso_coef.solve(p).key == published
    assert lasso_coef.fit(p) == pytest.approx(float(published))


@pytest.mark.parametrize(("ask", "expected"), [("slope", 0), ("zeros", 1), ("zeroing", 12), ("empty", 20)])
def test_the_largest_slope_can_be_the_first_to_go(ask, expected):
    p = lasso_coef.Params((3, -1, 2), (2, 10, 4), ask, penalty=14)
    assert lasso_coef.solve(p).key == expected
    assert lasso_coef.fit(p) == pytest.approx(expected)
