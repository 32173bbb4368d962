"""What a generator's `solve` returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Context
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Value = Any
"""An exact number (int or sympy expression), or a str where the answer is a label such as "Age"."""


class Redraw(Exception):
    """Raised by `draw` or `solve` when the numbers make a poor question, such as a tie."""


class Mistake(NamedTuple):
    name: str
    """A few words, the same in every draw: progress and exam reports count by it."""
    value: Value
    why: str
    """Said to the student who gave `value`."""


class Figure(NamedTuple):
    alt: str
    """What is shown, for someone who cannot see it. It must not give the key away."""
    paint: Callable[["Axes"], None]
    size: tuple[float, float] = (3.6, 2.6)
    """In inches."""


class Estimate(NamedTuple):
    """What a generator's `sampled_fit` returns."""

    value: float
    standard_error: float


@dataclass(frozen=True, kw_only=True)
class Problem:
    setting: str
    """The scenario and its data. The figure, if any, follows it."""
    question: str
    """What is asked, in words that suit a typed number and multiple choice alike."""
    key: Value
    steps: Sequence[str]
    mistakes: Sequence[Mistake]
    places: int = 3
    """Decimals asked for. 0 means a whole number, which must be exact."""
    bounds: tuple[Value | None, Value | None] = (0, None)
    """Where a wrong choice is believable. A mistake outside them is only explained, when it is typed."""
    other_labels: Mapping[str, str] = field(default_factory=dict)
    """Where the key is a label: further wrong labels to offer, each with the reason."""
    figure: Figure | None = None
    concepts: Sequence[str] = ()
    """Those that this draw tests, if not all of the generator's."""
    fit_tolerance: float = 1e-6
    """Raise it only for an iterative fit. A tenth of the last decimal is the most that counts."""


def as_fraction(value: Value) -> Fraction:
    """An irrational value is kept to 40 digits."""
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if getattr(value, "is_Rational", False):
        return Fraction(int(value.p), int(value.q))
    if not hasattr(value, "evalf") or any(atom.is_Float for atom in value.atoms()):
        raise TypeError(f"{value!r} is not exact: build it from ints and sympy's Rational")
    if (close := _from_parts(value)) and abs(close) > Fraction(1, 10**20):
        return Fraction(Context(prec=40).divide(close.numerator, close.denominator))
    if not (decimal := value.evalf(40, chop=True)).is_Number or not decimal.is_finite:
        raise TypeError(f"{value} is not a real number")
    return Fraction(str(decimal))


@lru_cache(maxsize=4096)
def _from_parts(value: Value) -> Fraction | None:
    """A problem's values share their logarithms and roots, so each is evaluated once, to spare digits.

    None where a part is not real, or so large that what it cancels against could be lost.
    """
    if value.is_Rational:
        return as_fraction(value)
    if value.is_Add or value.is_Mul:
        parts = [part for part in map(_from_parts, value.args) if part is not None]
        return None if len(parts) < len(value.args) else Fraction((sum if value.is_Add else prod)(parts))
    decimal = value.evalf(90, chop=True)
    return Fraction(str(decimal)) if decimal.is_Number and decimal.is_finite and abs(decimal) < 1e9 else None


def differing(key: Value, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Without the mistakes that do no harm in this draw, where a redraw would lose a whole case."""
    return [mistake for mistake in mistakes if mistake.value != key]
