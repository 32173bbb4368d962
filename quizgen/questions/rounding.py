"""Writing exact numbers as decimals."""

from fractions import Fraction


def rounded(value: Fraction, places: int) -> str:
    """Round as taught in school, halves away from zero, and keep trailing zeros."""
    units = (2 * abs(value.numerator) * 10**places + value.denominator) // (2 * value.denominator)
    digits = str(units).rjust(places + 1, "0")
    sign = "-" if value < 0 and units else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def decimal_places(value: Fraction) -> int | None:
    """How many decimals write `value` exactly, or None if they never end."""
    rest, counts = value.denominator, []
    for prime in (2, 5):
        count = 0
        while rest % prime == 0:
            rest, count = rest // prime, count + 1
        counts.append(count)
    return max(counts) if rest == 1 else None


def unrounded(value: Fraction) -> str:
    """A decimal if one is exact, otherwise a fraction."""
    places = decimal_places(value)
    return str(value) if places is None else rounded(value, places)
