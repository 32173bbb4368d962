import pytest
from sympy import Rational

from quizgen.generators.problem import Redraw
from quizgen.generators.topics.splines import basis_value, local_fit, smoothing_spline


@pytest.mark.parametrize(
    ("polynomial", "at_knot", "published"),
    [((0.5, -0.4, 0.08), -0.08, 0.18), ((0.5, 0.4, -0.16), 0.24, 0.74), ((0, 0, 0.08), -0.24, 0.08)],
)
def test_the_b_splines_in_scikit_learns_spline_transformer_example(polynomial, at_knot, published):
    """Degree 2 with knots at 0, 2.5 and 5: each column that is not zero at x = 1, in truncated powers."""
    p = basis_value.Params("spline", (2.5,), 1, polynomial, (at_knot,))
    assert basis_value.solve(p).key == Rational(str(published))
    assert basis_value.fit(p) == pytest.approx(published)


def test_a_point_on_a_cut_joins_the_bin_to_its_right():
    p = basis_value.Params("step", (3, 7), 3, x=(1, 2, 3, 5, 7, 9), y=(1, 3, 8, 10, 4, 6))
    assert basis_value.solve(p).key == 9
    assert basis_value.fit(p) == pytest.approx(9)


def test_a_trace_that_the_printed_matrix_would_round_differently_is_not_asked():
    """The trace is 2.6752, but its entries to three places add up to 2.674."""
    p = smoothing_spline.Params("df", (3, 1, 4, 1, 5), lam=1)
    assert smoothing_spline.fit(p) == pytest.approx(1046 / 391)
    with pytest.raises(Redraw):
        smoothing_spline.solve(p)


def test_a_local_line_reproduces_straight_data_where_a_local_mean_does_not():
    p = local_fit.Params((2, 9, 11, 13, 17), (9, 3, 7, 11, 2), (0, 0.8, 0.8, 0.4, 0), 10, "linear")
    assert local_fit.solve(p).key == 5
    assert local_fit.solve(p._replace(ask="constant")).key == Rational(31, 5)
