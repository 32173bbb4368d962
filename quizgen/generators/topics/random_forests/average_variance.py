"""The variance of an average of correlated trees.

topic: random-forests
concepts: decorrelation, correlated-trees, averaging-cuts-variance
difficulty: medium
"""

from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, ceiling

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.wording import decimal, equals, exact

SCENARIOS = ("a house's price", "a claim's size", "tomorrow's demand", "a field's yield", "a journey's time")
RULE = r"The mean of $B$ such predictions has variance $\rho\sigma^2 + \frac{(1 - \rho)\sigma^2}{B}$."


class Params(NamedTuple):
    variance: int
    rho: float
    ask: str
    trees: int = 10
    target: float = 0
    """For "needed": the most variance that is allowed."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    variance = rng.choice((4, 5, 6, 8, 9, 10, 12, 15, 16, 20, 24, 25, 30, 36, 40, 50))
    rho, trees = rng.randint(2, 16) / 20, rng.choice((3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 40, 50))
    target = round(variance * (rho + (1 - rho) / rng.randint(4, 40)), 1)
    ask = rng.choice(("variance", "variance", "floor", "needed"))
    return Params(variance, rho, ask, trees, target, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    variance, rho, trees = Rational(p.variance), exact(p.rho), p.trees
    floor, rest = rho * variance, (1 - rho) * variance
    shared = rf"{decimal(rho)} \times {variance}"
    setting = (
        f"A random forest predicts {SCENARIOS[p.scenario]} by averaging its trees. Each tree's "
        rf"prediction has variance $\sigma^2 = {variance}$, and any two trees' predictions have "
        rf"correlation $\rho = {decimal(rho)}$."
    )
    if p.ask == "needed":
        return _trees_needed(p, setting, floor, rest)
    if p.ask == "floor":
        question, key = (
            "As more and more trees are added, what does the variance of the forest's prediction approach?",
            floor,
        )
        step = f"The second term vanishes as $B$ grows, which leaves ${shared} = {decimal(key)}$."
        mistakes = [
            Mistake("Correlation ignored", 0, "The variance would fall to 0 only for uncorrelated trees."),
            Mistake("Terms swapped", rest, r"$(1 - \rho)\sigma^2$ is the part that averaging removes."),
            Mistake(
                "Correlation squared",
                rho * floor,
                r"That squares $\rho$. Two trees have covariance $\rho\sigma^2$.",
            ),
            Mistake("No reduction", variance, "That is one tree's variance. Averaging removes part of it."),
        ]
    else:
        question, key = (
            f"With {trees} trees, what is the variance of the forest's prediction?",
            floor + rest / trees,
        )
        step = (
            rf"That is ${shared} + \frac{{{decimal(1 - rho)} \times {variance}}}{{{trees}}} {equals(key)}$."
        )
        mistakes = [
            Mistake(
                "Correlation ignored", variance / trees, r"$\sigma^2/B$ holds only for uncorrelated trees."
            ),
            Mistake(
                "Floor only", floor, f"That is the limit as $B$ grows, but there are only {trees} trees."
            ),
            Mistake(
                "Divided by B squared",
                floor + rest / trees**2,
                "The second term is divided by $B$, not $B^2$.",
            ),
            Mistake(
                "Factor 1 - rho dropped",
                floor + variance / trees,
                r"The second term has a factor $1 - \rho$.",
            ),
            Mistake(
                "Terms swapped", rest + floor / trees, r"It is the $(1 - \rho)$ part that is divided by $B$."
            ),
            Mistake("No reduction", variance, "That is one tree's variance. Averaging removes part of it."),
        ]
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=[RULE, step],
        mistakes=[mistake for mistake in mistakes if mistake.value != key],
        places=2,
        bounds=(0, variance),
    )


def _trees_needed(p: Params, setting: str, floor: Rational, rest: Rational) -> Problem:
    target = exact(p.target)
    if target <= floor or (least := rest / (target - floor)).q == 1 or not 3 < least < 60:
        raise Redraw("the target is met exactly, too easily or hardly at all")
    key = ceiling(least)
    return Problem(
        setting=setting,
        question="What is the smallest number of trees that gives the forest's prediction "
        f"a variance of {decimal(target)} or less?",
        key=key,
        steps=[
            RULE,
            rf"So we need ${decimal(floor)} + \frac{{{decimal(rest)}}}{{B}} \le {decimal(target)}$, that is, "
            rf"$B \ge \frac{{{decimal(rest)}}}{{{decimal(target - floor)}}} {equals(least, 2)}$.",
            f"Round up to {key}.",
        ],
        mistakes=[
            Mistake(
                "Correlation ignored",
                ceiling(p.variance / target),
                r"$\sigma^2/B$ holds only for uncorrelated trees.",
            ),
            Mistake("Rounded down", key - 1, "With that many trees the variance is still above the target."),
            Mistake(
                "Factor 1 - rho dropped",
                ceiling(p.variance / (target - floor)),
                r"The second term has a factor $1 - \rho$.",
            ),
        ],
        places=0,
        bounds=(2, None),
    )


def fit(p: Params) -> float:
    def variance_of_mean(size: int) -> float:
        covariance = np.full((size, size), p.rho * p.variance)
        np.fill_diagonal(covariance, p.variance)
        return covariance.mean()

    if p.ask == "needed":
        return next(size for size in count(1) if variance_of_mean(size) <= p.target)
    if p.ask == "floor":
        sizes = np.array([10, 20, 40])
        return np.polyfit(1 / sizes, [variance_of_mean(size) for size in sizes], 1)[1]
    return variance_of_mean(p.trees)
