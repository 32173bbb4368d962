"""The maximal margin classifier.

topic: svm
concepts: maximal-margin, margin-width, support-vectors
difficulty: hard
"""

from dataclasses import replace
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational, ilcm, sqrt

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, differing
from quizgen.generators.topics.svm._labelled import SCENARIOS, Points, classes, point_table, score_formula
from quizgen.generators.topics.svm._widest import widest_boundary
from quizgen.generators.wording import decimal, equals, linear, listed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

NORMALS = ((1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1), (1, 3), (3, -1))


class Params(NamedTuple):
    points: Points
    y: tuple[int, ...]
    ask: str
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, (a, b) = rng.choice(["distance", "width", "support", "w1", "w2", "b"]), rng.choice(NORMALS)
    grid, gap, flip = list(product(range(7), repeat=2)), rng.choice([2, 4, 4, 5, 8]), rng.choice([-1, 1])
    low = 3 * (a + b) - gap // 2 + rng.randint(-2, 2)
    for _ in range(30):
        rows = []
        for side, edge in ((-1, low), (1, low + gap)):
            on = [(x1, x2) for x1, x2 in grid if a * x1 + b * x2 == edge]
            beyond = [(x1, x2) for x1, x2 in grid if 0 < side * (a * x1 + b * x2 - edge) <= 5]
            touching = rng.randint(1, 3 if ask == "support" else 2)
            if len(on) < touching or len(beyond) < 2:
                raise Redraw("the margin leaves the grid")
            own = rng.sample(on, touching) + rng.sample(beyond, rng.randint(1, 2 - (touching > 2)))
            rows += [(point, side * flip) for point in own]
        points, y = zip(*rng.sample(rows, len(rows)), strict=True)
        w1, w2, _ = widest_boundary(points, y)
        if w1 * b == w2 * a and len(rows) >= 5:
            return Params(points, y, ask, rng.randrange(len(SCENARIOS)))
    raise Redraw("a tilted boundary has a wider margin")


def solve(p: Params) -> Problem:
    w1, w2, b = widest_boundary(p.points, p.y)
    problem = {"support": _support, "distance": _distance, "width": _width}.get(p.ask, _coefficient)(
        p, w1, w2, b
    )

    def paint(axes: "Axes") -> None:
        edges = [] if p.ask == "support" else [(1, "--"), (-1, "--")]
        lines = [(float(w1), float(w2), float(b + shift), style) for shift, style in [(0, "-"), *edges]]
        scatter(axes, p.points, classes(p.y), names=range(1, len(p.y) + 1), lines=lines)

    return replace(
        problem,
        setting=f"A maximal margin classifier separates {SCENARIOS[p.scenario]}. {problem.setting}\n\n"
        + point_table(p.points, p.y),
        mistakes=differing(problem.key, problem.mistakes),
        places=0 if p.ask == "support" else 2,
        figure=Figure("The table's points, numbered, on either side of the boundary.", paint, (3.4, 3.2)),
        concepts=[{"support": "support-vectors", "width": "margin-width"}.get(p.ask, "maximal-margin")],
        fit_tolerance=1e-5,
    )


def _on_edges(p: Params, w1: Rational, w2: Rational, b: Rational) -> list[int]:
    return [i for i, (x1, x2) in enumerate(p.points) if abs(w1 * x1 + w2 * x2 + b) == 1]


def _in_whole_numbers(p: Params, w1: Rational, w2: Rational, b: Rational) -> tuple[int, str, str]:
    """A scale on which the nearest points do not score 1, the boundary on it, and the points' scores."""
    scale = max(ilcm(w1.q, w2.q, b.q), 2)
    scores = listed(f"${scale * (w1 * x1 + w2 * x2 + b)}$" for x1, x2 in p.points)
    given = f"Its boundary is ${score_formula(scale * w1, scale * w2, scale * b)} = 0$."
    return scale, given, f"Point by point, the equation's left-hand side is {scores}."


def _support(p: Params, w1: Rational, w2: Rational, b: Rational) -> Problem:
    (scale, given, scored), on = _in_whole_numbers(p, w1, w2, b), _on_edges(p, w1, w2, b)
    numbers = listed(i + 1 for i in on)
    return Problem(
        setting=given,
        question="How many of the points lie exactly on the edges of the margin?",
        key=len(on),
        steps=[scored, f"The least absolute value is {scale}, at points {numbers}. That makes {len(on)}."],
        mistakes=[
            Mistake("All points support", len(p.y), "Only the points nearest the boundary touch the margin."),
            Mistake("One point a class", 2, "Several points of a class can tie for nearest."),
            Mistake("One side only", sum(p.y[i] > 0 for i in on), "The margin has an edge on each side."),
            Mistake("Points off the margin", len(p.y) - len(on), "That counts the points beyond the margin."),
        ],
        bounds=(1, len(p.y)),
    )


