"""The exact maximal margin boundary of separable points in the plane."""

from fractions import Fraction
from itertools import combinations

from sympy import Rational

from quizgen.generators.topics.svm._labelled import Points


def widest_boundary(points: Points, y: tuple[int, ...]) -> tuple[Rational, Rational, Rational]:
    """w1, w2 and b, scaled so that the nearest points score 1 or -1.

    The best normal joins two points of unlike classes, or is square to the line through two like ones.
    """
    candidates = []
    for (first, label), (second, other) in combinations(zip(points, y, strict=True), 2):
        dx, dy = first[0] - second[0], first[1] - second[1]
        for a, b in [(label * dx, label * dy)] if label != other else [(dy, -dx), (-dy, dx)]:
            scores = [(a * x1 + b * x2, sign) for (x1, x2), sign in zip(points, y, strict=True)]
            top, bottom = min(s for s, sign in scores if sign > 0), max(s for s, sign in scores if sign < 0)
            if top > bottom:
                candidates.append((Fraction((top - bottom) ** 2, a * a + b * b), a, b, top, bottom))
    _, a, b, top, bottom = max(candidates)
    return Rational(2 * a, top - bottom), Rational(2 * b, top - bottom), Rational(top + bottom, bottom - top)
