"""Predictions and degrees of freedom of an additive model.

topic: gam
concepts: gam-form, gam-interpretability, logistic-gam
difficulty: medium
"""

from functools import partial
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational, exp

from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, differing
from quizgen.generators.wording import counted, decimal, equals, exact, factor, listed, summed
from quizgen.render.figures import COLOURS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The response, the event for a logistic model, and each predictor with its knots.
SCENARIOS = (
    ("hourly wage", "a worker is promoted", ("age", (20, 30, 40, 50)), ("tenure", (0, 4, 8, 12))),
    ("crop yield", "a crop fails", ("rainfall", (40, 60, 80, 100)), ("temperature", (10, 14, 18, 22))),
    ("monthly rent", "a flat is let", ("area", (30, 50, 70, 90)), ("distance", (2, 4, 6, 8))),
    ("repair cost", "a van breaks down", ("age", (2, 4, 6, 8)), ("load", (10, 20, 30, 40))),
)
# How a term is described, and what it adds to its size to give its degrees of freedom.
TERMS = {
    "cubic": ("a cubic spline with {} interior knots", 3),
    "linear": ("a linear spline with {} interior knots", 1),
    "polynomial": ("a polynomial of degree {}", 0),
    "factor": ("a factor with {} levels", -1),
}


class Params(NamedTuple):
    ask: str
    intercept: float = 0
    knots: tuple[tuple[int, ...], ...] = ()
    heights: tuple[tuple[float, ...], ...] = ()
    at: tuple[int, ...] = ()
    moved: tuple[int, ...] = ()
    """The same case after one predictor has changed."""
    terms: tuple[tuple[str, int], ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(["prediction", "change", "probability", "df"]), rng.randrange(len(SCENARIOS))
    if ask == "df":
        kinds = ["cubic", *rng.choices(list(TERMS), k=rng.randint(1, 3))]
        return Params(ask, terms=tuple((kind, rng.randint(2, 5)) for kind in kinds), scenario=scenario)
    knots = tuple(own for _, own in SCENARIOS[scenario][2:])
    intercept: float = rng.randint(20, 60)
    values: list[float] = [value for value in range(-8, 9) if value]
    if ask == "probability":
        intercept, values = rng.choice([-2, -1.5, -1, -0.5, 0.5, 1]), [value / 5 for value in values]
    heights = tuple(tuple(rng.sample(values, 4)) for _ in knots)
    spots = [rng.sample(range(own[0], own[-1] + 1, (own[1] - own[0]) // 2), 2) for own in knots]
    changed = rng.randrange(2)
    at, moved = tuple(own[0] for own in spots), tuple(own[j == changed] for j, own in enumerate(spots))
    return Params(ask, intercept, knots, heights, at, moved, scenario=scenario)


def solve(p: Params) -> Problem:
    if p.ask == "df":
        return _df(p)
    response, event, (first, _), (second, _) = SCENARIOS[p.scenario]
    names, intercept = (first, second), exact(p.intercept)
    (f1, read1), (f2, read2) = _read(p, 0, p.at[0]), _read(p, 1, p.at[1])
    total, case = intercept + f1 + f2, f"{first} {p.at[0]} and {second} {p.at[1]}"
    added = f"${summed(map(decimal, (intercept, f1, f2)))} {equals(total)}$"
    slips = [
        Mistake("Intercept dropped", f1 + f2, "The intercept is part of every prediction."),
        Mistake("Intercept per term", total + intercept, "The terms share one intercept."),
        Mistake("Terms multiplied", intercept + f1 * f2, "In an additive model the terms are added."),
        Mistake("Terms averaged", intercept + (f1 + f2) / 2, "The terms are added, not averaged."),
    ]
    if p.ask == "prediction":
        key, question, mistakes = total, f"What is the prediction for {case}?", slips
        steps = [read1, read2, f"Add them to the intercept: {added}."]
    elif p.ask == "probability":
        key, question = 1 / (1 + exp(-total)), f"What is the predicted probability for {case}?"
        logistic = f"The probability is $1/(1 + e^{{{decimal(-total)}}}) {equals(key)}$."
        steps = [read1, read2, f"The log-odds are {added}.", logistic]
        mistakes = [
            *(slip._replace(value=1 / (1 + exp(-slip.value))) for slip in slips[:3]),
            Mistake("Odds for probability", exp(total), "Those are the odds. Divide by one plus the odds."),
            Mistake("Sign of the log-odds", 1 - key, "That is the probability of the opposite outcome."),
        ]
    else:
        j = int(p.at[0] == p.moved[0])
        before, held, (after, read) = (f1, f2)[j], (f2, f1)[j], _read(p, j, p.moved[j])
        key = after - before
        question = (
            f"A case has {case}. If {names[j]} becomes {p.moved[j]}, what is the change in the "
            "prediction (new minus old)?"
        )
        cancel = (
            "The intercept and the other term cancel, which leaves "
            f"${decimal(after)} - {factor(before)} {equals(key)}$."
        )
        steps = [(read1, read2)[j], read, cancel]
        mistakes = [
            Mistake("Difference reversed", -key, "That is old minus new."),
            Mistake("New height for change", after, "Subtract the term's old value."),
            Mistake("Other term kept", key + held, "The unchanged term is in both predictions, and cancels."),
            Mistake("New prediction for change", total + key, "That is the new prediction itself."),
        ]
    if any(height == 0 for height in (f1, f2)):
        raise Redraw("a term contributes nothing")
    target = f"the log-odds that {event}" if p.ask == "probability" else response
    curves = [
        listed(f"{h} at {k}" for k, h in zip(*pair, strict=True))
        for pair in zip(p.knots, p.heights, strict=True)
    ]
    return Problem(
        setting=f"An additive model for {target} has intercept ${decimal(intercept)}$ and the two terms "
        f"shown, $f_1$ for {first} and $f_2$ for {second}. Each is straight between its marked points.",
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=3 if p.ask == "probability" else 1,
        bounds={"probability": (0, 1), "prediction": (0, None)}.get(p.ask, (None, None)),
        figure=Figure(
            f"Against {first}, f1 is {curves[0]}. Against {second}, f2 is {curves[1]}.",
            partial(_paint, p, names),
            (4.0, 2.0),
        ),
        concepts=[{"probability": "logistic-gam", "change": "gam-interpretability"}.get(p.ask, "gam-form")],
    )


def _read(p: Params, term: int, x: int) -> tuple[Rational, str]:
    """A term's value at a knot or halfway between two, and how to read it off."""
    knots, name = p.knots[term], f"f_{term + 1}({x})"
    near = [
        exact(h)
        for knot, h in zip(knots, p.heights[term], strict=True)
        if abs(knot - x) < knots[1] - knots[0]
    ]
    value = sum(near) / len(near)
    if len(near) == 1:
        return value, f"From its curve, ${name} = {decimal(value)}$."
    halved = f"({decimal(near[0])} + {factor(near[1])})/2"
    return value, f"{x} is halfway between two marked points, so ${name} = {halved} {equals(value)}$."


def _paint(p: Params, names: tuple[str, str], axes: "Axes") -> None:
    axes.set_axis_off()
    reach = 1.5 * max(abs(height) for own in p.heights for height in own)
    for j, (knots, heights) in enumerate(zip(p.knots, p.heights, strict=True)):
        panel = axes.inset_axes((0.53 * j, 0.2, 0.47, 0.7))
        panel.plot(knots, heights, marker="o", markersize=4, color=COLOURS[0])
        panel.margins(x=0.17)
        panel.set(xticks=knots, yticks=[], ylim=(-reach, reach), xlabel=names[j], title=f"$f_{j + 1}$")
        for i, (knot, height) in enumerate(zip(knots, heights, strict=True)):
            near = heights[max(i - 1, 0) : i + 2]
            side = 1 if height >= np.mean(near) else -1  # outside the bend
            on_a_slope = min(near) < height < max(near)
            aside = 7 * side * on_a_slope * (1 if near[0] > near[-1] else -1)
            label, offset = decimal(height).replace("-", "−"), (aside, 10 * side)
            panel.annotate(
                label, (knot, height), offset, textcoords="offset points", ha="center", va="center"
            )


def _df(p: Params) -> Problem:
    described = [TERMS[kind][0].format(size) for kind, size in p.terms]
    each = [size + TERMS[kind][1] for kind, size in p.terms]
    key, kinds = 1 + sum(each), [kind for kind, _ in p.terms]
    knots_only = key - 3 * kinds.count("cubic") - kinds.count("linear")
    mistakes = [
        Mistake("Intercept per term", sum(each) + len(each), "The terms share one intercept."),
        Mistake("Intercept dropped", key - 1, "The shared intercept counts too."),
        Mistake(
            "Knots for coefficients", knots_only, "A spline also has the powers of $x$ up to its degree."
        ),
        Mistake(
            "Dummy for every level", key + kinds.count("factor"), "One level of a factor is the baseline."
        ),
        Mistake("Terms multiplied", int(np.prod([df + 1 for df in each])), "That allows every interaction."),
    ]
    return Problem(
        setting=f"An additive model for {SCENARIOS[p.scenario][0]} has an intercept and one term for each of "
        f"{len(each)} predictors:\n\n" + "\n".join(f"- {term}" for term in described) + "\n\nThe splines are "
        "ordinary regression splines, with no boundary constraints and no penalty.",
        question="How many free coefficients does the model have, counting the intercept?",
        key=key,
        steps=[
            "Leave out each term's own constant. "
            "A spline then needs as many coefficients as its degree plus its "
            "number of knots, a polynomial as many as its degree, and a factor one fewer than it has levels.",
            "\n".join(
                f"- {term}: {counted(df, 'coefficient')}" for term, df in zip(described, each, strict=True)
            ),
            f"With the one intercept, ${summed([1, *each])} = {key}$.",
        ],
        mistakes=differing(key, mistakes),
        places=0,
        concepts=["gam-form"],
    )


def fit(p: Params) -> float:
    from scipy.special import expit
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, SplineTransformer

    if p.ask == "df":
        blocks, rng = [], np.random.default_rng(0)
        for kind, size in p.terms:
            basis = {
                "cubic": SplineTransformer(n_knots=size + 2, degree=3),
                "linear": SplineTransformer(n_knots=size + 2, degree=1),
                "polynomial": PolynomialFeatures(size),
                "factor": OneHotEncoder(sparse_output=False),
            }[kind]
            x = rng.integers(size, size=(100, 1)) if kind == "factor" else rng.random((100, 1))
            blocks.append(basis.fit_transform(x))
        return np.linalg.matrix_rank(np.hstack(blocks))
    X, y = list(product(*p.knots)), p.intercept + np.add.outer(*p.heights).ravel()
    splines = SplineTransformer(degree=1, knots=np.transpose(p.knots), include_bias=False)
    gam = make_pipeline(splines, LinearRegression()).fit(X, y)
    if p.ask == "change":
        return np.diff(gam.predict([p.at, p.moved]))[0]
    return expit(gam.predict([p.at])[0]) if p.ask == "probability" else gam.predict([p.at])[0]
