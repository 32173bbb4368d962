"""Cp, BIC and adjusted R-squared.

topic: subset-selection
concepts: selection-criteria, r-squared-favours-largest
difficulty: medium
"""

import math
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, log

from quizgen.generators.problem import Mistake, Problem, Redraw, Value, as_fraction
from quizgen.generators.wording import counted, decimal, equals, roughly, table

SCENARIOS = ("house prices", "claim costs", "blood pressure", "crop yield", "electricity demand")
NAMES = {"cp": "$C_p$", "bic": "BIC", "adjusted": "adjusted $R^2$"}
FORMULAS = {
    "cp": r"C_p = \frac{1}{n}\left(\text{RSS} + 2 d \hat\sigma^2\right)",
    "bic": r"\text{BIC} = \frac{1}{n}\left(\text{RSS} + \ln(n)\, d \hat\sigma^2\right)",
    "adjusted": r"1 - \frac{\text{RSS}/(n - d - 1)}{\text{TSS}/(n - 1)}",
}


class Params(NamedTuple):
    n: int
    rss: tuple[int, ...]
    """For 0, 1, 2, ... predictors, so the first is the TSS."""
    variance: int
    criterion: str
    ask: str
    """The criterion, for its value at `size`, or "winner"."""
    size: int = 1
    scenario: int = 0


