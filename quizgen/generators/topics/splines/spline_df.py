"""The degrees of freedom of a regression spline.

topic: splines
concepts: cubic-spline-df, regression-spline, knots
difficulty: medium
"""

from bisect import bisect_left
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.wording import counted, listed

SCENARIOS = (
    "Wage is modelled as a function of age",
    "Electricity demand is modelled as a function of temperature",
    "Crop yield is modelled as a function of rainfall",
    "Claim cost is modelled as a function of the driver's age",
    "Fuel use is modelled as a function of speed",
)
DEGREES = {1: "linear", 2: "quadratic", 3: "cubic", 4: "quartic", 5: "quintic"}
MATCHED = ("value", "first derivative", "second derivative", "third derivative", "fourth derivative")
INTERIOR = "The two ends of the data's range are not counted as knots."


class Params(NamedTuple):
    degree: int
    ask: str
    knots: int = 0
    """Interior ones. Given for every ask but "knots"."""
    df: int = 0
    """Given for "knots" only."""
    matched: int = 0
    """For "piecewise": how many of the value and its derivatives are continuous."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    degree, knots = rng.choice((1, 2, 2, 3, 3, 3, 3, 3, 4, 5)), rng.randint(2, 12)
    ask = rng.choice(("df", "df", "columns", "knots", "constraints", "piecewise"))
    scenario = rng.randrange(len(SCENARIOS))
    if ask == "knots":
        return Params(degree, ask, df=knots + degree + 2, scenario=scenario)
    return Params(degree, ask, knots, matched=rng.randrange(degree), scenario=scenario)


def solve(p: Params) -> Problem:
    if p.ask == "knots":
        return _knots_for_df(p)
    d, k = p.degree, p.knots
    matched = p.matched if p.ask == "piecewise" else d
    free, constraints = (d + 1) * (k + 1), matched * k
    df = free - constraints
    model = f"a {DEGREES[d]} regression spline (degree {d}) with {k} interior knots."
    question = "How many degrees of freedom does the fit use, counting the intercept?"
    steps = [
        f"The {k} knots make {k + 1} pieces, each with {d + 1} coefficients: "
        rf"${k + 1} \times {d + 1} = {free}$ in all.",
        rf"At each knot the pieces must agree in {listed(MATCHED[:matched])}: ${k} \times {matched} = "
        f"{constraints}$ constraints."
        if matched
        else "Nothing ties the pieces together, so there are no constraints.",
        f"Each constraint removes one degree of freedom, which leaves ${free} - {constraints} = {df}$.",
    ]
    if p.ask == "piecewise":
        joins = f"must agree in {listed(MATCHED[:matched])} only" if matched else "need not meet"
        model = (
            f"a piecewise {DEGREES[d]} function (degree {d}) with {k} interior knots, "
            f"where the pieces {joins}."
        )
        key, mistakes = df, _piecewise_mistakes(d, k, matched)
    elif p.ask == "constraints":
        question = "How many continuity constraints join the polynomial pieces, over all the knots?"
        definition = (
            f"In a spline of degree {d}, the lowest derivative that may jump at a knot has order {d}."
        )
        key, mistakes, steps = constraints, _constraint_mistakes(d, k), [definition, steps[1]]
    elif p.ask == "columns":
        question = "How many basis columns does the spline need, not counting the intercept?"
        steps.append(f"One of those is the intercept, so there are ${df} - 1 = {df - 1}$ other columns.")
        key, mistakes = df - 1, _df_mistakes(d, k, intercept=0)
    else:
        key, mistakes = df, _df_mistakes(d, k, intercept=1)
    return Problem(
        setting=f"{SCENARIOS[p.scenario]}, by {model}",
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value != key],
        places=0,
        bounds=(1, None),
        concepts=["cubic-spline-df" if d == 3 and p.ask in ("df", "columns") else "regression-spline"],
    )


def _df_mistakes(d: int, k: int, intercept: int) -> list[Mistake]:
    key = k + d + intercept
    mistakes = [
        Mistake("Intercept left out", key - 1, "That leaves out the intercept, which is counted here.")
        if intercept
        else Mistake("Intercept counted", key + 1, "That includes the intercept, which is not counted here."),
        Mistake(
            "Constraints ignored",
            (d + 1) * (k + 1) - 1 + intercept,
            "That lets every piece vary freely. Each continuity constraint removes one parameter.",
        ),
        Mistake("Ends counted as knots", key + 2, "The two ends of the range add no parameters."),
        Mistake("Knots only", k, "Each knot adds one parameter, on top of those of a single polynomial."),
    ]
    if d == 3:
        why = "That is for a natural spline, linear beyond the ends of the range. This one is not natural."
        mistakes.append(Mistake("Natural spline's count", key - 2, why))
    return mistakes


def _piecewise_mistakes(d: int, k: int, matched: int) -> list[Mistake]:
    free, key = (d + 1) * (k + 1), (d + 1) * (k + 1) - matched * k
    return [
        Mistake("Full smoothness assumed", k + d + 1, "That is for a spline, which has more constraints."),
        Mistake("Constraints ignored", free, "That lets every piece vary freely."),
        Mistake("One piece too few", key - d - 1, f"{k} knots make {k + 1} pieces, not {k}."),
        Mistake("Intercept left out", key - 1, "That leaves out the intercept, which is counted here."),
        Mistake("Constraints counted once", free - matched, f"The constraints apply at each of {k} knots."),
    ]


def _constraint_mistakes(d: int, k: int) -> list[Mistake]:
    why = f"If the derivative of order {d} matched as well, the pieces would all be the same polynomial."
    mistakes = [
        Mistake("One derivative too many", (d + 1) * k, why),
        Mistake("Pieces for knots", d * (k + 1), f"Constraints sit at the {k} knots, not on the pieces."),
        Mistake("Ends counted as knots", d * (k + 2), "No pieces meet at the two ends of the range."),
        Mistake("One knot only", d, f"That is the number at each knot, and there are {k} knots."),
    ]
    if d > 1:
        why = "The value itself must be continuous too, not only the derivatives."
        mistakes.append(Mistake("Value not counted", (d - 1) * k, why))
    return mistakes


def _knots_for_df(p: Params) -> Problem:
    d, key = p.degree, p.df - p.degree - 1
    mistakes = [
        Mistake("Intercept left out", key + 1, f"The intercept takes one of the {p.df} degrees of freedom."),
        Mistake(
            "Ends counted as knots", key + 2, "That includes the two ends, which are not interior knots."
        ),
        Mistake("Intercept taken twice", key - 1, f"The polynomial's {d + 1} terms include the intercept."),
        Mistake("Polynomial terms forgotten", p.df, f"Even with no knots, the fit has {d + 1} parameters."),
    ]
    return Problem(
        setting=f"{SCENARIOS[p.scenario]}, by a {DEGREES[d]} regression spline (degree {d}). The fit uses "
        f"{p.df} degrees of freedom, counting the intercept. {INTERIOR}",
        question="How many interior knots does the spline have?",
        key=key,
        steps=[
            f"With no knots, a polynomial of degree {d} has {d + 1} parameters, intercept included.",
            f"Each knot adds a piece with {d + 1} coefficients and {counted(d, 'continuity constraint')}, "
            "so it adds one degree of freedom.",
            f"Hence $K + {d + 1} = {p.df}$, and $K = {key}$.",
        ],
        mistakes=mistakes,
        places=0,
        bounds=(1, None),
        concepts=["cubic-spline-df" if d == 3 else "regression-spline", "knots"],
    )


def fit(p: Params) -> float:
    from scipy.interpolate import BSpline
    from sklearn.preprocessing import SplineTransformer

    x = np.linspace(0, 1, 100)
    if p.ask == "knots":

        def columns(knots: int) -> int:
            return SplineTransformer(n_knots=knots + 2, degree=p.degree).fit(x[:, None]).n_features_out_

        return bisect_left(range(p.df), p.df, key=columns)
    if p.ask == "piecewise":
        repeats = [p.degree + 1, *[p.degree + 1 - p.matched] * p.knots, p.degree + 1]
        knots = np.repeat(np.linspace(0, 1, p.knots + 2), repeats)
        return np.linalg.matrix_rank(BSpline.design_matrix(x, knots, p.degree).toarray())
    if p.ask == "columns":
        spline = SplineTransformer(n_knots=p.knots + 2, degree=p.degree, include_bias=False)
    else:
        spline = SplineTransformer(n_knots=p.knots + 2, degree=p.degree)
    df = np.linalg.matrix_rank(spline.fit_transform(x[:, None]))
    if p.ask == "constraints":
        unjoined = np.repeat(np.linspace(0, 1, p.knots + 2), p.degree + 1)
        return np.linalg.matrix_rank(BSpline.design_matrix(x, unjoined, p.degree).toarray()) - df
    return df
