"""A regression node's prediction and its residual sum of squares, exactly."""

from collections.abc import Sequence

from sympy import Rational


def mean(values: Sequence[int]) -> Rational:
    return Rational(sum(values), len(values))


def median(values: Sequence[int]) -> Rational:
    ordered = sorted(values)
    return Rational(ordered[len(values) // 2] + ordered[(len(values) - 1) // 2], 2)


def rss(values: Sequence[int]) -> Rational:
    return Rational(len(values) * sum(value**2 for value in values) - sum(values) ** 2, len(values))
