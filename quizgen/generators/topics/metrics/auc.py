"""The area under an ROC curve, from pairs or from the curve.

topic: metrics
concepts: auc-ranking-meaning, auc-scale, roc-curve
difficulty: medium
"""

from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.topics.metrics._roc import (
    SCENARIOS,
    flagged,
    roc_figure,
    roc_points,
    score_table,
    story,
    written,
)
from quizgen.generators.wording import counted, decimal, equals, listed

REVERSED = "That is one minus the AUC"


class Params(NamedTuple):
    positives: tuple[float, ...]
    negatives: tuple[float, ...]
    ask: str
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("auc", "auc", "pairs", "curve"))
    if ask == "curve":
        # Three distinct scores give a curve with two corners.
        positives = rng.choices((0.2, 0.5, 0.8), (2, 3, 5), k=10)
        negatives = rng.choices((0.2, 0.5, 0.8), (5, 3, 2), k=10)
    else:
        positives = [rng.randint(3, 9) / 10 for _ in range(rng.randint(3, 5))]
        negatives = [rng.randint(1, 7) / 10 for _ in range(rng.randint(3, 5))]
    return Params(tuple(sorted(positives)), tuple(sorted(negatives)), ask, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    return _from_curve(p) if p.ask == "curve" else _from_pairs(p)


def _from_pairs(p: Params) -> Problem:
    yes, no, ranked = len(p.positives), len(p.negatives), sorted(p.positives, reverse=True)
    beaten = [sum(score > other for other in p.negatives) for score in ranked]
    wins, ties, pairs = sum(beaten), sum(map(p.negatives.count, ranked)), yes * no
    if wins in (0, pairs):
        raise Redraw("the classes do not overlap")
    steps = [
        rf"There are ${yes} \times {no} = {pairs}$ pairs of one positive and one negative.",
        f"Taking the positives from the top down, count the negatives that score lower: {listed(beaten)}.",
        f"So the positive scores higher in {counted(wins, 'pair')}. "
        f"The scores are tied in {counted(ties, 'pair') if ties else 'no pair'}.",
    ]
    if p.ask == "pairs":
        question = (
            "A pair of one positive and one negative case is concordant if the positive has the strictly "
            "higher score. How many pairs are concordant?"
        )
        key = wins
        mistakes = [
            Mistake("Ties counted as wins", wins + ties, "A tied pair is not concordant."),
            Mistake("Discordant pairs", pairs - wins - ties, "In those pairs the negative scores higher."),
            Mistake("All pairs", pairs, "That is every pair of a positive and a negative."),
            Mistake(
                "Cases for pairs", sum(map(bool, beaten)), "A positive counts for each negative it beats."
            ),
        ]
    else:
        question = "What is the area under the ROC curve (AUC)? A tie between the classes counts as half."
        key = Rational(2 * wins + ties, 2 * pairs)
        credit = rf"{wins} + 0.5 \times {ties}" if ties else wins
        steps.append(
            rf"The AUC is the share of pairs ranked correctly: $\frac{{{credit}}}{{{pairs}}} {equals(key)}$."
        )
        correct = flagged(p.positives, 0.5) + no - flagged(p.negatives, 0.5)
        mistakes = [
            Mistake("Ties counted as losses", Rational(wins, pairs), "Each tied pair earns a half, not 0."),
            Mistake(
                "Ties counted as wins", Rational(wins + ties, pairs), "Each tied pair earns a half, not 1."
            ),
            Mistake("Ranking reversed", 1 - key, f"{REVERSED}: it rewards a negative for scoring higher."),
            Mistake(
                "Accuracy for AUC",
                Rational(correct, yes + no),
                "That is the accuracy if scores of 0.5 or more are called positive. AUC uses every cutoff.",
            ),
        ]
    return Problem(
        setting=f"{story(p.scenario, yes + no)}\n\n{score_table(p.scenario, p.positives, p.negatives)}",
        question=question,
        key=key,
        steps=steps,
        mistakes=differing(key, mistakes),
        places=0 if p.ask == "pairs" else 3,
        bounds=(0, pairs if p.ask == "pairs" else 1),
        concepts=["auc-ranking-meaning"],
    )


def _from_curve(p: Params) -> Problem:
    points = list(roc_points(p.positives, p.negatives).values())
    strips = [(x1 - x0, y0, y1) for (x0, y0), (x1, y1) in pairwise([(0, 0), *points]) if x1 > x0]
    key = sum(width * (left + right) / 2 for width, left, right in strips)
    if key <= Rational(1, 2):
        raise Redraw("the model is no better than chance")
    areas = [
        rf"- ${decimal(width)} \times ({decimal(left)} + {decimal(right)})/2 "
        f"{equals(width * (left + right) / 2)}$"
        for width, left, right in strips
    ]
    why = "That takes each strip as a rectangle at its {} height. The sloping strips are trapezoids."
    return Problem(
        setting=f"{story(p.scenario, len(p.positives + p.negatives))} The ROC curve runs in straight lines "
        f"from (0, 0) through {listed(map(written, points[:-1]))} to (1, 1).",
        question="What is the area under the curve (AUC)?",
        key=key,
        steps=[
            "Cut the area into upright strips at the corners. Each is its width times its mean height:",
            "\n".join(areas),
            f"They add up to {decimal(key)}.",
        ],
        mistakes=[
            Mistake("Lower rectangles", sum(width * left for width, left, _ in strips), why.format("left")),
            Mistake(
                "Upper rectangles", sum(width * right for width, _, right in strips), why.format("right")
            ),
            Mistake("Area above the curve", 1 - key, f"{REVERSED}: the area above the curve."),
            Mistake(
                "Measured from the diagonal", key - Rational(1, 2), "The half below the diagonal counts too."
            ),
        ],
        bounds=(0, 1),
        figure=roc_figure(points),
        concepts=["auc-scale", "roc-curve"],
    )


def fit(p: Params) -> float:
    from sklearn.metrics import roc_auc_score

    actual = np.array([1] * len(p.positives) + [0] * len(p.negatives))
    scores = np.array(p.positives + p.negatives)
    if p.ask == "pairs":
        ties_lost = scores - 1e-6 * actual
        return round(roc_auc_score(actual, ties_lost) * len(p.positives) * len(p.negatives))
    return roc_auc_score(actual, scores)
