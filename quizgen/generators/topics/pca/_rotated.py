"""Four centred points whose principal components can be worked by hand."""

from collections.abc import Sequence
from itertools import product
from random import Random

from sympy import Rational

from quizgen.generators.problem import Value
from quizgen.generators.wording import decimal, table

Pair = tuple[int, int]

# Five times a unit vector. The larger entry is positive, as scikit-learn signs its components.
DIRECTIONS = ((3, 4), (4, 3), (-3, 4), (4, -3))
_CENTRED = [scores for scores in product(range(-4, 5), repeat=4) if sum(scores) == 0 and any(scores)]


def draw_points(rng: Random) -> tuple[tuple[Pair, ...], Pair]:
    """The points, and the direction of their first component."""
    a, b = rng.choice(DIRECTIONS)
    while True:
        first, second = rng.sample(_CENTRED, 2)
        if dot(first, second) == 0 and dot(first, first) > dot(second, second):
            return tuple((a * s - b * t, b * s + a * t) for s, t in zip(first, second, strict=True)), (a, b)


def dot(left: Sequence[Value], right: Sequence[Value]) -> Value:
    return sum(a * b for a, b in zip(left, right, strict=True))


def loadings_of(direction: Pair) -> list[Value]:
    return [Rational(entry, 5) for entry in direction]


def vector(entries: Sequence[Value]) -> str:
    return f"({', '.join(map(decimal, entries))})"


def points_table(points: Sequence[Pair], y: Sequence[int] = ()) -> str:
    rows = [[i + 1, *(f"${value}$" for value in (*point, *y[i : i + 1]))] for i, point in enumerate(points)]
    return table(["Row", "$x_1$", "$x_2$", *["$y$"] * bool(y)], rows)
