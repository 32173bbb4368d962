"""Writing exact numbers as decimals."""

from fractions import Fraction


def units(value: Fraction, places: int) -> int:
    """How many of the last decimal's units, rounded as taught in school: halves away from zero."""
    top, bottom = value.as_integer_ratio()
    count = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -count if top < 0 else count


def rounded(value: Fraction, places: int) -> str:
    """With trailing zeros."""
    count = units(value, places)
    digits, sign = str(abs(count)).rjust(places + 1, "0"), "-" * (count < 0)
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
