"""Hand-worked examples for the generators on tuning."""

import pytest

from quizgen.generators.topics.tuning import cv_choice, fit_count

DEPTHS = tuple(f"Depth = {depth}" for depth in (2, 3, 4, 6, 8))


@pytest.mark.parametrize(
    ("ask", "k", "refit", "expected"),
    [
        ("fits", 5, False, 30),
        ("fits", 5, True, 31),
        ("loocv", 20, False, 120),
        ("rows", 5, True, 16),
        ("uses", 5, True, 24),
    ],
)
def test_a_two_by_three_grid_on_twenty_rows(ask, k, refit, expected):
    p = fit_count.Params((2, 3), 20, k, ask, refit)
    assert fit_count.solve(p).key == fit_count.fit(p) == fit_count.sampled_fit(p).value == expected


@pytest.mark.parametrize(("ask", "expected"), [("winner", "Depth = 3"), ("error", 21)])
def test_the_best_average_beats_the_best_fold_and_the_best_training_error(ask, expected):
    errors = ((30, 31, 32), (20, 21, 22), (15, 28, 29), (26, 27, 28), (30, 33, 36))
    p = cv_choice.Params(DEPTHS, ask, errors, training=(14, 12, 10, 8, 6))
    assert cv_choice.solve(p).key == expected
    assert cv_choice.fit(p) == expected


def test_the_one_standard_error_rule_uses_the_standard_error_at_the_minimum():
    p = cv_choice.Params(DEPTHS, "one-se", curve=((40, 1.5), (34, 5.5), (32, 1.5), (30, 2.5), (31, 1.5)))
    assert cv_choice.solve(p).key == cv_choice.fit(p) == "Depth = 4"
