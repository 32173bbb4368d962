"""Leave-one-out cross-validation of a straight line.

topic: resampling
concepts: loocv
difficulty: hard
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, Value
from quizgen.generators.wording import decimal, equals, factor, mean, summed, table

SCENARIOS = (
    "sales $y$ on advertising $x$",
    "crop yield $y$ on fertilizer $x$",
    "repair time $y$ on a machine's age $x$",
    "a test score $y$ on hours of study $x$",
    "a plant's height $y$ on weeks of growth $x$",
)
# Each has leverages and residuals that end within two decimals, so the table is exact.
SPACINGS = ((0, 1, 2, 3), (0, 1, 3, 4), (0, 2, 4, 6), (0, 1, 2, 3, 4))


class Params(NamedTuple):
    x: tuple[int, ...]
    y: tuple[int, ...]
    ask: str
    row: int = 0
    """The one asked about, from 0."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    start, slope = rng.randint(1, 4), rng.randint(1, 2)
    x = tuple(start + step for step in rng.choice(SPACINGS))
    y = tuple(slope * value + rng.randint(0, 7) for value in x)
    ask = rng.choice(("refit", "shortcut", "mse", "mse"))
    return Params(x, y, ask, rng.randrange(len(x)), rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    n, i = len(p.x), p.row
    intercept, slope = _line(p.x, p.y)
    residuals = [y - intercept - slope * x for x, y in zip(p.x, p.y, strict=True)]
    centred = [x - mean(p.x) for x in p.x]
    leverages = [Rational(1, n) + d**2 / sum(d**2 for d in centred) for d in centred]
    held_out = [e / (1 - h) for e, h in zip(residuals, leverages, strict=True)]
    if not all(residuals):
        raise Redraw("a point lies on the line")
    shortcut = "For least squares, leaving row $i$ out turns its residual $e_i$ into $e_i / (1 - h_i)$."
    setting = f"A simple linear regression of {SCENARIOS[p.scenario]} is fitted by least squares."
    columns: dict[str, Sequence[object]] = {"Row": range(1, n + 1), "$x$": p.x, "$y$": p.y}
    if p.ask != "refit":
        setting += f" The fit to all {n} rows has residuals $e$ and leverages $h$."
        columns |= {"$e$": [f"${decimal(e)}$" for e in residuals], "$h$": list(map(decimal, leverages))}
    if p.ask == "mse":
        question = "What is the leave-one-out cross-validation estimate of the mean squared error?"
        key, mistakes = sum(r**2 for r in held_out) / n, _mse_mistakes(residuals, leverages, held_out)
        rows = [[j, f"${decimal(r)}$", decimal(r**2)] for j, r in enumerate(held_out, 1)]
        steps = [
            shortcut,
            table(["Row", "$e / (1 - h)$", "Square"], rows),
            f"The mean of the squares is ${decimal(key * n)}/{n} {equals(key)}$.",
        ]
    else:
        question = (
            f"In leave-one-out cross-validation, what is the held-out residual of row {i + 1} "
            "(observed minus predicted)?"
        )
        e, h, key = residuals[i], leverages[i], held_out[i]
        steps = [shortcut, rf"For row {i + 1}: $\frac{{{decimal(e)}}}{{1 - {decimal(h)}}} {equals(key)}$."]
        mistakes = [
            Mistake("Training residual", e, f"That is the residual when row {i + 1} is part of the fit."),
            Mistake("Sign flipped", -key, "That is predicted minus observed."),
        ]
        if p.ask == "refit":
            steps = _refit_steps(p)
            others = Rational(sum(p.y) - p.y[i], n - 1)
            mistakes += [
                Mistake("Prediction for residual", p.y[i] - key, "That is the held-out prediction itself."),
                Mistake(
                    "Slope ignored", p.y[i] - others, "That predicts with the other rows' mean response."
                ),
            ]
        else:
            mistakes += [
                Mistake("Multiplied by 1-h", e * (1 - h), "Leaving a row out enlarges its residual: divide."),
                Mistake("Divided by h", e / h, "The divisor is $1 - h$, not $h$."),
                Mistake("1-h squared", key / (1 - h), "That divides by $(1 - h)^2$. Divide by $1 - h$ once."),
            ]
    return Problem(
        setting=f"{setting}\n\n{table(list(columns), zip(*columns.values(), strict=True))}",
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2,
        bounds=(0 if p.ask == "mse" else None, None),
    )


def _line(xs: Sequence[int], ys: Sequence[int]) -> tuple[Value, Value]:
    x_mean, y_mean = mean(xs), mean(ys)
    slope = sum((x - x_mean) * y for x, y in zip(xs, ys, strict=True)) / sum((x - x_mean) ** 2 for x in xs)
    return y_mean - slope * x_mean, slope


def _refit_steps(p: Params) -> list[str]:
    xs, ys = (values[: p.row] + values[p.row + 1 :] for values in (p.x, p.y))
    intercept, slope = _line(xs, ys)
    x_mean, y_mean = mean(xs), mean(ys)
    spread, prediction = sum((x - x_mean) ** 2 for x in xs), intercept + slope * p.x[p.row]
    working = summed([decimal(y_mean), rf"{decimal(slope)} \times ({p.x[p.row]} - {decimal(x_mean)})"])
    return [
        r"Fit the line to the other rows, with $S_{xx} = \sum (x - \bar x)^2$ and "
        r"$S_{xy} = \sum (x - \bar x)(y - \bar y)$.",
        rf"Without row {p.row + 1}, $\bar x {equals(x_mean)}$, $\bar y {equals(y_mean)}$, "
        f"$S_{{xx}} {equals(spread)}$ and $S_{{xy}} {equals(slope * spread)}$, so the slope is "
        f"$S_{{xy}} / S_{{xx}} {equals(slope)}$.",
        f"At $x = {p.x[p.row]}$ that line predicts "
        f"${working} {equals(prediction, using=[x_mean, y_mean, slope])}$.",
        f"The residual is ${p.y[p.row]} - {factor(prediction)} {equals(p.y[p.row] - prediction)}$.",
    ]


def _mse_mistakes(residuals: list[Value], leverages: list[Value], held_out: list[Value]) -> list[Mistake]:
    n, total = len(residuals), sum(r**2 for r in held_out)
    unsquared = sum(e**2 / (1 - h) for e, h in zip(residuals, leverages, strict=True)) / n
    return [
        Mistake(
            "Training MSE", sum(e**2 for e in residuals) / n, "That is the training MSE: no row is left out."
        ),
        Mistake("Divided by n-1", total / (n - 1), f"There are {n} held-out errors to average, one a row."),
        Mistake("1-h unsquared", unsquared, "Square the whole of $e / (1 - h)$, not only $e$."),
        Mistake("Sum for mean", total, f"That is the sum of the squared errors. Divide it by {n}."),
    ]


def fit(p: Params) -> float:
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import LeaveOneOut, cross_val_predict

    X, y = np.array(p.x)[:, None], np.array(p.y)
    residuals = y - cross_val_predict(LinearRegression(), X, y, cv=LeaveOneOut())
    return np.mean(residuals**2) if p.ask == "mse" else residuals[p.row]
