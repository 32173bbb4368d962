"""Published and hand-worked examples for the degrees of freedom of a regression spline."""

import pytest

from quizgen.generators.topics.splines.spline_df import Params, fit, solve


@pytest.mark.parametrize(
    ("p", "published"), [(Params(3, "columns", 3), 6), (Params(3, "df", 3), 7), (Params(3, "knots", df=7), 3)]
)
def test_the_wage_spline_of_islr_chapter_7s_lab(p, published):
    """A cubic spline with knots at ages 25, 40 and 60."""
    assert solve(p).key == fit(p) == published


def test_the_example_in_scikit_learns_spline_transformer():
    """Its `n_knots=3` counts the two ends, and its 4 columns span the intercept."""
    p = Params(2, "df", knots=1)
    assert solve(p).key == fit(p) == 4


@pytest.mark.parametrize(("matched", "df"), [(0, 12), (1, 10), (2, 8)])
def test_each_order_of_continuity_costs_one_degree_of_freedom_at_each_knot(matched, df):
    p = Params(3, "piecewise", knots=2, matched=matched)
    assert solve(p).key == fit(p) == df
