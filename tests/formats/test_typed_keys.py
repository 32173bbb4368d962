from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.formats.typed_keys import Window, as_shown, spellings, window
from quizgen.questions.rounding import rounded
from tests.samples import sample

TOLERANCES = st.builds(
    lambda digits, places: Fraction(digits, 10**places), st.integers(1, 50), st.integers(0, 9)
)


@given(st.fractions(-(10**4), 10**4, max_denominator=999), TOLERANCES, st.booleans(), st.integers(-3, 3))
def test_a_window_takes_the_same_typed_numbers_as_the_exact_key(value, tolerance, relative, step):
    tolerance = abs(value) / 100 if relative else tolerance
    low, high = map(Fraction, window(value, tolerance).bounds)
    places = next((places for places in range(12) if Fraction(1, 10**places) <= tolerance), 0) + 1
    for edge in (value - tolerance, value + tolerance):
        typed = Fraction(rounded(edge, places)) + Fraction(step, 10**places)
        assert (low <= typed <= high) == (abs(typed - value) <= tolerance)


@pytest.mark.parametrize(
    ("value", "tolerance", "expected"),
    [
        (Fraction(4, 5) ** 5, "0.001", Window("0.32768", "0.001")),
        ("0.00123456", "0.000001", Window("0.00123456", "0.000001")),
        ("10201", "0", Window("10201", "0")),
        ("1/3", "0.001", Window("0.3333333333", "0.001")),
        ("1/3", "0", Window("0.33333333333", "0.0005")),
    ],
)
def test_windows(value, tolerance, expected):
    assert window(Fraction(value), Fraction(tolerance)) == expected


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("cross-validation", ["cross validation.", "crossvalidation"]),
        ("lasso", ["the lasso."]),
        ("the elbow", ["elbow", "an elbow"]),
        ("$k$-means", ["k-means", "k means"]),
        ("Mallows’ Cp", ["mallows' cp", "mallows cp"]),
        ("out-of-bag", ["out of bag"]),
    ],
)
def test_likely_spellings_are_added(key, typed):
    found = spellings(sample("short", answer=[key]))
    assert found[0] == key
    assert set(typed) <= {spelling.lower() for spelling in found}


@given(st.lists(st.text("aAn the-1.'$*", min_size=1, max_size=12).filter(str.strip), min_size=1, max_size=3))
def test_no_spelling_is_added_that_the_grader_refuses(accepted):
    question = sample("short", answer=accepted)
    assert all(question.grade(spelling).outcome == "right" for spelling in spellings(question))


@pytest.mark.parametrize(("mistake", "shown"), [("4/3", "1.3"), ("1.15", "1.15"), ("1.1234", "1.1234")])
def test_a_mistake_is_shown_rounded_but_never_as_a_right_answer(mistake, shown):
    assert as_shown(Fraction(mistake), sample("numeric", answer="1", tolerance="0.1").number) == shown
