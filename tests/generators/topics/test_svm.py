import pytest
from sympy import sqrt

from quizgen.generators.topics.svm import svm_margin, svm_slack

# ISLR exercise 9.3, with red as +1.
POINTS = ((3, 4), (2, 2), (4, 4), (1, 4), (2, 1), (4, 3), (4, 1))
LABELS = (1, 1, 1, 1, -1, -1, -1)


@pytest.mark.parametrize(
    ("ask", "expected"),
    [("w1", -2), ("w2", 2), ("b", 1), ("support", 4), ("distance", sqrt(2) / 4), ("width", sqrt(2) / 2)],
)
def test_islr_exercise_9_3(ask, expected):
    p = svm_margin.Params(POINTS, LABELS, ask)
    assert svm_margin.solve(p).key == expected
    assert svm_margin.fit(p) == pytest.approx(float(expected), abs=1e-5)


def test_the_support_vectors_of_islr_exercise_9_3():
    assert "Points 2, 3, 5 and 6 lie on" in svm_margin.solve(svm_margin.Params(POINTS, LABELS, "b")).setting


@pytest.mark.parametrize("ask", ["violations", "budget"])
def test_that_hard_margin_needs_no_slack(ask):
    p = svm_slack.Params((-2, 2), 1, POINTS, LABELS, ask)
    assert svm_slack.solve(p).key == 0
    assert svm_slack.fit(p) == 0
