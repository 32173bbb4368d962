"""Ridge regression on one predictor, or on two that are orthogonal.

topic: regularization
concepts: ridge-objective, shrinkage-lambda
difficulty: medium
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, Value, differing
from quizgen.generators.wording import decimal, equals, exact, factor, listed, summed, table

SCENARIOS = ("weekly sales", "crop yield", "repair time", "a test score", "fuel use")
# Within a family, the columns sum to zero and are orthogonal to each other.
FAMILIES = (
    ((-3, -1, 1, 3), (1, -1, -1, 1), (-1, 3, -3, 1)),
    ((-1, -1, 1, 1), (-2, 2, -2, 2), (1, -1, -1, 1)),
    ((-2, -1, 1, 2), (1, -1, -1, 1), (-1, 2, -2, 1)),
    ((-2, -1, 0, 1, 2), (2, -1, -2, -1, 2), (-1, 2, 0, -2, 1)),
)
UNSHRUNK = "That is for least squares, with no penalty."


class Params(NamedTuple):
    columns: tuple[tuple[int, ...], ...]
    y: tuple[float, ...]
    ask: str
    penalty: float = 0
    kept: float = 0
    """For "lambda": the share of the least-squares slope that is to be left."""
    query: tuple[int, ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("slope", "slope", "intercept", "prediction", "penalty", "lambda"))
    columns = rng.sample(rng.choice(FAMILIES), 1 if ask == "intercept" else rng.randint(1, 2))
    slopes = [rng.choice((-2, -1, 1, 2, 2)) for _ in columns]
    y = [12 + sum(map(int.__mul__, slopes, row)) + rng.randint(0, 5) for row in zip(*columns, strict=True)]
    y[0] += -sum(y) % len(y)
    if len(columns) == 1:
        shift = rng.randint(3, 6)
        columns = [tuple(x + shift for x in columns[0])]
    query = tuple(sum(column) // len(column) + rng.choice((-2, -1, 1, 2, 3)) for column in columns)
    penalty, kept = rng.choice((1, 2, 3, 5, 6, 8, 10, 12, 15)), rng.choice((0.2, 0.25, 0.4, 0.5, 0.75, 0.8))
    return Params(tuple(columns), tuple(y), ask, penalty, kept, query, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    n, lam, y = len(p.y), exact(p.penalty), list(map(exact, p.y))
    y_mean, means = sum(y) / n, [Rational(sum(column), n) for column in p.columns]
    centred = [[x - mean for x in column] for column, mean in zip(p.columns, means, strict=True)]
    sums = [(sum(x * v for x, v in zip(c, y, strict=True)), sum(x**2 for x in c)) for c in centred]
    if not all(xy for xy, _ in sums) or min(y) < 0:
        raise Redraw("a slope is zero or a response is negative")
    slopes = [xy / (xx + lam) for xy, xx in sums]
    rivals = {
        "Penalty ignored": ([xy / xx for xy, xx in sums], UNSHRUNK),
        "Lambda halved": (
            [xy / (xx + lam / 2) for xy, xx in sums],
            r"All of $\lambda$ is added to $S_{xx}$.",
        ),
        "Lambda times n": (
            [xy / (xx + n * lam) for xy, xx in sums],
            "The penalty is added to RSS, not to MSE.",
        ),
    }
    if all(xx > lam for _, xx in sums):
        rivals["Lambda subtracted"] = ([xy / (xx - lam) for xy, xx in sums], r"Add $\lambda$ to $S_{xx}$.")
    steps = [
        ("The predictors are orthogonal, so each is fitted alone. " if len(sums) > 1 else "")
        + r"A ridge slope is $S_{xy} / (S_{xx} + \lambda)$, "
        r"where $S_{xy} = \sum (x - \bar x)(y - \bar y)$ and "
        r"$S_{xx} = \sum (x - \bar x)^2$.",
        *(
            rf"$$\hat\beta_{j} = \frac{{{decimal(xy)}}}{{{decimal(xx)} + {p.penalty}}} {equals(slope)}$$"
            for j, ((xy, xx), slope) in enumerate(zip(sums, slopes, strict=True), 1)
        ),
    ]
    query = p.query if p.ask == "prediction" else (0,) * len(means)
    offsets = [x - mean for x, mean in zip(query, means, strict=True)]

    def answer(b: list[Value]) -> Value:
        if p.ask == "penalty":
            return lam * sum(slope**2 for slope in b)
        return b[0] if p.ask == "slope" else y_mean + sum(s * d for s, d in zip(b, offsets, strict=True))

    key = answer(slopes)
    mistakes = [Mistake(name, answer(b), why) for name, (b, why) in rivals.items()]
    if p.ask == "lambda":
        question = rf"For which $\lambda$ is $\hat\beta_1$ exactly {p.kept} times its least-squares value?"
        key, steps[1:], mistakes = _lambda_for(exact(p.kept), sums[0][1])
    elif p.ask == "slope":
        question, steps = r"what is $\hat\beta_1$?", steps[:2]
        mistakes.append(
            Mistake("Slope set to zero", 0, "Ridge shrinks a slope but, unlike the lasso, keeps it.")
        )
    elif p.ask == "penalty":
        question = r"what is the penalty term, $\lambda \sum_j \hat\beta_j^2$, at the solution?"
        squares = " + ".join(f"{factor(slope)}^2" for slope in slopes)
        squares = f"({squares})" if len(slopes) > 1 else squares
        steps.append(rf"The penalty is ${p.penalty} \times {squares} {equals(key, using=slopes)}$.")
        mistakes.append(
            Mistake(
                "Lasso penalty",
                lam * sum(map(abs, slopes)),
                "That adds the slopes' sizes, as the lasso does. Ridge squares them.",
            )
        )
    else:
        at = listed(f"$x_{j} = {x}$" for j, x in enumerate(query, 1))
        question = f"what is the prediction at {at}?" if p.ask == "prediction" else r"what is $\hat\beta_0$?"
        terms = summed(rf"{decimal(s)} \times {factor(d)}" for s, d in zip(slopes, offsets, strict=True))
        centre = [
            rf"$\bar y = {decimal(y_mean)}$",
            *(rf"$\bar x_{j} = {decimal(mean)}$" for j, mean in enumerate(means, 1)),
        ]
        if p.ask == "intercept":
            steps.append(f"The intercept is the prediction at {at}.")
        steps += [
            f"With no penalty on the intercept, the fit passes through the means: "
            f"{listed(centre)}. At {at}, add each slope times its predictor's gap from the mean:",
            f"$${summed([decimal(y_mean), terms])} {equals(key, using=slopes)}$$",
        ]
        why = "That shrinks the mean response too, but the intercept is not penalized."
        mistakes += [
            Mistake("Intercept shrunk", key - y_mean * lam / (n + lam), why),
            Mistake("Slopes set to zero", y_mean, "That is the mean response, as if every slope were zero."),
        ]
    return Problem(
        setting=_setting(p),
        question=question if p.ask == "lambda" else rf"With $\lambda = {p.penalty}$, {question}",
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=3 if p.ask == "slope" else 2,
        bounds=(0 if p.ask in ("penalty", "lambda") else None, None),
        concepts=["shrinkage-lambda" if p.ask == "lambda" else "ridge-objective"],
    )


def _setting(p: Params) -> str:
    header = [*(f"$x_{j}$" for j in range(1, len(p.columns) + 1)), "$y$"]
    rows = [[f"${value}$" for value in row] for row in zip(*p.columns, p.y, strict=True)]
    two = len(p.columns) > 1
    penalty = r"(\beta_1^2 + \beta_2^2)" if two else r"\beta_1^2"
    return (
        rf"A ridge regression for {SCENARIOS[p.scenario]} minimizes $\text{{RSS}} + \lambda {penalty}$. "
        r"It has an intercept $\beta_0$, and nothing is rescaled."
        f"{' The predictors are centred and orthogonal.' * two}"
        f"\n\n{table(header, rows)}"
    )


def _lambda_for(kept: Value, spread: Value) -> tuple[Value, list[str], list[Mistake]]:
    key = spread * (1 / kept - 1)
    steps = [
        rf"That is the least-squares slope times $S_{{xx}} / (S_{{xx}} + \lambda)$, and for $x_1$, "
        f"$S_{{xx}} = {spread}$.",
        rf"So ${spread} + \lambda = {spread}/{decimal(kept)}$, and $\lambda {equals(key)}$.",
    ]
    mistakes = [
        Mistake("Denominator for lambda", spread / kept, r"That is $S_{xx} + \lambda$. Subtract $S_{xx}$."),
        Mistake("Unit spread assumed", 1 / kept - 1, f"That takes $S_{{xx}}$ as 1, but it is {spread}."),
        Mistake("Shrinkage taken as linear", spread * (1 - kept), r"The slope is not linear in $\lambda$."),
        Mistake("Lambda halved", 2 * key, r"All of $\lambda$ is added to $S_{xx}$, not half."),
        Mistake(
            "Share lost for share kept",
            spread * kept / (1 - kept),
            "That shrinks the slope by that share, not to that share.",
        ),
    ]
    return key, steps, differing(key, mistakes)


def fit(p: Params) -> float:
    from scipy.optimize import brentq
    from sklearn.linear_model import LinearRegression, Ridge

    X = np.array(p.columns).T
    if p.ask == "lambda":
        target = p.kept * LinearRegression().fit(X, p.y).coef_[0]
        return brentq(
            lambda alpha: target / Ridge(alpha=alpha).fit(X, p.y).coef_[0] - 1, 0.01, 1000, xtol=1e-8
        )
    ridge = Ridge(alpha=p.penalty).fit(X, p.y)
    if p.ask == "penalty":
        return p.penalty * np.sum(ridge.coef_**2)
    if p.ask == "prediction":
        return ridge.predict([p.query])[0]
    return ridge.coef_[0] if p.ask == "slope" else ridge.intercept_
