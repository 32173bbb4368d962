"""Published and hand-worked examples for the generators on subset selection."""

import math
import re
from random import Random

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from quizgen.generators.topics.subset_selection import criteria, stepwise_path, subset_count


@pytest.mark.parametrize(("ask", "published"), [("best", 1_048_576), ("forward", 211)])
def test_twenty_predictors_in_the_r4ds_book_club_notes_on_islr(ask, published):
    p = subset_count.Params(20, ask)
    assert subset_count.solve(p).key == subset_count.fit(p) == published


@pytest.mark.parametrize("seed", range(3))
def test_every_printed_rss_is_that_of_a_fitted_model(seed):
    p = stepwise_path.draw(Random(seed))
    rows = re.findall(r"^\| (.+) \| (\d+) \|$", stepwise_path.solve(p).setting, re.MULTILINE)
    assert len(rows) == 16
    for names, printed in rows:
        columns = [
            column for name, column in zip(p.names, p.columns, strict=True) if name in names.split(", ")
        ]
        X = np.array([[0] * len(p.response), *columns]).T
        residuals = p.response - LinearRegression().fit(X, p.response).predict(X)
        assert int(printed) == round(np.sum(residuals**2))


@pytest.mark.parametrize(
    ("criterion", "expected"), [("cp", 10), ("bic", 8 + math.log(20)), ("adjusted", 1 - 0.4 * 19 / 17)]
)
def test_the_criteria_of_two_predictors_on_twenty_rows(criterion, expected):
    p = criteria.Params(20, (400, 200, 160, 150, 145, 140), 10, criterion, criterion, size=2)
    assert float(criteria.solve(p).key) == pytest.approx(expected)
    assert criteria.fit(p) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("criterion", "expected"), [("bic", "1 predictor"), ("cp", "2 predictors"), ("adjusted", "3 predictors")]
)
def test_a_heavier_penalty_prefers_a_smaller_model(criterion, expected):
    p = criteria.Params(20, (400, 185, 160, 145, 142, 140), 10, criterion, "winner")
    assert criteria.solve(p).key == criteria.fit(p) == expected
