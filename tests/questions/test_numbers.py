import math
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.questions.numbers import Unreadable, read_number
from quizgen.questions.rounding import rounded, unrounded


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2^-2", "1/4"),
        ("8/4/2", 1),
        ("5-3-1", 1),
        ("2(0.3)(0.7)", "0.42"),
        ("2 × 3 ÷ 4", "1.5"),
        ("(1/2)²", "1/4"),
        ("10⁻³", "0.001"),
        ("½", "1/2"),
        ("= 3/8", "3/8"),
        ("0.375.", "3/8"),
        ("３／８", "3/8"),
        ("10 201", 10201),
        ("1,234,567", 1234567),
        ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
        ("1234,567", "1234.567"),
        ("1E3", 1000),
        ("log2(8)", 3),
        ("8^(1/3)", 2),
        ("√16", 4),
        ("ln(e)", 1),
    ],
)
def test_reads_exactly(typed, value):
    assert read_number(typed) == Fraction(value)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1/e", 1 / math.e),
        ("2sqrt(2)", 8**0.5),
        ("exp(-1)", 1 / math.e),
        ("(1-1/10000)^10000", 0.9999**10000),
    ],
)
def test_reads_irrational_and_very_long_values_closely(typed, value):
    assert float(read_number(typed)) == pytest.approx(value, rel=1e-11)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 1/2", "single number"),
        ("1½", "single number"),
        ("1.2.3", "single number"),
        ("1/2(3)", "two ways"),
        ("(1+2", "bracket"),
        ("1+", "ends too early"),
        ("log(10)", "base"),
        ("ln(0)", "positive"),
        ("sqrt(-1)", "negative"),
        ("0^-1", "zero"),
        ("1e999999999", "too large"),
        ("exp(exp(exp(9)))", "too large"),
        ("9^9^9^9", "too large"),
        ("(" * 30 + "1" + ")" * 30, "nested"),
        ("1+" * 200 + "1", "longer"),
    ],
)
def test_says_why_it_cannot_read(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_number(typed)


def test_a_comma_before_three_digits_is_read_only_when_something_settles_it():
    assert read_number("1,250", decimal_comma=True) == Fraction("1.25")
    assert read_number("1,250", whole=True) == 1250
    assert read_number("10.201", whole=True, decimal_comma=True) == 10201
    assert read_number("1.250", decimal_comma=True) == Fraction("1.25")


PIECES = [*"0123456789+-*/^().,% e²", "sqrt", "ln", "exp", "log2", "**", "e-300", "9^9"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_any_text_gives_a_bounded_number_or_is_unreadable(typed):
    with suppress(Unreadable):
        value = read_number(typed)
        assert max(abs(value.numerator), value.denominator).bit_length() <= 4000


@given(st.fractions(-(10**6), 10**6, max_denominator=10**6), st.integers(0, 8))
def test_what_we_write_reads_back(value, places):
    assert read_number(unrounded(value)) == value
    assert abs(read_number(rounded(value, places)) - value) <= Fraction(1, 2 * 10**places)


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [
        ("4.285", 2, "4.29"),
        ("-4.285", 2, "-4.29"),
        ("2.5", 0, "3"),
        ("-0.0001", 3, "0.000"),
        ("1/2", 3, "0.500"),
    ],
)
def test_halves_round_away_from_zero(value, places, shown):
    assert rounded(Fraction(value), places) == shown
