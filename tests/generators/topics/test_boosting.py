import pytest
from sympy import Rational

from quizgen.generators.topics.boosting import adaboost_round, boost_step

# The ten-point example of the "AdaBoostExample" handout on Scribd, whose coefficients have the factor 1/2.
LABELS = (1, 1, 1, -1, -1, -1, 1, 1, 1, -1)
STUMPS = ((2.5, 1), (8.5, 1), (5.5, -1))


@pytest.mark.parametrize(
    ("ask", "rounds", "at", "published"),
    [
        ("error", 1, 0, 0.3),
        ("error", 2, 0, 3 / 14),
        ("error", 3, 0, 0.1818),
        ("alpha", 1, 0, 0.423649),
        ("alpha", 2, 0, 0.6496),
        ("alpha", 3, 0, 0.7520),
        ("weight", 1, 0, 0.07143),
        ("weight", 1, 6, 0.16667),
    ],
)
def test_the_adaboost_handout(ask, rounds, at, published):
    p = adaboost_round.Params(LABELS, STUMPS[:rounds], ask, at)
    assert float(adaboost_round.solve(p).key) == pytest.approx(published, abs=5e-5)
    assert adaboost_round.fit(p) == pytest.approx(published, abs=5e-5)


def test_the_handouts_three_stumps_classify_every_row():
    scores = [adaboost_round.solve(adaboost_round.Params(LABELS, STUMPS, "vote", x)).key for x in range(10)]
    assert tuple(1 if score > 0 else -1 for score in scores) == LABELS


@pytest.mark.parametrize(("from_mean", "expected"), [(False, "1.5"), (True, "5")])
def test_boosting_starts_from_zero_or_from_the_mean(from_mean, expected):
    p = boost_step.Params((1, 2, 3, 4), (2, 4, 10, 12), (2.5,), 0.5, from_mean, 1, "prediction")
    assert boost_step.solve(p).key == Rational(expected)
    assert boost_step.fit(p) == pytest.approx(float(expected))
