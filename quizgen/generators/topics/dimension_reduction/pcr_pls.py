"""Principal components regression and partial least squares, with one component.

topic: dimension-reduction
concepts: pcr, pls, reduce-then-regress
difficulty: hard
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, sqrt

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.topics.pca._rotated import Pair, dot, draw_points, loadings_of, points_table, vector
from quizgen.generators.wording import decimal, equals, factor, summed

SCENARIOS = ("weekly sales", "crop yield", "repair time", "a test score", "fuel use")


class Params(NamedTuple):
    points: tuple[Pair, ...]
    direction: Pair
    y: tuple[int, ...]
    ask: str
    which: int = 0
    """The predictor asked about, from 0."""
    query: Pair = (0, 0)
    scenario: int = 0


def draw(rng: Random) -> Params:
    points, direction = draw_points(rng)
    y = [rng.randint(5, 30) for _ in points]
    y[0] += -sum(y) % 4
    ask = rng.choice(("component", "slope", "prediction", "pls", "pls"))
    query = rng.choice((-10, -5, 5, 10, 15)), rng.choice((-10, -5, 5, 10, 15))
    return Params(points, direction, tuple(y), ask, rng.randrange(2), query, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    setting = (
        f"A model of {SCENARIOS[p.scenario]}, $y$, uses two predictors that are centred but not rescaled. "
        f"Their first principal component has loadings ${vector(loadings_of(p.direction))}$."
        f"\n\n{points_table(p.points, p.y)}"
    )
    columns = list(zip(*p.points, strict=True))
    if not all(dot(column, p.y) for column in columns):
        raise Redraw("a predictor is uncorrelated with the response")
    return _pls(p, setting, columns) if p.ask == "pls" else _pcr(p, setting, columns)


def _pcr(p: Params, setting: str, columns: list[tuple[int, ...]]) -> Problem:
    first, j, mean = loadings_of(p.direction), p.which, Rational(sum(p.y), len(p.y))
    second = [-first[1], first[0]]
    z, minor = ([dot(point, loadings) for point in p.points] for loadings in (first, second))
    theta, other = dot(z, p.y) / dot(z, z), dot(minor, p.y) / dot(minor, minor)
    if not theta:
        raise Redraw("the component is uncorrelated with the response")
    ordinary = [theta * a + other * b for a, b in zip(first, second, strict=True)]
    alone = [Rational(dot(column, p.y), dot(column, column)) for column in columns]
    formula = summed(f"{decimal(loading)} x_{i}" for i, loading in enumerate(first, 1))
    steps = [
        f"The scores $z = {formula}$ are ${vector(z)}$. They are centred, so the slope on $z$ is",
        rf"$$\hat\theta = \frac{{\sum z y}}{{\sum z^2}} = \frac{{{dot(z, p.y)}}}{{{dot(z, z)}}} "
        f"{equals(theta)}$$",
    ]
    both = "That is least squares on both predictors, which is PCR with both components kept."
    if p.ask == "component":
        question, key = "What is the slope on the component?", theta
        mistakes = [
            Mistake("Variable selected", alone[0], "That regresses on $x_1$ alone. A component mixes both."),
            Mistake("Divided by n", dot(z, p.y) / len(z), r"A slope divides $\sum z y$ by $\sum z^2$."),
            Mistake(
                "Loading multiplied in", theta * first[0], "That is the slope that the fit implies for $x_1$."
            ),
            Mistake("Sign flipped", -theta, "That reverses the signs of the loadings given."),
        ]
    elif p.ask == "slope":
        question = (
            f"When the fit is written in terms of $x_1$ and $x_2$, what is the coefficient of $x_{j + 1}$?"
        )
        key = theta * first[j]
        steps.append(
            f"Putting the formula for $z$ back in multiplies that by the loading of $x_{j + 1}$: "
            rf"${decimal(theta)} \times {factor(first[j])} {equals(key, using=[theta])}$."
        )
        mistakes = [
            Mistake("Loading left out", theta, "That is the slope on the component, not on the predictor."),
            Mistake("Every component kept", ordinary[j], both),
            Mistake("Variable selected", alone[j], f"That regresses $y$ on $x_{j + 1}$ alone."),
            Mistake("Variable dropped", 0, "PCR drops components, not predictors: each keeps a coefficient."),
            Mistake("Wrong loading", theta * first[1 - j], "That uses the other predictor's loading."),
        ]
    else:
        question = f"What does it predict at $x_1 = {p.query[0]}$ and $x_2 = {p.query[1]}$?"
        score = dot(p.query, first)
        key = mean + theta * score
        steps.append(
            f"The new point has $z = {decimal(score)}$, and the intercept is the mean of $y$, "
            f"{mean}. So it predicts "
            rf"${summed([mean, decimal(theta)])} \times {factor(score)} {equals(key, using=[theta])}$."
        )
        mistakes = [
            Mistake("Intercept left out", key - mean, "Add the intercept, which is the mean response."),
            Mistake("Every component kept", mean + dot(ordinary, p.query), both),
            Mistake("Variable selected", mean + alone[0] * p.query[0], "That regresses $y$ on $x_1$ alone."),
            Mistake(
                "Loadings left out", mean + theta * sum(p.query), "Weight the predictors by the loadings."
            ),
        ]
    return Problem(
        setting=setting,
        question="Principal components regression (PCR) fits $y$ on that component alone, with an intercept. "
        + question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2 if p.ask == "prediction" else 3,
        bounds=(None, None),
        concepts=["pcr", "reduce-then-regress"],
    )


def _pls(p: Params, setting: str, columns: list[tuple[int, ...]]) -> Problem:
    products, j = [dot(column, p.y) for column in columns], p.which
    squared_length = dot(products, products)
    key = products[j] / sqrt(squared_length)
    pc1 = "That is the first principal component's loading, which ignores $y$."
    return Problem(
        setting=setting,
        question="The first partial least squares direction is the unit-length weight vector whose scores "
        f"have the largest covariance with $y$. What weight does it give to $x_{j + 1}$?",
        key=key,
        steps=[
            "Each weight is proportional to that predictor's covariance with $y$. The predictors are "
            rf"centred, so use $\sum x_1 y = {products[0]}$ and $\sum x_2 y = {products[1]}$.",
            "Divide by the vector's length:",
            rf"$$\frac{{{products[j]}}}{{\sqrt{{{factor(products[0])}^2 + {factor(products[1])}^2}}}} "
            f"{equals(key)}$$",
        ],
        mistakes=[
            Mistake("PLS taken for PC1", loadings_of(p.direction)[j], pc1),
            Mistake(
                "Weights summed to 1",
                Rational(products[j], sum(map(abs, products))),
                "Unit length means that the squares of the weights add up to 1, not their sizes.",
            ),
            Mistake(
                "Other weight", products[1 - j] / sqrt(squared_length), f"That is the weight of $x_{2 - j}$."
            ),
            Mistake("Sign flipped", -key, "That direction has a negative covariance with $y$."),
        ],
        bounds=(-1, 1),
        concepts=["pls"],
    )


def fit(p: Params) -> float:
    from sklearn.cross_decomposition import PLSRegression
    from sklearn.decomposition import PCA
    from sklearn.linear_model import LinearRegression

    X = np.array(p.points)
    if p.ask == "pls":
        pls = PLSRegression(n_components=1, scale=False).fit(X, p.y)
        return pls.x_weights_[p.which, 0] * np.sign(pls.y_loadings_[0, 0])
    pca = PCA(n_components=1).fit(X)
    line = LinearRegression().fit(pca.transform(X), p.y)
    if p.ask == "prediction":
        return line.predict(pca.transform([p.query]))[0]
    return line.coef_[0] if p.ask == "component" else (line.coef_ @ pca.components_)[p.which]
