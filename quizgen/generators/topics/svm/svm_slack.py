"""Slack in a soft-margin classifier.

topic: svm
concepts: slack-variables, soft-margin, svm-budget
difficulty: medium
"""

from dataclasses import replace
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, differing
from quizgen.generators.topics.svm._labelled import SCENARIOS, Points, classes, point_table, score_formula
from quizgen.generators.wording import decimal, equals, exact, factor, listed, summed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PLACES = (
    "On the wrong side of the boundary",
    "Inside the margin, on the correct side",
    "Exactly on its own edge of the margin",
    "Beyond the margin, on the correct side",
)
CONDITIONS = ("y f(x) < 0", "0 < y f(x) < 1", "y f(x) = 1", "y f(x) > 1")
SLACK = r"A point's slack is the least $\xi \ge 0$ for which $y f(x) \ge 1 - \xi$."
UNSIGNED = "That uses $f(x)$ without multiplying by the label $y$."
INSIDE = "A point inside the margin has slack, even on the correct side."


class Params(NamedTuple):
    w: tuple[float, float]
    b: float
    points: Points
    y: tuple[int, ...]
    ask: str
    row: int = 0
    cost: int = 1
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(["side", "slack", "violations", "budget", "objective"])
    w1, w2 = (rng.choice([-1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1]) for _ in range(2))
    b = -3 * (w1 + w2) + rng.randint(-2, 2) / 4
    places = [rng.randrange(2 if ask == "slack" else 4), 0, 1, 3, rng.randrange(4), rng.randrange(4)]
    if ask == "violations":
        inside = rng.randint(2, 5)
        places = [0, 1, *rng.sample([0, 1, 1, 1], inside - 2), *rng.choices([2, 3], k=6 - inside)]
    if places.count(0) > 2:
        raise Redraw("the classifier is no better than chance")
    rows: dict[tuple[int, int], int] = {}
    for place, label in zip(places, rng.sample([-1, 1] * 3, 6), strict=True):
        margins = {
            x: label * (w1 * x[0] + w2 * x[1] + b) for x in product(range(7), range(7)) if x not in rows
        }
        if not (free := [x for x, m in margins.items() if m and -2 <= m <= 3 and _place(m) == place]):
            raise Redraw("no grid point lies there")
        rows[rng.choice(free)] = label
    points = tuple(rng.sample(list(rows), len(rows)))
    y, row = tuple(rows[point] for point in points), points.index(next(iter(rows)))
    return Params(
        (w1, w2), b, points, y, ask, row, rng.choice([2, 3, 4, 5, 10]), rng.randrange(len(SCENARIOS))
    )


def _place(margin: Rational) -> int:
    return sum(map(bool, (margin > 0, margin >= 1, margin > 1)))


def solve(p: Params) -> Problem:
    w1, w2, b = map(exact, (*p.w, p.b))
    scores = [w1 * x1 + w2 * x2 + b for x1, x2 in p.points]
    margins = [label * score for label, score in zip(p.y, scores, strict=True)]
    problem = {"side": _side, "slack": _slack, "violations": _violations}.get(p.ask, _total)(
        p, scores, margins
    )
    opening = (
        f"Point by point, $f(x)$ is {listed(f'${decimal(score)}$' for score in scores)}. "
        f"Multiplying by the labels, $y f(x)$ is {listed(f'${decimal(m)}$' for m in margins)}."
    )
    if p.ask in ("side", "slack"):
        score, margin = decimal(scores[p.row]), decimal(margins[p.row])
        opening = f"At point {p.row + 1}, $f(x) = {score}$ and $y = {p.y[p.row]:+}$, so $y f(x) = {margin}$."
    # With the lines drawn, a point's place could be seen without working it out.
    styles = [] if p.ask in ("side", "violations") else [(0, "-"), (1, "--"), (-1, "--")]

    def paint(axes: "Axes") -> None:
        lines = [(*p.w, p.b + shift, style) for shift, style in styles]
        scatter(axes, p.points, classes(p.y), names=range(1, len(p.y) + 1), lines=lines)

    alt = f"The table's points, numbered{', with the boundary and the edges of the margin' * bool(styles)}."
    return replace(
        problem,
        setting=f"A candidate soft-margin classifier for telling {SCENARIOS[p.scenario]} is "
        rf"$f(x) = {score_formula(w1, w2, b)}$. The edges of its margin are where $f(x) = \pm 1$."
        f"\n\n{point_table(p.points, p.y)}",
        steps=[opening, *problem.steps],
        mistakes=differing(problem.key, problem.mistakes),
        places=0 if p.ask == "violations" else 2,
        figure=Figure(alt, paint, (3.4, 3.2)),
        concepts=[{"slack": "slack-variables", "budget": "svm-budget"}.get(p.ask, "soft-margin")],
    )


