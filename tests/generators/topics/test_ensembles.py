import pytest
from sympy import Rational

from quizgen.generators.topics.ensembles import voting

RED = (0.1, 0.15, 0.2, 0.2, 0.55, 0.6, 0.6, 0.65, 0.7, 0.75)
ISLR_EXERCISE_8_5 = voting.Params(tuple((red, round(1 - red, 2)) for red in RED), ("Red", "Green"), "mean")


@pytest.mark.parametrize(("ask", "published"), [("hard", "Red"), ("soft", "Green")])
def test_the_two_rules_disagree_in_islr_exercise_8_5(ask, published):
    p = ISLR_EXERCISE_8_5._replace(ask=ask)
    assert voting.solve(p).key == voting.fit(p) == published


def test_the_mean_probability_in_islr_exercise_8_5():
    assert voting.solve(ISLR_EXERCISE_8_5).key == Rational("0.45")
    assert voting.fit(ISLR_EXERCISE_8_5) == pytest.approx(0.45)
