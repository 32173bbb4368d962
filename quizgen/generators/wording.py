"""Writing a generator's numbers into its prompt and steps."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from sympy import Rational, latex

from quizgen.generators.problem import Value, as_fraction
from quizgen.questions.rounding import decimal_places, rounded

_HALFWAY = re.compile(r"\.[0-9]*50*$")


def exact(number: float) -> Rational:
    """A drawn decimal as it is printed: 0.1 is one tenth, not the nearest float."""
    return Rational(*Fraction(str(number)).as_integer_ratio())


def decimal(value: Value, places: int = 4) -> str:
    """0.25 if that is exact, otherwise rounded to `places`."""
    fraction = Fraction(str(value)) if isinstance(value, float) else as_fraction(value)
    needed = decimal_places(fraction)
    return rounded(fraction, places if needed is None else min(needed, places))


def tex(value: Value) -> str:
    """LaTeX for an exact value, without the dollars."""
    if not isinstance(value, int) and not value.is_Rational:
        return latex(value, ln_notation=True)
    top, bottom = as_fraction(value).as_integer_ratio()
    return str(top) if bottom == 1 else rf"{'-' * (top < 0)}\frac{{{abs(top)}}}{{{bottom}}}"


def equals(value: Value, places: int = 4, *, using: Iterable[Value] = ()) -> str:
    r"""`= 0.375` or `\approx 0.3333`, whichever is true: the end of a line of working.

    `using` holds the values that the line shows through `decimal`, which may have rounded them.
    """
    is_exact = _ends_within(value, places) and all(_ends_within(shown, 4) for shown in using)
    sign = "=" if is_exact else r"\approx"
    # Shown as 0.4455, 0.44547 would seem to round to 0.446 and not to the key.
    while _HALFWAY.search(shown := decimal(value, places)) and abs(Fraction(shown)) > abs(as_fraction(value)):
        places += 1
    return f"{sign} {shown}"


def roughly(value: Value, places: int = 4) -> str:
    """`$0.375$` or `about $0.3333$`, whichever is true: a number in a sentence."""
    return f"{'' if _ends_within(value, places) else 'about '}${decimal(value, places)}$"


def _ends_within(value: Value, places: int) -> bool:
    needed = decimal_places(as_fraction(value))
    return needed is not None and needed <= places


def factor(value: Value) -> str:
    """A decimal, in brackets if it is negative, for use in a product or a power."""
    return f"({decimal(value)})" if value < 0 else decimal(value)


def summed(terms: Iterable[object]) -> str:
    """`a + b - c`, never `+ -c`."""
    return " + ".join(map(str, terms)).replace(" + -", " - ")  # The plus of (u)_+ has no space before it.


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 knot`, `3 knots`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table, with the first column to the left and the others to the right."""
    lines = [header, [":--", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def mean(values: Sequence[Value]) -> Rational:
    return sum(values) * Rational(1, len(values))


def linear(terms: Iterable[tuple[Value, str]]) -> str:
    """`2 - x_1 + 0.5x_2`, from each coefficient and what it multiplies."""
    signs = {"1": "", "-1": "-"}
    written = [(decimal(coefficient), name) for coefficient, name in terms if coefficient]
    return summed(signs.get(number, number) + name if name else number for number, name in written) or "0"