def _distance(p: Params, w1: Rational, w2: Rational, b: Rational) -> Problem:
    scale, given, scored = _in_whole_numbers(p, w1, w2, b)
    squared = scale**2 * (w1**2 + w2**2)
    key = scale / sqrt(squared)
    divided = rf"${scale}/\sqrt{{{squared}}} {equals(key)}$"
    return Problem(
        setting=given,
        question="How far is the boundary from the nearest training point?",
        key=key,
        steps=[
            scored,
            f"Divide the least absolute value by the length of the normal vector, "
            f"${(scale * w1, scale * w2)}$: {divided}.",
        ],
        mistakes=[
            Mistake("Full width for half", 2 * key, "That is the distance between the margin's two edges."),
            Mistake(
                "Nearest score taken as 1", key / scale, rf"Here the nearest points score $\pm {scale}$."
            ),
            Mistake("Norm squared", scale / squared, "Divide by the normal's length, not by its square."),
            Mistake("Vertical gap", 1 / abs(w2), "Distance is measured at right angles to the boundary."),
            Mistake("Score for distance", scale, "Divide the score by the length of the normal vector."),
        ],
    )


def _width(p: Params, w1: Rational, w2: Rational, b: Rational) -> Problem:
    squared = w1**2 + w2**2
    key = 2 / sqrt(squared)
    return Problem(
        setting=rf"Its score is $f(x) = {score_formula(w1, w2, b)}$, which is $\pm 1$ at the points "
        "nearest the boundary.",
        question="What is the full width of the margin, from edge to edge?",
        key=key,
        steps=[
            r"Each edge is $1/\|w\|$ from the boundary, where $w$ holds the two slopes.",
            rf"So the width is $2/\|w\| = 2/\sqrt{{{decimal(squared, 6)}}} {equals(key)}$.",
        ],
        mistakes=[
            Mistake("Half width for full", key / 2, "That is only from the boundary to one edge."),
            Mistake("Norm squared", 2 / squared, r"Divide by $\|w\|$, not by its square."),
            Mistake("Vertical gap", 2 / abs(w2), "Width is measured at right angles to the boundary."),
            Mistake("Intercept in the norm", 2 / sqrt(squared + b**2), "The intercept is no part of $w$."),
        ],
    )


def _coefficient(p: Params, w1: Rational, w2: Rational, b: Rational) -> Problem:
    key, on = {"w1": w1, "w2": w2, "b": b}[p.ask], _on_edges(p, w1, w2, b)
    mistakes = [
        Mistake("Classes swapped", -key, "That makes $f$ positive on the side of class $-1$."),
        Mistake("Edges one apart", key / 2, "From one edge to the other $f$ changes by 2, not by 1."),
        Mistake("Unit-length normal", key / sqrt(w1**2 + w2**2), r"That scales $f$ so that $\|w\| = 1$."),
    ]
    if p.ask == "b":
        mistakes += [
            Mistake("Positive edge for boundary", b - 1, "That makes $f = 0$ on the edge of class $+1$."),
            Mistake("Negative edge for boundary", b + 1, "That makes $f = 0$ on the edge of class $-1$."),
        ]
    else:
        mistakes.append(Mistake("Weights swapped", w1 + w2 - key, "That is the other feature's weight."))
    solved = (
        f"So $w_1 {equals(w1)}$ and $w_2 {equals(w2)}$, and the first equation then gives $b {equals(b)}$."
    )
    return Problem(
        setting="Its score is $f(x) = w_1 x_1 + w_2 x_2 + b$, scaled so that $f(x) = y$ on the edges of "
        "the margin. "
        f"Points {listed(i + 1 for i in on)} lie on those edges, and no others do.",
        question=f"What is ${p.ask.replace('w', 'w_')}$?",
        key=key,
        steps=[*_equations(p, on), solved],
        mistakes=mistakes,
        bounds=(None, None),
    )


def _equations(p: Params, on: list[int]) -> list[str]:
    sides = [linear(zip((*p.points[i], 1), ("w_1", "w_2", "b"), strict=True)) for i in on]
    steps = ["Each point on an edge gives an equation:"]
    steps += [f"$${side} = {p.y[i]}$$" for side, i in zip(sides, on, strict=True)]
    (x1, x2), label = p.points[on[0]], p.y[on[0]]
    steps.append("Subtracting the first from each of the others removes $b$:")
    for i in on[1:]:
        gaps = [(p.points[i][0] - x1, "w_1"), (p.points[i][1] - x2, "w_2")]
        steps.append(f"$${linear(gaps)} = {p.y[i] - label}$$")
    if len(on) == 2:
        joining = tuple(a - b for a, b in zip(*(p.points[i] for i in on), strict=True))
        steps.append(f"With only two such points, $w$ is a multiple of their difference, ${joining}$.")
    return steps


def fit(p: Params) -> float:
    from sklearn.svm import SVC

    svc = SVC(kernel="linear", C=1e6, tol=1e-9).fit(p.points, p.y)
    if p.ask == "support":
        return np.isclose(abs(svc.decision_function(p.points)), 1, atol=1e-4).sum()
    norm = np.linalg.norm(svc.coef_)
    return {
        "distance": abs(svc.decision_function(p.points)).min() / norm,
        "width": np.ptp(svc.support_vectors_ @ svc.coef_[0]) / norm,
        "w1": svc.coef_[0, 0],
        "w2": svc.coef_[0, 1],
        "b": svc.intercept_[0],
    }[p.ask]
