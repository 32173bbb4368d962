"""The value of a spline or step function.

topic: splines
concepts: basis-functions, regression-spline, step-functions, knots
difficulty: medium
"""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, differing
from quizgen.generators.wording import decimal, equals, exact, linear, listed, mean, summed, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = (
    "a crop's yield $y$ against the fertilizer dose $x$",
    "a river's level $y$ against the days elapsed $x$",
    "a shop's sales $y$ against its age in months $x$",
    "a reaction's rate $y$ against the time elapsed $x$",
)
DEGREES = {1: "linear", 2: "quadratic", 3: "cubic"}


class Params(NamedTuple):
    ask: str
    knots: tuple[float, ...]
    at: int
    polynomial: tuple[float, ...] = ()
    """From the constant up."""
    at_knots: tuple[float, ...] = ()
    """The coefficient of each truncated power."""
    x: tuple[int, ...] = ()
    y: tuple[int, ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(["spline", "spline", "slope", "step", "step-coefficient"])
    scenario = rng.randrange(len(SCENARIOS))
    if ask.startswith("step"):
        cuts = rng.randint(3, 4), rng.randint(7, 9)
        bins = range(1, cuts[0]), range(*cuts), range(cuts[1], 12)
        x = sorted(value for own in bins for value in rng.sample(own, min(len(own), rng.randint(2, 3))))
        at = rng.choice([*cuts, rng.randint(1, 11)] if ask == "step" else cuts)
        return Params(ask, cuts, at, x=tuple(x), y=tuple(rng.randint(1, 12) for _ in x), scenario=scenario)
    degree = 1 if ask == "slope" else rng.choice([1, 2, 3, 3])
    knots = sorted(rng.sample(range(1, 6), 2))
    polynomial = rng.randint(2, 20), *(rng.choice([-2, -1, 1, 2, 3]) for _ in range(degree))
    at_knots = tuple(rng.sample([-4, -3, -2, 2, 3, 4, 5], 2))
    at = rng.choice([x for x in range(knots[0] + 1, 7) if x not in knots])
    return Params(ask, tuple(knots), at, polynomial, at_knots, scenario=scenario)


def solve(p: Params) -> Problem:
    return _step(p) if p.ask.startswith("step") else _spline(p)


def _spline(p: Params) -> Problem:
    degree, x = len(p.polynomial) - 1, p.at
    power = f"^{degree}" * (degree > 1)
    betas = [exact(beta) for beta in p.polynomial]
    terms = [(exact(theta), exact(knot)) for theta, knot in zip(p.at_knots, p.knots, strict=True)]
    on = [(theta, knot) for theta, knot in terms if x > knot]
    global_part = linear(zip(betas, ["", "x", "x^2", "x^3"], strict=False))
    local_part = linear((theta, f"(x - {decimal(knot)})_+{power}") for theta, knot in terms)
    continued = rf"-\; {local_part[1:]}" if local_part[0] == "-" else rf"+\; {local_part}"
    states = [
        f"the term for the knot at {decimal(knot)} is {'on' if x > knot else 'off'}" for _, knot in terms
    ]
    steps = [f"A truncated term is 0 up to its knot. At $x = {x}$, {listed(states)}."]
    if p.ask == "slope":
        base, key = betas[1], betas[1] + sum(theta for theta, _ in on)
        untruncated = base + sum(theta for theta, _ in terms)
        working = summed(decimal(c) for c in [base, *(theta for theta, _ in on)])
        steps.append(
            f"The slope starts as the coefficient of $x$, and each term that is on adds its own: "
            f"${working} {equals(key)}$."
        )
        mistakes = [
            Mistake(
                "Change of slope for slope", on[-1][0], "That is the change in slope at the last knot passed."
            ),
            Mistake("Value for slope", _value(p, x), "That is the height of the curve, not its slope."),
        ]
    else:
        base, key = sum(beta * x**j for j, beta in enumerate(betas)), _value(p, x)
        untruncated = base + sum(theta * (x - knot) ** degree for theta, knot in terms)
        added = [rf"{decimal(theta)} \times {decimal(x - knot)}{power}" for theta, knot in on]
        filled = linear(zip(betas, ["", f"({x})", f"({x})^2", f"({x})^3"], strict=False))
        steps.append(f"The polynomial part is ${filled} {equals(base)}$. Add the terms that are on:")
        steps.append(f"$$f({x}) = {summed([decimal(base), *added])} {equals(key)}$$")
        unshifted = base + sum(theta * x**degree for theta, _ in on)
        mirrored = base + sum(theta * (x - knot) ** degree for theta, knot in terms if x < knot)
        unraised = base + sum(theta * (x - knot) for theta, knot in on)
        mistakes = [
            Mistake("Knot not subtracted", unshifted, "A truncated term measures $x$ from its knot."),
            Mistake("Wrong side of the knot", mirrored, "A truncated term is on to the right of its knot."),
            Mistake("Power dropped", unraised, "The distance past a knot is raised to the spline's degree."),
        ]
    mistakes = [
        Mistake(
            "Knot terms dropped", base, "That uses only the polynomial, which holds up to the first knot."
        ),
        Mistake("Truncation ignored", untruncated, "A term whose knot lies beyond $x$ contributes nothing."),
        *mistakes,
    ]

    if key == 0 or (on and key == base) or _value(p, x) <= 0:
        raise Redraw("terms cancel, or the response is not positive")

    def paint(axes: "Axes") -> None:
        grid = [Rational(step, 8) for step in range(53)]
        axes.plot([float(t) for t in grid], [float(_value(p, t)) for t in grid])
        axes.set(xlabel="x", ylabel="f(x)", yticks=[], xticks=range(7))
        for knot in p.knots:
            axes.axvline(knot, linestyle=":", linewidth=1)

    return Problem(
        setting=f"A {DEGREES[degree]} spline models {SCENARIOS[p.scenario]}:\n\n"
        rf"$$\begin{{aligned}} f(x) &= {global_part} \\ &\quad {continued} \end{{aligned}}$$"
        "\n\nHere $(u)_+ = \\max(u, 0)$.",
        question=f"What is the slope of $f$ at $x = {x}$?" if p.ask == "slope" else f"What is $f({x})$?",
        key=key,
        steps=steps,
        mistakes=differing(key, mistakes),
        places=0 if key.is_integer else 2,
        bounds=(None, None),
        figure=Figure(f"The spline's shape, with its knots marked at {listed(p.knots)}.", paint, (3.2, 1.8)),
        concepts=["regression-spline", "knots" if p.ask == "slope" else "basis-functions"],
    )


def _value(p: Params, x: Rational) -> Rational:
    degree = len(p.polynomial) - 1
    past = [max(x - exact(knot), 0) ** degree for knot in p.knots]
    basis = [*(x**j for j in range(degree + 1)), *past]
    return sum(exact(c) * b for c, b in zip(p.polynomial + p.at_knots, basis, strict=True))


def _step(p: Params) -> Problem:
    low, high = p.knots
    intervals = f"x < {low}", rf"{low} \le x < {high}", rf"x \ge {high}"
    bins = [[y for x, y in zip(p.x, p.y, strict=True) if (x >= low) + (x >= high) == i] for i in range(3)]
    means, own = [mean(ys) for ys in bins], (p.at >= low) + (p.at >= high)

    def averaged(i: int) -> str:
        return f"For ${intervals[i]}$ the mean is $({summed(bins[i])})/{len(bins[i])} {equals(means[i])}$."

    steps = ["Least squares fits each interval with the mean of its own responses.", averaged(own)]
    if p.ask == "step":
        question, key = f"What is the fitted value at $x = {p.at}$?", means[own]
        mistakes = [
            Mistake(
                f"{side} bin", means[i], f"That is the mean for ${intervals[i]}$, not ${intervals[own]}$."
            )
            for i, side in enumerate(["Left", "Middle", "Right"])
            if i != own
        ]
        mistakes += [
            Mistake("Overall mean", mean(p.y), "Only the responses in the same interval count."),
            Mistake("Sum for mean", sum(bins[own]), "Divide by the number of points in the interval."),
        ]
    else:
        question, key = rf"What is $\hat\beta_{own}$?", means[own] - means[0]
        gap = f"{decimal(means[own])} - {decimal(means[0])} {equals(key, using=[means[own], means[0]])}"
        steps += [
            averaged(0),
            r"The first interval is fitted by $\hat\beta_0$ alone, "
            rf"so $\hat\beta_{own}$ is the gap between the "
            f"two means: ${gap}$.",
        ]
        mistakes = [
            Mistake("Bin mean for coefficient", means[own], "That is the fitted value, intercept included."),
            Mistake("Difference reversed", -key, "Subtract the first interval's mean, not the other way."),
            Mistake("Wrong baseline", means[own] - means[3 - own], "The baseline is the first interval."),
            Mistake(
                "Overall mean as baseline", means[own] - mean(p.y), "The baseline is the first interval."
            ),
        ]

    def paint(axes: "Axes") -> None:
        cuts = [(1, 0, -knot, ":") for knot in p.knots]
        scatter(axes, list(zip(p.x, p.y, strict=True)), axis_labels=("x", "y"), equal=False, lines=cuts)

    return Problem(
        setting=f"A step function for {SCENARIOS[p.scenario]} is fitted by least squares:\n\n"
        rf"$$\begin{{aligned}} f(x) &= \beta_0 + \beta_1 I({intervals[1]}) \\ "
        rf"&\quad +\; \beta_2 I({intervals[2]}) \end{{aligned}}$$"
        f"\n\n{table(['$x$', '$y$'], zip(p.x, p.y, strict=True))}",
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2,
        bounds=(0 if p.ask == "step" else None, None),
        figure=Figure(f"The table's points, with the cuts marked at {low} and {high}.", paint, (3.2, 2.0)),
        concepts=["step-functions"],
    )


def fit(p: Params) -> float:
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import SplineTransformer

    edges = np.c_[[0, *p.knots, 12]]
    if p.ask.startswith("step"):
        bins = SplineTransformer(degree=0, knots=edges)
        model = LinearRegression().fit(bins.fit_transform(np.array(p.x)[:, None])[:, 1:], p.y)
        own = bins.transform([[p.at]])[:, 1:]
        return model.predict(own)[0] if p.ask == "step" else model.coef_[own.argmax()]
    # Sample the curve away from the point asked, and refit it in the B-spline basis.
    degree, grid = len(p.polynomial) - 1, np.c_[0.1:12:0.25]
    curve = np.polyval(p.polynomial[::-1], grid[:, 0]) + (grid - p.knots).clip(0) ** degree @ p.at_knots
    spline = make_pipeline(SplineTransformer(degree=degree, knots=edges), LinearRegression()).fit(grid, curve)
    here, further = spline.predict([[p.at], [p.at + 0.5]])
    return (further - here) / 0.5 if p.ask == "slope" else here
