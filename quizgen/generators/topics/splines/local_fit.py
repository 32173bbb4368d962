"""Local regression at one point.

topic: splines
concepts: local-regression
difficulty: hard
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw
from quizgen.generators.wording import decimal, equals, exact, listed, mean, summed, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = (
    "ozone $y$ against wind speed $x$",
    "hourly wage $y$ against years of experience $x$",
    "fuel use $y$ against load $x$",
    "bicycle hires $y$ against temperature $x$",
)
REACH = 5
"""The distance at which a weight has fallen to zero."""


class Params(NamedTuple):
    x: tuple[int, ...]
    y: tuple[int, ...]
    weights: tuple[float, ...]
    at: int
    ask: str
    scenario: int = 0


class Line(NamedTuple):
    level: Rational
    """The weighted mean response."""
    slope: Rational
    fitted: Rational
    steps: list[str]


def draw(rng: Random) -> Params:
    ask, at = rng.choice(["linear", "slope", "constant", "span"]), rng.randint(9, 14)
    near = [-rng.randint(1, 4), rng.randint(1, 4)]
    near.append(rng.choice([u for u in range(-3, 4) if u not in near]))
    offsets = sorted([*near, -rng.randint(6, 8), rng.randint(6, 8)])
    weights = [max(REACH - abs(u), 0) / REACH for u in offsets]
    if ask == "span":
        weights = [float(weight > 0) for weight in weights]
    x, y = tuple(at + u for u in offsets), tuple(rng.randint(2, 12) for _ in offsets)
    return Params(x, y, tuple(weights), at, ask, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    weights = [exact(weight) for weight in p.weights]
    used = [i for i, weight in enumerate(weights) if weight]
    local, everywhere = _line(p, weights), _line(p, [1] * len(p.x))
    unweighted = _line(p, [1 if weight else 0 for weight in weights])
    reversed_ = _line(p, [1 - weight if weight else 0 for weight in weights]) if p.ask != "span" else local
    part = {"constant": "level", "slope": "slope"}.get(p.ask, "fitted")
    key = getattr(local, part)
    columns: dict[str, Sequence[object]] = {"$x$": p.x, "$y$": p.y}
    if key <= 0 and p.ask != "slope":
        raise Redraw("the response cannot be negative")
    mistakes = [
        Mistake("Global fit", getattr(everywhere, part), "That gives all five points the same weight."),
        Mistake("Weights ignored", getattr(unweighted, part), "The nearby points do not count equally."),
        Mistake("Far points heavier", getattr(reversed_, part), "That uses $1 - w$ for the nearby points."),
    ]
    as_mean = Mistake("Local mean for local line", local.level, "That fits a constant, not a line.")
    at_zero = Mistake("Line read at zero", key - local.slope * p.at, f"Read the line at $x = {p.at}$, not 0.")
    line_slips = [as_mean, at_zero] if at_zero.value > 0 else [as_mean]
    if p.ask == "constant":
        method = "It fits a constant by weighted least squares, with the weights\n\n"
        method += rf"$$w = \max(0, 1 - |x - x_0|/{REACH})$$"
        products = [weights[i] * p.y[i] for i in used]
        steps = [
            f"The weights are {listed(map(decimal, weights))}. The best constant is the weighted mean:",
            rf"$$\frac{{{summed(map(decimal, products))}}}{{{decimal(sum(weights))}}} {equals(key)}$$",
        ]
        mistakes += [
            Mistake("Weights not normalized", sum(products), "Divide by the sum of the weights."),
            Mistake(
                "Count for total weight", mean(products), "Divide by the total weight, not by the count."
            ),
        ]
    elif p.ask == "span":
        span = decimal(Rational(len(used), len(p.x)))
        method = (
            f"Its span is {span}: it fits a least-squares line to that share of the points, those nearest "
        )
        method += "to $x_0$, weighted equally."
        nearest = listed(p.x[i] for i in used)
        steps = [
            rf"The span keeps ${span} \times {len(p.x)} = {len(used)}$ points, those where "
            f"$x$ is {nearest}. Each has $w = 1$.",
            *local.steps,
        ]
        mistakes = [
            mistakes[0],
            *line_slips,
            Mistake("Overall mean", mean(p.y), "That is the mean of all five responses, near or far."),
        ]
    else:
        method = "It fits a line by weighted least squares, with the weights $w$ in the table."
        columns["$w$"] = [decimal(weight) for weight in weights]
        steps = ["Points of weight 0 drop out.", *local.steps[: -1 if p.ask == "slope" else None]]
        if p.ask == "slope":
            ends = Rational(p.y[used[-1]] - p.y[used[0]], p.x[used[-1]] - p.x[used[0]])
            mistakes.append(Mistake("End points joined", ends, "The point between them counts too."))
        else:
            mistakes += line_slips

    def paint(axes: "Axes") -> None:
        points = list(zip(p.x, p.y, strict=True))
        scatter(axes, points, axis_labels=("x", "y"), equal=False, lines=[(1, 0, -p.at, ":")])

    return Problem(
        setting=f"A local regression of {SCENARIOS[p.scenario]} is computed at $x_0 = {p.at}$. {method}\n\n"
        + table(list(columns), zip(*columns.values(), strict=True)),
        question="What is the local line's slope?"
        if p.ask == "slope"
        else "What is the fitted value at $x_0$?",
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2,
        bounds=(None if p.ask == "slope" else 0, None),
        figure=Figure(f"The table's points, with a dotted line at x = {p.at}.", paint, (3.2, 2.0)),
    )


def _line(p: Params, weights: Sequence[Rational]) -> Line:
    """Weighted least squares in u = x - x0, so that the intercept is the fitted value."""
    rows = [(Rational(w), x - p.at, y) for w, x, y in zip(weights, p.x, p.y, strict=True)]
    w, wu, wuu = (sum(w * u**power for w, u, _ in rows) for power in range(3))
    wy, wuy = (sum(w * u**power * y for w, u, y in rows) for power in range(2))
    spread = w * wuu - wu**2
    slope, fitted = (w * wuy - wu * wy) / spread, (wuu * wy - wu * wuy) / spread
    sums = {"w": w, "wu": wu, "wu^2": wuu, "wy": wy, "wuy": wuy}
    steps = [
        f"Write the line as $a + bu$ with $u = x - {p.at}$. The points that count have $u$ equal to "
        f"{listed(f'${u}$' for weight, u, _ in rows if weight)}. Then "
        + listed(rf"$\sum {name} = {decimal(value)}$" for name, value in sums.items())
        + ".",
        r"$$b = \frac{\sum w \sum wuy - \sum wu \sum wy}{\sum w \sum wu^2 - (\sum wu)^2}$$",
        f"So $b = {decimal(slope * spread)}/{decimal(spread)} {equals(slope)}$.",
        rf"At $x_0$, $u = 0$, so the fitted value is $a = (\sum wy - b \sum wu)/\sum w {equals(fitted)}$.",
    ]
    return Line(wy / w, slope, fitted, steps)


def fit(p: Params) -> float:
    from sklearn.linear_model import LinearRegression
    from sklearn.neighbors import NearestNeighbors, RadiusNeighborsRegressor

    X, y = np.array(p.x)[:, None], np.array(p.y, dtype=float)
    if p.ask == "constant":
        smoother = RadiusNeighborsRegressor(radius=REACH, weights=lambda distance: 1 - distance / REACH)
        return smoother.fit(X, y).predict([[p.at]])[0]
    if p.ask == "span":
        near = NearestNeighbors(n_neighbors=3).fit(X).kneighbors([[p.at]])[1][0]
        line = LinearRegression().fit(X[near], y[near])
    else:
        line = LinearRegression().fit(X, y, sample_weight=p.weights)
    return line.coef_[0] if p.ask == "slope" else line.predict([[p.at]])[0]
