from fractions import Fraction

import pytest
from sympy import I, Rational, exp, log, sqrt

from quizgen.generators.problem import as_fraction


@pytest.mark.parametrize(
    "value",
    [
        Rational(3, 8) * log(Rational(8, 3)) / log(2) - log(5) / 7,
        (1 + sqrt(2)) * (1 - sqrt(2)),
        log(4, evaluate=False) / log(2) + Rational(1, 2000),
        log(6) - log(2) - log(3),
        exp(200) * (1 + sqrt(2)) * (sqrt(2) - 1) - exp(200) + sqrt(3),
        (1 + I) ** Rational(1, 3) + (1 - I) ** Rational(1, 3),
    ],
)
def test_an_irrational_value_is_sympys_own_to_40_digits(value):
    assert as_fraction(value) == Fraction(str(value.evalf(40, chop=True)))


@pytest.mark.parametrize("value", [0.5, 1 + sqrt(-2), 0.5 * log(2)])
def test_what_is_inexact_or_not_real_is_refused(value):
    with pytest.raises(TypeError):
        as_fraction(value)