def _side(p: Params, scores: list[Rational], margins: list[Rational]) -> Problem:
    place = _place(margins[p.row])
    return Problem(
        setting="",
        question=f"Where does point {p.row + 1} lie?",
        key=PLACES[place],
        steps=[f"That is the case ${CONDITIONS[place]}$, so it lies {PLACES[place].lower()}."],
        mistakes=[Mistake("Label's sign lost", PLACES[_place(scores[p.row])], UNSIGNED)],
        other_labels={name: f"That needs ${test}$." for name, test in zip(PLACES, CONDITIONS, strict=True)},
    )


def _slack(p: Params, scores: list[Rational], margins: list[Rational]) -> Problem:
    score, margin = scores[p.row], margins[p.row]
    key = max(1 - margin, 0)
    return Problem(
        setting="",
        question=f"{SLACK} What is the slack of point {p.row + 1}?",
        key=key,
        steps=[rf"Its slack is the shortfall from 1: $\max(0, 1 - {factor(margin)}) {equals(key)}$."],
        mistakes=[
            Mistake("Label's sign lost", max(1 - score, 0), UNSIGNED),
            Mistake("Measured from the boundary", abs(score), "Slack is measured from the point's own edge."),
            Mistake("Measured from the far edge", abs(1 + margin), "That is the gap to the other edge."),
            Mistake("Squared hinge", key**2, "That squares the shortfall. Leave it unsquared."),
            Mistake("Only errors count", key if margin < 0 else 0, INSIDE),
        ],
    )


def _violations(p: Params, scores: list[Rational], margins: list[Rational]) -> Problem:
    errors, key = (sum(1 for margin in margins if margin < limit) for limit in (0, 1))
    return Problem(
        setting="",
        question="How many points violate the margin, and so have a positive slack?",
        key=key,
        steps=[f"A point violates the margin when $y f(x) < 1$, which holds for {key} of them."],
        mistakes=[
            Mistake("Only errors count", errors, INSIDE),
            Mistake("Errors left out", key - errors, "A misclassified point violates the margin too."),
            Mistake("Edge counted", key + margins.count(1), "A point exactly on its edge has slack 0."),
            Mistake("Label's sign lost", sum(1 for score in scores if score < 1), UNSIGNED),
        ],
        bounds=(0, len(p.y)),
    )


def _total(p: Params, scores: list[Rational], margins: list[Rational]) -> Problem:
    slacks = [max(1 - margin, 0) for margin in margins]
    key = total = sum(slacks)
    question = "A budget caps the sum of the slacks. What is the least budget that allows this $f$?"
    last = "The budget must be at least that sum."
    mistakes = [
        Mistake("Only errors count", sum(slack for slack in slacks if slack > 1), INSIDE),
        Mistake("Label's sign lost", sum(max(1 - score, 0) for score in scores), UNSIGNED),
        Mistake("Negative slack", sum(1 - m for m in margins), "A point beyond the margin has slack 0."),
        Mistake("Count for total", sum(map(bool, slacks)), "Add the slacks up, rather than count them."),
    ]
    if p.ask == "objective":
        size = sum(exact(slope) ** 2 for slope in p.w) / 2
        key = size + p.cost * total
        question = (
            rf"With the penalty $C = {p.cost}$ on slack, what is the objective "
            r"$\frac{1}{2}\|w\|^2 + C \sum_i \xi_i$, where $w$ holds the two slopes?"
        )
        squares = " + ".join(f"{factor(exact(slope))}^2" for slope in p.w)
        last = rf"The first term is $({squares})/2 {equals(size, 5)}$, so the objective is "
        last += rf"${decimal(size, 5)} + {p.cost} \times {decimal(total)} {equals(key, 5)}$."
        mistakes = [
            *(slip._replace(value=size + p.cost * slip.value) for slip in mistakes),
            Mistake("C reversed", p.cost * size + total, "Here $C$ multiplies the slacks, not the norm."),
            Mistake("Half dropped", key + size, "That forgets to halve the squared norm."),
        ]
    added = f"${summed(map(decimal, slacks))} {equals(total)}$"
    steps = [rf"Each slack is $\max(0, 1 - y f(x))$, and they add up to {added}.", last]
    return Problem(setting="", question=f"{SLACK} {question}", key=key, steps=steps, mistakes=mistakes)


def fit(p: Params) -> float | str:
    from sklearn.linear_model import SGDClassifier
    from sklearn.metrics import hinge_loss

    svm = SGDClassifier(loss="hinge")
    svm.coef_, svm.intercept_ = np.array([p.w]), np.array([p.b])
    scores = svm.decision_function(p.points)
    if p.ask == "side":
        return PLACES[np.searchsorted([0, 0.999, 1.001], p.y[p.row] * scores[p.row])]
    if p.ask in ("budget", "objective"):
        total = hinge_loss(p.y, scores) * len(p.y)
        return total if p.ask == "budget" else np.linalg.norm(svm.coef_) ** 2 / 2 + p.cost * total
    slacks = [hinge_loss(p.y, scores, sample_weight=only) for only in np.eye(len(p.y))]
    return slacks[p.row] if p.ask == "slack" else int(np.count_nonzero(slacks))
