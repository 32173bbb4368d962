from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from quizgen.questions import statistics
from quizgen.questions.statistics import Dissent, dissent

tables = st.integers(3, 30).flatmap(
    lambda students: st.lists(
        st.lists(st.integers(0, 4), min_size=students, max_size=students), min_size=2, max_size=8
    )
)


@given(tables)
def test_reliability_agrees_with_the_covariance_matrix(columns):
    if np.ptp(np.sum(columns, axis=0)) == 0:
        assert statistics.reliability(columns) is None
        return
    covariance, k = np.cov(columns), len(columns)
    mean_covariance = (covariance.sum() - np.trace(covariance)) / (k * (k - 1))
    assert statistics.reliability(columns) == pytest.approx(
        k**2 * mean_covariance / covariance.sum(), abs=1e-9
    )


@given(tables)
def test_correlation_agrees_with_scipy(columns):
    first, second = columns[:2]
    if len(set(first)) == 1 or len(set(second)) == 1:
        assert statistics.correlation(first, second) is None
    else:
        expected = stats.pearsonr(first, second).statistic
        assert statistics.correlation(first, second) == pytest.approx(expected, abs=1e-9)


@given(tables)
def test_spread_and_histogram_agree_with_numpy(columns):
    scores = columns[0]
    found = statistics.spread(scores)
    assert (found.mean, found.median, found.deviation, found.lowest, found.highest) == pytest.approx(
        (np.mean(scores), np.median(scores), np.std(scores, ddof=1), min(scores), max(scores))
    )
    expected = np.histogram(np.array(scores) * 25, bins=10, range=(0, 100))[0]
    assert statistics.histogram([Fraction(score, 4) for score in scores], 10) == list(expected)


def test_too_few_scores_define_nothing():
    assert statistics.spread([3]).deviation is None
    assert statistics.reliability([[1, 0], [1, 0]]) is None
    assert statistics.reliability([[1, 0, 1]]) is None
    assert statistics.reliability([]) is None
    assert statistics.correlation([1, 0], [1, 0]) is None


def test_tenths_that_add_up_alike_have_no_variance():
    tenths = [[Fraction(n, 10) for n in column] for column in ([1, 3, 0], [2, 0, 3])]
    assert statistics.reliability(statistics.in_whole_units(tenths)) is None


def test_the_groups_are_27_percent_with_ties():
    assert statistics.strongest(range(100)) == list(range(73, 100))
    assert statistics.weakest([5, 1, 2, 3, 3, 9]) == [1, 2, 3, 4]
    assert statistics.strongest([4]) == [0]


@pytest.mark.parametrize(
    ("weakest_first", "expected"),
    [
        ("KCKCKBCKBBBB", Dissent("B", 4, 0, 4)),
        ("BBBBBBBBKKKK", None),
        ("BBBBBBBBBBBK", None),  # hard, and only the very best saw through it
        ("KKKKKKKKBCDE", None),
        ("KKKKKKKK----", None),
        ("BBBBB", Dissent("B", 3, 0, 3)),
        ("BB", None),
    ],
)
def test_dissent(weakest_first, expected):
    answers = [None if answer == "-" else answer for answer in weakest_first]
    assert dissent(answers, {"K"}, range(len(answers))) == expected
