"""A smoothing spline's degrees of freedom, limits and roughness.

topic: splines
concepts: smoothing-lambda, smoothing-spline, roughness-penalty, smoothing-spline-knots
difficulty: medium
"""

from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Matrix, Rational, eye

from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, as_fraction, differing
from quizgen.generators.wording import decimal, equals, exact, factor, linear, listed, mean, summed, table
from quizgen.questions.rounding import rounded

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = ("river levels", "sales figures", "oven temperatures", "plant heights", "battery readings")
CRITERION = r"$\sum_i (y_i - g(x_i))^2 + \lambda \int g''(t)^2 \, dt$"


class Params(NamedTuple):
    ask: str
    y: tuple[int, ...] = ()
    """At x = 0, 1, 2 and so on."""
    lam: float = 1
    at: int = 0
    cubic: tuple[int, ...] = ()
    """From the constant up."""
    interval: tuple[int, int] = (0, 1)
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(["df", "fitted", "df-limit", "fitted-limit", "roughness"])
    n = rng.randint(6, 14) if ask == "df-limit" else 5
    lam = rng.choice([0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.8, 1, 1.5, 2, 3, 4, 5])
    if ask.endswith("limit"):
        lam = rng.choice([0, 0, 1e8]) if ask == "df-limit" else 1e8
    cubic = rng.randint(1, 6), *(rng.choice([-3, -2, -1, 1, 2, 3]) for _ in range(2)), rng.choice([-1, 1, 2])
    y, interval = tuple(rng.randint(1, 9) for _ in range(n)), rng.choice([(0, 1), (0, 2), (-1, 1), (1, 2)])
    return Params(ask, y, lam, rng.choice([0, 1, 3, 4]), cubic, interval, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    if p.ask == "roughness":
        return _roughness(p)
    opening = f"A smoothing spline $g$ for {len(p.y)} {SCENARIOS[p.scenario]} minimizes {CRITERION}."
    return {"df-limit": _df_limit, "fitted-limit": _fitted_limit}.get(p.ask, _from_smoother)(p, opening)


@cache
def _smoother(lam: float) -> Matrix:
    """Reinsch's form, for five points one unit apart."""
    differences = Matrix(3, 5, lambda i, j: {0: 1, 1: -2, 2: 1}.get(j - i, 0))
    overlaps = Matrix(3, 3, lambda i, j: Rational({0: 4, 1: 1}.get(abs(i - j), 0), 6))
    return (eye(5) + exact(lam) * differences.T * overlaps.inv() * differences).inv()


def _from_smoother(p: Params, opening: str) -> Problem:
    smoother = _smoother(p.lam)
    shown = [[rounded(as_fraction(cell), 3) for cell in row] for row in smoother.tolist()]
    printed, figure = Matrix([[exact(float(cell)) for cell in row] for row in shown]), None
    setting = rf"{opening} With $\lambda = {p.lam}$, the fitted values are $\hat y = S y$, where $S$ is:"
    setting += "\n\n" + table(
        ["", *range(1, 6)], [[i, *(f"${c}$" for c in r)] for i, r in enumerate(shown, 1)]
    )
    if p.ask == "df":
        key, by_hand = smoother.trace(), printed.trace()
        question = "What are the spline's effective degrees of freedom?"
        steps = ["The effective degrees of freedom are the trace of $S$, the sum of its diagonal."]
        working = summed(shown[i][i] for i in range(5))
        mistakes = [
            Mistake("Knots for effective df", 5, "There are 5 knots, but the penalty shrinks the fit."),
            Mistake("Residual df", 5 - by_hand, "That is $n$ minus the trace."),
            Mistake("Mean for trace", by_hand / 5, "The diagonal is summed, not averaged."),
            Mistake("Intercept added", by_hand + 1, "The trace already counts the intercept."),
        ]
        alt = "Five points, and the smooth curve fitted to them."
        figure = Figure(alt, partial(_paint_fit, p.y, [float(v) for v in smoother * Matrix(p.y)]), (3.2, 1.8))
    else:
        key, by_hand = smoother.row(p.at).dot(p.y), printed.row(p.at).dot(p.y)
        question = rf"The responses are $y = ({', '.join(map(str, p.y))})$. What is $\hat y_{p.at + 1}$?"
        steps = [f"Multiply row {p.at + 1} of $S$ by the responses, and add."]
        working = summed(f"{weight}({y})" for weight, y in zip(shown[p.at], p.y, strict=True))
        own, unsigned = printed[p.at, p.at] * p.y[p.at], printed.row(p.at).applyfunc(abs).dot(p.y)
        mistakes = [
            Mistake("Interpolation assumed", p.y[p.at], r"That is the response itself, as if $\lambda = 0$."),
            Mistake("Diagonal only", own, "Every response in the row contributes."),
            Mistake("Plain mean", mean(p.y), "The responses are weighted by a row of $S$."),
            *differing(
                by_hand, [Mistake("Signs dropped", unsigned, "That drops the minus signs of the weights.")]
            ),
        ]
    if rounded(as_fraction(by_hand), 2) != rounded(as_fraction(key), 2):
        raise Redraw("the printed matrix is too coarse for this key")
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=[*steps, f"${working} {equals(by_hand)}$."],
        mistakes=mistakes,
        places=2,
        bounds=(2, 5) if p.ask == "df" else (0, None),
        figure=figure,
        concepts=["smoothing-lambda" if p.ask == "df" else "smoothing-spline"],
    )


