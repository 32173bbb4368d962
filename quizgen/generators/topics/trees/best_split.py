"""The split that a classification tree chooses.

topic: trees
concepts: split-gain, recursive-binary-splitting, greedy-splitting, gini-index
difficulty: hard
"""

from itertools import pairwise, product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw
from quizgen.generators.topics.trees._impurity import GINI, gini, weighted
from quizgen.generators.wording import decimal, equals, roughly, table, tex

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = (
    ("customers", ("Years", "Calls"), "Churned"),
    ("policies", ("Claims", "Drivers"), "Lapsed"),
    ("students", ("Hours", "Absences"), "Passed"),
    ("machines", ("Age", "Repairs"), "Failed"),
    ("flats", ("Rooms", "Floor"), "Sold"),
)


class Params(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    """Two predictors and the class, 1 for yes."""
    ask: str
    names: tuple[str, str] = ("Years", "Calls")
    scenario: int = 0


class Split(NamedTuple):
    label: str
    children: list[tuple[int, int]]
    """The yes and no counts below the cut, and above it."""
    impurity: Rational


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(("split", "cut", "impurity", "gain")), rng.randrange(len(SCENARIOS))
    levels = (5, 3) if ask == "cut" else rng.choice(((3, 3), (3, 4), (4, 3)))
    grid = list(product(*(sorted(rng.sample(range(1, 9), count)) for count in levels)))
    # The winner's place is drawn first: left to chance, the outer cuts would win most often.
    candidates = 4 if ask == "cut" else sum(levels) - 2
    winner, n = rng.randrange(candidates), rng.randint(7, min(10, len(grid) - 1))
    for _ in range(200):
        rows = tuple((*cell, rng.randrange(2)) for cell in sorted(rng.sample(grid, n)))
        p = Params(rows, ask, SCENARIOS[scenario][1], scenario)
        scores = [split.impurity for split in _splits(p)]
        if len(scores) == candidates and 0 < scores[winner] < min(scores[:winner] + scores[winner + 1 :]):
            return p
    raise Redraw("no split is the clear winner")


def _splits(p: Params) -> list[Split]:
    found = []
    for feature in (0,) if p.ask == "cut" else (0, 1):
        for low, high in pairwise(sorted({row[feature] for row in p.rows})):
            sides = [[row[2] for row in p.rows if (row[feature] > low) == above] for above in (False, True)]
            children = [(side.count(1), side.count(0)) for side in sides]
            label = f"{p.names[feature]} < {decimal(Rational(low + high, 2))}"
            found.append(Split(label, children, weighted(gini, children)))
    return found


def solve(p: Params) -> Problem:
    things, _, outcome = SCENARIOS[p.scenario]
    splits = _splits(p)
    best, second, *_ = ranked = sorted(splits, key=lambda split: split.impurity)
    if best.impurity == second.impurity:
        raise Redraw("two splits tie")
    yes = sum(row[2] for row in p.rows)
    counts = (yes, len(p.rows) - yes)
    parent, gain = gini(counts), gini(counts) - best.impurity
    scores = [[s.label, *(f"{a}, {b}" for a, b in s.children), decimal(s.impurity)] for s in splits]
    terms = [rf"\frac{{{sum(child)}}}{{{len(p.rows)}}} \cdot {tex(gini(child))}" for child in best.children]
    steps = [
        "For each candidate, count the yes and no rows on each side. Work out each side's Gini impurity, "
        r"$1 - \sum_k p_k^2$, and weight it by that side's share of the rows.",
        table(["Split", "Below: yes, no", "Above: yes, no", "Weighted Gini"], scores),
        f"The lowest is that of {best.label}: "
        f"${' + '.join(terms)} = {tex(best.impurity)} {equals(best.impurity)}$.",
    ]
    plain_mean = sum(map(gini, best.children)) / 2
    slips = [
        Mistake("Runner-up split", second.impurity, f"That is for {second.label}, which is not the best."),
        Mistake("Highest impurity", ranked[-1].impurity, f"That is for {ranked[-1].label}, the worst split."),
        Mistake("Unweighted mean", plain_mean, "That averages the children without weighting them by size."),
    ]
    if p.ask == "gain":
        question, key = "By how much does the best split decrease the Gini impurity?", gain
        steps += [
            f"Before the split the impurity is ${GINI.working(counts)} = {tex(parent)}$.",
            f"The decrease is ${tex(parent)} - {tex(best.impurity)} {equals(gain)}$.",
        ]
        mistakes = [slip._replace(value=parent - slip.value) for slip in slips if slip.value < parent]
        mistakes.append(
            Mistake("Impurity for gain", best.impurity, "That is what is left, not the decrease.")
        )
    elif p.ask == "impurity":
        question, key = "What is the weighted mean Gini impurity of the best split's children?", best.impurity
        mistakes = [*slips, Mistake("Gain for impurity", gain, "That is the decrease, not what is left.")]
    else:
        only = f"Only {p.names[0]} may be used. " * (p.ask == "cut")
        question, key, mistakes = f"{only}Which split is chosen?", best.label, _wrong_rules(splits, best)
    data = table([*p.names, outcome], [[a, b, "Yes" if y else "No"] for a, b, y in p.rows])
    return Problem(
        setting=f"A classification tree makes its first split on these {len(p.rows)} {things}, to predict "
        f"“{outcome}”. It tries cuts midway between neighbouring values and judges them by the children's "
        "mean Gini impurity, weighted by size. A node's Gini impurity is summed over both classes."
        f"\n\n{data}",
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value != key],
        bounds=(0, Rational(1, 2)),
        other_labels={split.label: _compared(split, best) for split in splits},
        figure=_scatter(p, outcome),
    )


def _compared(split: Split, best: Split) -> str:
    return f"Its weighted Gini impurity is {roughly(split.impurity)}; the best is {roughly(best.impurity)}."


def _wrong_rules(splits: list[Split], best: Split) -> list[Mistake]:
    rules = (
        ("Highest impurity", "This split is the least pure.", lambda s: -s.impurity),
        (
            "Purest single child",
            "It has the purest child, but both count.",
            lambda s: min(map(gini, s.children)),
        ),
        ("Most even split", "Equal sizes are not the aim.", lambda s: max(map(sum, s.children))),
        ("Fewest errors", "The error count is not the criterion.", lambda s: sum(map(min, s.children))),
    )
    picks = [(name, why, min(splits, key=score)) for name, why, score in rules]
    return [Mistake(name, split.label, f"{why} {_compared(split, best)}") for name, why, split in picks]


def _scatter(p: Params, outcome: str) -> Figure:
    def paint(axes: "Axes") -> None:
        classes = [f"{outcome}: {'yes' if row[2] else 'no'}" for row in p.rows]
        scatter(axes, [row[:2] for row in p.rows], classes, axis_labels=p.names, equal=False)

    return Figure(f"The table's rows, plotted by {p.names[0]} and {p.names[1]}.", paint, (3.0, 2.0))


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeClassifier

    data = np.array(p.rows)
    x = data[:, :1] if p.ask == "cut" else data[:, :2]
    tree = DecisionTreeClassifier(max_depth=1, random_state=0).fit(x, data[:, 2]).tree_
    if p.ask in ("split", "cut"):
        return f"{p.names[tree.feature[0]]} < {tree.threshold[0]:g}"
    after = np.average(tree.impurity[1:], weights=tree.n_node_samples[1:])
    return tree.impurity[0] - after if p.ask == "gain" else after
