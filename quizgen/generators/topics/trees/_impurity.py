"""The measures of a node's impurity, with their working."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from sympy import E, Rational, log

from quizgen.generators.problem import Value, as_fraction

Counts = Sequence[int]


class Measure(NamedTuple):
    name: str
    convention: str
    """What a prompt must add, since books differ."""
    concept: str
    formula: str
    of: Callable[[Counts], Value]
    working: Callable[[Counts], str]


def gini(counts: Counts) -> Rational:
    n = sum(counts)
    return Rational(n**2 - sum(count**2 for count in counts), n**2)


def nats(counts: Counts) -> Rational:
    return _entropy(counts, E)


def bits(counts: Counts) -> Rational:
    return _entropy(counts, 2)


def _entropy(counts: Counts, base: Value) -> Rational:
    shares = (Rational(count, sum(counts)) for count in counts if count)
    return sum(share * (logarithm(share.q, base) - logarithm(share.p, base)) for share in shares)


@cache
def logarithm(number: int, base: Value) -> Rational:
    """Exact, or to the 40 digits of any irrational key. Sums of symbolic logarithms are ten times slower."""
    return Rational(*as_fraction(log(number, base)).as_integer_ratio())


def error_rate(counts: Counts) -> Rational:
    return 1 - Rational(max(counts), sum(counts))


def weighted(measure: Callable[[Counts], Value], children: Sequence[Counts]) -> Value:
    n = sum(map(sum, children))
    return sum(Rational(sum(child), n) * measure(child) for child in children)


def _gini_working(counts: Counts) -> str:
    return rf"1 - \frac{{{' + '.join(f'{count}^2' for count in counts)}}}{{{sum(counts)}^2}}"


def _entropy_working(symbol: str) -> Callable[[Counts], str]:
    def working(counts: Counts) -> str:
        shares = [rf"\tfrac{{{count}}}{{{sum(counts)}}}" for count in counts if count]
        return " ".join(f"- {share} {symbol} {share}" for share in shares)

    return working


def _error_working(counts: Counts) -> str:
    return rf"1 - \frac{{{max(counts)}}}{{{sum(counts)}}}"


GINI = Measure(
    "Gini impurity",
    "Gini impurity is summed over all the classes and not multiplied by the node's size.",
    "gini-index",
    r"\sum_k p_k(1 - p_k) = 1 - \sum_k p_k^2",
    gini,
    _gini_working,
)
BITS = Measure(
    "entropy",
    "Entropy is in bits: use logarithms to base 2.",
    "entropy",
    r"-\sum_k p_k \log_2 p_k",
    bits,
    _entropy_working(r"\log_2"),
)
NATS = Measure(
    "entropy",
    "Use natural logarithms for entropy.",
    "entropy",
    r"-\sum_k p_k \ln p_k",
    nats,
    _entropy_working(r"\ln"),
)
ERROR = Measure(
    "misclassification rate",
    "A node predicts its most common class.",
    "node-error-rate",
    r"1 - \max_k p_k",
    error_rate,
    _error_working,
)