def _paint_fit(y: tuple[int, ...], fitted: list[float], axes: "Axes") -> None:
    from scipy.interpolate import CubicSpline

    grid = np.linspace(0, 4, 60)
    axes.plot(grid, CubicSpline(range(5), fitted, bc_type="natural")(grid))
    axes.plot(y, linestyle="none", marker="o")
    axes.set(xlabel="x", ylabel="y", xticks=range(5))


def _df_limit(p: Params, opening: str) -> Problem:
    n, stiff = len(p.y), p.lam > 0
    line = "A huge penalty forces $g'' = 0$, which leaves a straight line: an intercept and a slope."
    free = f"With no penalty the spline passes through all {n} points, so $S$ is the identity, of trace {n}."
    mistakes = [
        Mistake("Limits swapped", n if stiff else 2, r"The degrees of freedom fall as $\lambda$ rises."),
        Mistake("Cubic spline count", n + 4, "The fit is a natural spline, which has at most $n$."),
        Mistake("Single cubic", 4, line if stiff else free),
        Mistake("Intercept or slope lost", 1 if stiff else n - 1, line if stiff else free),
        *([Mistake("Shrunk to zero", 0, "Straight lines are not penalized at all.")] if stiff else []),
    ]
    limit = r"\infty" if stiff else "0"
    return Problem(
        setting=f"{opening} The $x_i$ are all different.",
        question=rf"What do its effective degrees of freedom approach as $\lambda \to {limit}$?",
        key=2 if stiff else n,
        steps=[line if stiff else free, f"So the limit is {2 if stiff else n}."],
        mistakes=mistakes,
        places=0,
        concepts=["smoothing-lambda", "smoothing-spline-knots"],
        fit_tolerance=1e-3,
    )


