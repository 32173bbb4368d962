"""Classical item analysis. A statistic that the scores do not define is None, never 0 or NaN.

Scores are whole numbers, in any one unit, so that no rounding error can pass for a variance.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, lcm, sqrt
from statistics import fmean, median, stdev
from typing import Generic, TypeVar

GROUP_SHARE = Fraction(27, 100)
"""Kelley's share of a class for its strongest and weakest groups."""
FEWEST_TO_COMPARE = 3

Answer = TypeVar("Answer", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Spread:
    mean: float
    median: float
    deviation: float | None
    """The sample standard deviation."""
    lowest: float
    highest: float


@dataclass(frozen=True, slots=True)
class Dissent(Generic[Answer]):
    """Of `strongest` students, `for_rival` gave one wrong answer and `for_key` a right one."""

    rival: Answer
    for_rival: int
    for_key: int
    strongest: int


def in_whole_units(columns: Sequence[Sequence[Fraction]]) -> list[list[int]]:
    unit = lcm(*{points.denominator for column in columns for points in column})
    return [[points.numerator * (unit // points.denominator) for points in column] for column in columns]


def spread(values: Sequence[float]) -> Spread:
    deviation = stdev(values) if len(values) > 1 else None
    return Spread(fmean(values), median(values), deviation, min(values), max(values))


def histogram(shares: Sequence[Fraction], bins: int) -> list[int]:
    """Counts in equal bins from 0 to 1. Each holds its lower edge, and the last holds 1 too."""
    counts = Counter(min(int(share * bins), bins - 1) for share in shares)
    return [counts[at] for at in range(bins)]


def reliability(columns: Sequence[Sequence[int]]) -> float | None:
    """Cronbach's alpha, from one column of scores for each question."""
    totals = [sum(scores) for scores in zip(*columns, strict=True)]
    if len(columns) < 2 or len(totals) < FEWEST_TO_COMPARE or not (whole := _comoment(totals, totals)):
        return None
    parts = sum(_comoment(column, column) for column in columns)
    return len(columns) * (whole - parts) / ((len(columns) - 1) * whole)


def correlation(first: Sequence[int], second: Sequence[int]) -> float | None:
    """Pearson's. Of a question's scores and the rest of the exam's, it is the question's discrimination."""
    scale = _comoment(first, first) * _comoment(second, second)
    if len(first) < FEWEST_TO_COMPARE or not scale:
        return None
    together = _comoment(first, second)
    return sqrt(together**2 / scale) * (-1 if together < 0 else 1)


def strongest(scores: Sequence[int]) -> list[int]:
    """Positions of the top 27%, or of the top three if that is more, and of all who tie with them."""
    size = min(max(ceil(GROUP_SHARE * len(scores)), FEWEST_TO_COMPARE), len(scores))
    cut = sorted(scores)[-size]
    return [at for at, score in enumerate(scores) if score >= cut]


def weakest(scores: Sequence[int]) -> list[int]:
    return strongest([-score for score in scores])


def dissent(
    answers: Sequence[Answer | None], right: Collection[Answer], rest: Sequence[int]
) -> Dissent[Answer] | None:
    """A wrong answer that the strongest students prefer to the key. None in `answers` is no vote.

    A hard question can fool the strongest too, but then the few who got it right are stronger still.
    """
    top = strongest(rest)
    votes = Counter(answer for at in top if (answer := answers[at]) is not None)
    for_key = sum(votes.pop(answer, 0) for answer in right)
    if not votes:
        return None
    rival, for_rival = votes.most_common(1)[0]
    if for_rival < max(FEWEST_TO_COMPARE, for_key + 1, len(top) / 3):
        return None
    with_rival = [score for answer, score in zip(answers, rest, strict=True) if answer == rival]
    with_key = [score for answer, score in zip(answers, rest, strict=True) if answer in right]
    if for_key and fmean(with_key) > fmean(with_rival):
        return None
    return Dissent(rival, for_rival, for_key, len(top))


def _comoment(first: Sequence[int], second: Sequence[int]) -> int:
    """n squared times the covariance."""
    return len(first) * sum(a * b for a, b in zip(first, second, strict=True)) - sum(first) * sum(second)
