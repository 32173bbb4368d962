"""The degrees of freedom of a natural cubic spline.

topic: splines
concepts: natural-spline, knots
difficulty: medium
"""

from bisect import bisect_left
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.topics.splines.spline_df import SCENARIOS

ENDS = "Being linear beyond a boundary knot removes 2 parameters at each end"


class Params(NamedTuple):
    ask: str
    knots: int = 0
    """As the question counts them. Given for every ask but "knots"."""
    ends_counted: bool = False
    df: int = 0
    """Given for "knots" only."""
    rival: int = 0
    """For "saving": the interior knots of the ordinary cubic spline."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, knots = rng.choice(("df", "df", "columns", "knots", "saving")), rng.randint(4, 14)
    ends_counted, scenario = ask != "saving" and rng.random() < 0.5, rng.randrange(len(SCENARIOS))
    if ask == "knots":
        return Params(ask, ends_counted=ends_counted, df=knots + 2, scenario=scenario)
    return Params(ask, knots, ends_counted, rival=knots + rng.randint(0, 5), scenario=scenario)


def solve(p: Params) -> Problem:
    if p.ask == "knots":
        return _knots_for_df(p)
    interior = p.knots - 2 * p.ends_counted
    df, knots = interior + 2, interior + 2
    placed = f"{p.knots} knots, the two boundary knots included"
    if not p.ends_counted:
        placed = f"{p.knots} interior knots, plus a boundary knot at each end"
    steps = [
        f"With {knots} knots in all, boundary knots included, a cubic spline on the whole line has "
        f"${knots} + 4 = {knots + 4}$ parameters, counting the intercept.",
        f"{ENDS}, the quadratic and cubic terms. That leaves ${knots + 4} - 4 = {df}$.",
    ]
    # How far each slip moves the natural spline's count.
    slips = [
        ("End constraints ignored", 4, f"{ENDS}, and that answer removes none."),
        ("One constraint at each end", 2, f"{ENDS}, not 1."),
        ("Boundary knots dropped", -2, f"The boundary knots count too, which makes {knots} knots in all."),
    ]
    if p.ask == "columns":
        question, key = "How many basis columns does it need, not counting the intercept?", df - 1
        steps.append(f"One of those is the intercept, so there are ${df} - 1 = {key}$ other columns.")
        slips.append(("Intercept counted", 1, "That includes the intercept, which is not counted here."))
        slips.append(("Intercept taken twice", -1, "That takes the intercept off twice."))
    else:
        question, key = "How many degrees of freedom does the fit use, counting the intercept?", df
        slips.append(("Intercept left out", -1, "The natural spline's intercept is counted here."))
    if p.ask == "saving":
        question = (
            f"It replaces an ordinary cubic spline with {p.rival} interior knots. Both have an intercept. "
            "How many degrees of freedom does the change save?"
        )
        key = p.rival + 4 - df
        steps.append(
            f"The ordinary spline has ${p.rival} + 4 = {p.rival + 4}$, so the saving is "
            f"${p.rival + 4} - {df} = {key}$."
        )
        slips = [(name, -shift, why) for name, shift, why in slips]
    return Problem(
        setting=f"{SCENARIOS[p.scenario]}, by a natural cubic spline with {placed}.",
        question=question,
        key=key,
        steps=steps,
        mistakes=[Mistake(name, key + shift, why) for name, shift, why in slips if key + shift >= 0],
        places=0,
        concepts=["natural-spline"],
    )


def _knots_for_df(p: Params) -> Problem:
    key = p.df if p.ends_counted else p.df - 2
    steps = [
        "A cubic spline on the whole line with $K$ knots has $K + 4$ parameters, counting the intercept.",
        f"{ENDS}, which leaves $K$. So there are {p.df} knots, the boundary knots included.",
    ]
    if p.ends_counted:
        question = "How many knots does it have, counting the two boundary knots?"
        ends = Mistake("Boundary knots dropped", key - 2, "That is the number of interior knots.")
    else:
        question = "How many interior knots does it have, not counting the two boundary knots?"
        ends = Mistake("Boundary knots counted", key + 2, "That includes the two boundary knots.")
        steps.append(f"Without those two, ${p.df} - 2 = {key}$ are interior.")
    mistakes = [
        ends,
        Mistake("Intercept left out", key + 1, f"The intercept is one of the {p.df} degrees of freedom."),
        Mistake(
            "Intercept taken twice", key - 1, "One degree of freedom for each knot covers the intercept."
        ),
        Mistake("End constraints ignored", key - 4, f"{ENDS}, which makes room for more knots."),
    ]
    return Problem(
        setting=f"{SCENARIOS[p.scenario]}, by a natural cubic spline that uses {p.df} degrees of freedom, "
        "counting the intercept.",
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value > 0],
        places=0,
        bounds=(1, None),
        concepts=["natural-spline", "knots"],
    )


def fit(p: Params) -> float:
    from scipy.interpolate import CubicSpline
    from sklearn.preprocessing import SplineTransformer

    x = np.linspace(0, 1, 100)

    def natural_basis(knots: int) -> np.ndarray:
        places = np.linspace(0, 1, knots if p.ends_counted else knots + 2)
        return CubicSpline(places, np.eye(len(places)), bc_type="natural")(x)

    if p.ask == "knots":
        return bisect_left(range(p.df + 5), p.df, lo=2, key=lambda k: np.linalg.matrix_rank(natural_basis(k)))
    basis = natural_basis(p.knots)
    if p.ask == "columns":
        return np.linalg.matrix_rank(basis - basis.mean(axis=0), tol=1e-8)
    if p.ask == "saving":
        ordinary = SplineTransformer(n_knots=p.rival + 2, degree=3).fit_transform(x[:, None])
        return np.linalg.matrix_rank(ordinary) - np.linalg.matrix_rank(basis)
    return np.linalg.matrix_rank(basis)