def _fitted_limit(p: Params, opening: str) -> Problem:
    level, products = mean(p.y), sum((x - 2) * y for x, y in enumerate(p.y))
    slope = Rational(products, 10)
    key = level + slope * (p.at - 2)
    return Problem(
        setting=f"{opening}\n\n{table(['$x$', '$y$'], enumerate(p.y))}",
        question=rf"What does $g({p.at})$ approach as $\lambda \to \infty$?",
        key=key,
        steps=[
            "A huge penalty forces $g'' = 0$, so $g$ becomes the least-squares line.",
            rf"With $\bar x = 2$ and $\bar y = {decimal(level)}$, its slope is",
            rf"$$\frac{{\sum (x_i - 2) y_i}}{{\sum (x_i - 2)^2}} = \frac{{{products}}}{{10}}$$",
            rf"So the limit is ${decimal(level)} + {factor(slope)} \times ({p.at} - 2) {equals(key)}$.",
        ],
        mistakes=[
            Mistake(
                "Limits swapped",
                p.y[p.at],
                r"That is the response there, which is the limit as $\lambda \to 0$.",
            ),
            Mistake(
                "Constant limit", level, "A slope costs no penalty, so the limit is a line, not the mean."
            ),
            Mistake("Shrunk to zero", 0, "The penalty shrinks curvature, not the function itself."),
            Mistake(
                "Mean for intercept", level + slope * p.at, r"The line passes through $(\bar x, \bar y)$."
            ),
        ],
        places=2,
        concepts=["smoothing-lambda"],
        fit_tolerance=1e-4,
    )


def _roughness(p: Params) -> Problem:
    (_, c, b, a), (start, end) = p.cubic, p.interval

    def integral(*coefficients: int) -> Rational:
        return sum(Rational(k * (end**j - start**j), j) for j, k in enumerate(coefficients, 1))

    def of_square(*ks: int) -> Rational:
        return sum(integral(*[0] * i, *(k * other for other in ks)) for i, k in enumerate(ks))

    def paint(axes: "Axes") -> None:
        grid = np.linspace(start, end, 60)
        axes.plot(grid, np.polyval(p.cubic[::-1], grid))
        axes.set(xlabel="t", ylabel="g(t)", xticks=range(start, end + 1))

    def written(*coefficients: int) -> str:
        return linear(zip(coefficients, ["", "t", "t^2", "t^3"], strict=False))

    key, unsquared = of_square(2 * b, 6 * a), integral(2 * b, 6 * a)
    return Problem(
        setting=f"A smoothing spline for {SCENARIOS[p.scenario]} minimizes the RSS plus $\\lambda$ "
        "times an integral that measures roughness. "
        f"One candidate curve is\n\n$$g(t) = {written(*p.cubic)}$$",
        question=f"What is that integral for this curve, taken over $[{start}, {end}]$?",
        key=key,
        steps=[
            f"Roughness is the integral of $g''(t)^2$. Here $g'(t) = {written(c, 2 * b, 3 * a)}$, so "
            f"$g''(t) = {written(2 * b, 6 * a)}$.",
            f"Its square has the antiderivative ${written(0, 4 * b * b, 12 * a * b, 12 * a * a)}$, "
            "which gives",
            rf"$$\int_{{{start}}}^{{{end}}} ({written(4 * b * b, 24 * a * b, 36 * a * a)}) \, dt = {key}$$",
        ],
        mistakes=[
            Mistake("First derivative", of_square(c, 2 * b, 3 * a), "That integrates $g'^2$, not $g''^2$."),
            Mistake("Square dropped", unsquared, "Square $g''$, so that opposite bends do not cancel."),
            Mistake("Integral squared", unsquared**2, "Square $g''$ first, and then integrate."),
            Mistake("Third derivative", of_square(6 * a), "That differentiates once too often."),
        ],
        places=1,
        figure=Figure(f"The curve between {listed(p.interval)}.", paint, (3.2, 1.8)),
        concepts=["roughness-penalty"],
    )


def fit(p: Params) -> float:
    from scipy.integrate import quad
    from scipy.interpolate import CubicSpline, make_smoothing_spline

    if p.ask == "roughness":
        t = np.linspace(*p.interval, 5)
        g = CubicSpline(t, np.polyval(p.cubic[::-1], t))
        return quad(lambda t: g(t, nu=2) ** 2, *p.interval)[0]
    if p.ask.startswith("fitted"):
        return make_smoothing_spline(np.arange(5), p.y, lam=p.lam)(p.at)
    # Smoothing a unit vector gives one column of the smoother matrix.
    x = np.arange(len(p.y))
    return sum(make_smoothing_spline(x, unit, lam=p.lam)(i) for i, unit in enumerate(np.eye(len(x))))