def draw(rng: Random) -> Params:
    n, variance = rng.choice((20, 25, 30, 40, 50, 60, 80, 100)), rng.choice((8, 10, 12, 15, 20, 25))
    criterion, winner = rng.choice(list(NAMES)), rng.randint(1, 5)
    # A predictor pays its way when it lowers the RSS by more than about this.
    price = variance * {"cp": 2, "bic": math.log(n), "adjusted": 1}[criterion]
    large = rng.sample(range(round(1.3 * price), round(5 * price)), winner - 1)
    small = rng.sample(range(1, round(0.8 * price)), 5 - winner)
    drops = [*sorted(small + large), round(5 * price) + rng.randint(n, 2 * n * variance)]
    rss = tuple(accumulate(drops, initial=variance * (n - 6)))[::-1]
    ask = rng.choice((criterion, criterion, "winner"))
    return Params(n, rss, variance, criterion, ask, rng.randint(2, 4), rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    setting = (
        f"Nested linear models of {SCENARIOS[p.scenario]} are fitted to $n = {p.n}$ rows. Each has an "
        f"intercept and $d$ predictors.\n\n{table(['$d$', 'RSS'], enumerate(p.rss))}"
    )
    if p.criterion != "adjusted":
        setting += (
            f"\n\nThe largest model gives $\\hat\\sigma^2 = {p.variance}$. Use ${FORMULAS[p.criterion]}$."
        )
    if p.ask == "winner":
        return _winner(p, setting)
    key = _value(p, p.size)
    return Problem(
        setting=setting,
        question=f"What is the {NAMES[p.criterion]} of the model with {p.size} predictors?",
        key=key,
        steps=[_rule(p), f"With $d = {p.size}$:", f"$${_working(p, p.size)} {equals(key)}$$"],
        mistakes=_adjusted_mistakes(p) if p.criterion == "adjusted" else _penalty_mistakes(p),
        places=3 if p.criterion == "adjusted" else 2,
        bounds=(0, 1 if p.criterion == "adjusted" else None),
        concepts=["selection-criteria"],
    )


def _value(p: Params, d: int) -> Value:
    if p.criterion == "adjusted":
        return 1 - Rational(p.rss[d], p.n - d - 1) / Rational(p.rss[0], p.n - 1)
    return (p.rss[d] + (2 if p.criterion == "cp" else log(p.n)) * d * p.variance) * Rational(1, p.n)


def _rule(p: Params) -> str:
    if p.criterion == "adjusted":
        return f"Adjusted $R^2$ is ${FORMULAS['adjusted']}$, where TSS is the RSS with no predictors."
    charge = "2" if p.criterion == "cp" else rf"\ln({p.n})"
    return (
        rf"{NAMES[p.criterion]} charges ${charge}\,\hat\sigma^2$ for each predictor, on top of the RSS, "
        "and divides by $n$."
    )


def _working(p: Params, d: int) -> str:
    if p.criterion == "adjusted":
        return rf"1 - \frac{{{p.rss[d]}/{p.n - d - 1}}}{{{p.rss[0]}/{p.n - 1}}}"
    charge = "2" if p.criterion == "cp" else rf"\ln({p.n})"
    return rf"\frac{{{p.rss[d]} + {charge} \times {d} \times {p.variance}}}{{{p.n}}}"


def _penalty_mistakes(p: Params) -> list[Mistake]:
    key, training = _value(p, p.size), Rational(p.rss[p.size], p.n)
    penalty = key - training
    other = _value(p._replace(criterion="bic" if p.criterion == "cp" else "cp"), p.size)
    mistakes = [
        Mistake("Cp and BIC swapped", other, r"$C_p$ multiplies $d\hat\sigma^2$ by 2, and BIC by $\ln n$."),
        Mistake("Penalty dropped", training, "That is the training MSE, with no charge for the predictors."),
        Mistake(
            "Penalty subtracted", training - penalty, "Training error is optimistic, so add the penalty."
        ),
        Mistake("Intercept counted in d", key + penalty / p.size, "Here $d$ counts the predictors only."),
        Mistake("Variance squared", training + penalty * p.variance, r"$\hat\sigma^2$ is already a square."),
    ]
    if p.criterion == "bic":
        mistakes.append(Mistake("Log to base 10", training + penalty / log(10), "Use the natural logarithm."))
    return [mistake for mistake in mistakes if mistake.value > 0]


def _adjusted_mistakes(p: Params) -> list[Mistake]:
    n, d, share = p.n, p.size, Rational(p.rss[p.size], p.rss[0])
    return [
        Mistake("Plain R-squared", 1 - share, "That is $R^2$, with no adjustment for the model's size."),
        Mistake(
            "n-d for n-d-1", 1 - share * (n - 1) / (n - d), "The intercept uses a degree of freedom too."
        ),
        Mistake("n for n-1", 1 - share * n / (n - d - 1), "TSS is divided by $n - 1$, not by $n$."),
        Mistake("Not taken from 1", share * (n - 1) / (n - d - 1), "That ratio must be subtracted from 1."),
        Mistake(
            "Divisors swapped",
            1 - share * (n - d - 1) / (n - 1),
            "Divide RSS by $n - d - 1$ and TSS by $n - 1$, not the reverse.",
        ),
    ]


def _winner(p: Params, setting: str) -> Problem:
    sizes, name = range(1, len(p.rss)), NAMES[p.criterion]
    values = {d: as_fraction(_value(p, d)) for d in sizes}
    direction = "highest" if p.criterion == "adjusted" else "lowest"
    best, runner_up, *_, worst = sorted(sizes, key=values.__getitem__, reverse=direction == "highest")
    if decimal(values[best]) == decimal(values[runner_up]):
        raise Redraw("two sizes all but tie")
    picks = [
        (
            "Lowest RSS chosen",
            sizes[-1],
            "The largest model always has the lowest RSS, hence the adjustment.",
        ),
        ("Wrong direction", worst, f"That model is the worst by {name}. The {direction} value wins."),
    ]
    return Problem(
        setting=setting,
        question=f"Among the models with at least one predictor, which does {name} prefer?",
        key=counted(best, "predictor"),
        steps=[
            _rule(p),
            "\n\n".join(rf"$$d = {d}: \quad {_working(p, d)} {equals(values[d])}$$" for d in sizes),
            f"The {direction} value wins: {counted(best, 'predictor')}.",
        ],
        mistakes=[Mistake(slip, counted(d, "predictor"), why) for slip, d, why in picks if d != best],
        other_labels={
            counted(d, "predictor"): f"Its {name}, {roughly(values[d])}, is not the {direction}."
            for d in sizes
        },
    )


def fit(p: Params) -> float | str:
    from sklearn.linear_model import LassoLarsIC, LinearRegression

    basis = np.linalg.qr(np.vander(np.linspace(-1, 1, p.n), len(p.rss) + 1, increasing=True))[0]
    X, y = basis[:, 1:-1], basis[:, 1:] @ np.sqrt(-np.diff([*p.rss, 0]))

    def score(d: int) -> float:
        if p.criterion == "adjusted":
            residuals = y - LinearRegression().fit(X[:, :d], y).predict(X[:, :d])
            return 1 - residuals.var(ddof=d + 1) / y.var(ddof=1)
        path = LassoLarsIC("aic" if p.criterion == "cp" else "bic", noise_variance=p.variance)
        least_squares = path.fit(X[:, :d], y).criterion_[-1]
        return (least_squares / p.n - np.log(2 * np.pi * p.variance)) * p.variance

    if p.ask == "winner":
        best = (max if p.criterion == "adjusted" else min)(range(1, len(p.rss)), key=score)
        return f"{best} predictor{'s' * (best > 1)}"
    return score(p.size)
