"""AdaBoost's stumps and row weights, in exact fractions, for labels at x = 0, 1, 2 and so on."""

from collections.abc import Sequence
from fractions import Fraction

Stump = tuple[float, int]
"""A cut, and the label predicted below it."""


def best_stump(y: Sequence[int], weights: Sequence[Fraction]) -> Stump | None:
    """None unless one imperfect stump has both the least Gini impurity and the least weighted error."""
    totals = [sum(w for w, label in zip(weights, y, strict=True) if label == sign) for sign in (1, -1)]
    plus, minus, found = Fraction(0), Fraction(0), []
    for x, (weight, label) in enumerate(zip(weights[:-1], y, strict=False)):
        plus, minus = plus + weight * (label > 0), minus + weight * (label < 0)
        sides = (plus, minus), (totals[0] - plus, totals[1] - minus)
        votes = [(a > b) - (a < b) for a, b in sides]
        found.append((sum(a * b / (a + b) for a, b in sides), sum(map(min, sides)), x + 0.5, votes))
    (impurity, error, cut, votes), second, *_ = sorted(found)
    is_clear = impurity < second[0] and 0 < error == min(stump[1] for stump in found)
    return (cut, votes[0]) if is_clear and votes[0] * votes[1] < 0 else None


def says(stump: Stump, x: int) -> int:
    return stump[1] if x < stump[0] else -stump[1]


def missed_by(y: Sequence[int], stump: Stump) -> list[int]:
    return [x for x, label in enumerate(y) if says(stump, x) != label]


def weights_after(y: Sequence[int], stumps: Sequence[Stump]) -> list[Fraction]:
    """After these stumps. Each update leaves half of the weight on the rows just missed."""
    weights = [Fraction(1, len(y))] * len(y)
    for stump in stumps:
        missed = missed_by(y, stump)
        error = sum(weights[x] for x in missed)
        weights = [w / (2 * (error if x in missed else 1 - error)) for x, w in enumerate(weights)]
    return weights
