"""Published and hand-worked examples for the generators on principal components."""

import pytest
from sympy import Rational, sqrt

from quizgen.generators.topics.pca import pca_scores, pca_variance


@pytest.mark.parametrize(("component", "published"), [(1, 0.9924), (2, 0.0075)])
def test_the_pca_example_of_the_scikit_learn_documentation(component, published):
    # Its singular values are proportional to the standard deviations. It truncates the shares.
    p = pca_variance.Params((6.30061, 0.54980), "sd", "single", component)
    assert published <= pca_variance.solve(p).key < published + 1e-4
    assert published <= pca_variance.fit(p) < published + 1e-4


def test_the_components_not_shown_count_towards_the_total():
    p = pca_variance.Params((2.0, 1.5, 1.0, 0.3, 0.2), "standardized", "cumulative", 3)
    problem = pca_variance.solve(p)
    assert problem.key == Rational(9, 10)
    assert "PC4" not in problem.setting


@pytest.mark.parametrize(
    ("p", "expected"),
    [
        (pca_scores.Params("score", (3, -4), means=(10, 20), point=(15, 30)), -5),
        (pca_scores.Params("loading", (9, 12, -20), means=(0, 0, 0)), Rational(-4, 5)),
        (pca_scores.Params("angle", arrows=((3, 0), (3, 3), (3, -3), (0, 2))), 1 / sqrt(2)),
    ],
)
def test_a_score_a_missing_loading_and_arrows_at_45_degrees(p, expected):
    assert pca_scores.solve(p).key == expected
    assert pca_scores.fit(p) == pytest.approx(float(expected))
