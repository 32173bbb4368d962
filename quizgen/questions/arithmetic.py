"""Operations on typed numbers: exact where that is cheap, and never slow."""

from collections.abc import Callable
from decimal import Context, Decimal, DecimalException
from fractions import Fraction

from quizgen.errors import QuizgenError

MAX_MAGNITUDE = 300
MAX_EXACT_BITS = 4000
_WORKING = Context(prec=60, Emax=MAX_MAGNITUDE, Emin=-MAX_MAGNITUDE)
# Dropping the guard digits makes log2(8) and 8^(1/3) whole.
_RESULT = Context(prec=50)


class Unreadable(QuizgenError):
    """The response is neither right nor wrong. The message says how to type it."""


def bounded(value: Fraction) -> Fraction:
    if abs(value) > 10**MAX_MAGNITUDE:
        raise Unreadable("That number is too large to work with.")
    return _approximate(_WORKING.plus, value) if _bits(value) > MAX_EXACT_BITS else value


def divide(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise Unreadable("That divides by zero.")
    return top / bottom


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 and exponent < 0:
        raise Unreadable("That divides by zero.")
    if base < 0 and exponent.denominator != 1:
        raise Unreadable("A negative number has no real root or fractional power.")
    if exponent.denominator == 1 and _bits(base) * abs(exponent) <= MAX_EXACT_BITS:
        return bounded(base**exponent.numerator)
    return _approximate(_WORKING.power, base, exponent)


def _logarithm(value: Fraction, base: int | None = None) -> Fraction:
    if value <= 0:
        raise Unreadable("Only a positive number has a logarithm.")
    scale = _WORKING.ln(base) if base else 1
    return _approximate(lambda x: _WORKING.divide(_WORKING.ln(x), scale), value)


def _approximate(operation: Callable[..., Decimal], *values: Fraction) -> Fraction:
    try:
        operands = [_WORKING.divide(value.numerator, value.denominator) for value in values]
        return Fraction(_RESULT.plus(operation(*operands)))
    except (DecimalException, OverflowError) as error:
        raise Unreadable("That number is too large to work with.") from error


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


FUNCTIONS: dict[str, Callable[[Fraction], Fraction]] = {
    "sqrt": lambda x: power(x, Fraction(1, 2)),
    "ln": _logarithm,
    "log2": lambda x: _logarithm(x, 2),
    "log10": lambda x: _logarithm(x, 10),
    "exp": lambda x: _approximate(_WORKING.exp, x),
}
E = FUNCTIONS["exp"](Fraction(1))
