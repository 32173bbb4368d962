"""Variable importance in an ensemble of trees.

topic: bagging
concepts: variable-importance
difficulty: hard
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.drawing.tree import Node, tree_figure
from quizgen.generators.problem import Mistake, Problem, Redraw, Value
from quizgen.generators.wording import decimal, equals, listed, table

SCENARIOS = (
    ("house prices", ("Area", "Age", "Rooms")),
    ("crop yields", ("Rain", "Sun", "Soil")),
    ("fuel use", ("Load", "Speed", "Slope")),
    ("shop sales", ("Price", "Staff", "Ads")),
)
Leaf = tuple[int, int, int]
"""Its number of rows, their mean and their standard deviation."""
Tree = tuple[int, int, tuple[Leaf, ...]]
"""The root's predictor, that of its child, and the leaves: the child's two, then the root's own."""
ASKS = ("mean", "share", "top")


class Params(NamedTuple):
    trees: tuple[Tree, ...]
    ask: str
    predictor: int = 0
    names: tuple[str, ...] = ("Area", "Age", "Rooms")
    scenario: int = 0


class Split(NamedTuple):
    tree: int
    predictor: int
    at_root: bool
    nodes: list[tuple[int, Rational]]
    """The size and MSE of the parent and of its two children."""

    @property
    def drop(self) -> Rational:
        parent, left, right = (size * mse for size, mse in self.nodes)
        return parent - left - right


def draw(rng: Random, wanted: str = "") -> Params:
    ask, scenario, n = (
        wanted if wanted in ASKS else rng.choice(ASKS),
        rng.randrange(len(SCENARIOS)),
        rng.choice((40, 50, 60)),
    )
    trees = tuple(_random_tree(rng, n) for _ in range(rng.randint(2, 3) if ask == "mean" else 2))
    used = [predictor for tree in trees for predictor in tree[:2]]
    if len(set(used)) < 3:
        raise Redraw("a predictor is never used")
    if len({_pooled(leaves) for _, _, leaves in trees}) < len(trees):
        raise Redraw("two samples look the same")
    return Params(trees, ask, rng.choice(used), SCENARIOS[scenario][1], scenario)


def _random_tree(rng: Random, n: int) -> Tree:
    for _ in range(500):
        first, second = sorted(rng.sample(range(10, n, 10), 2))
        a, b, c = (
            (size, rng.randint(1, 12), rng.randint(1, 3)) for size in (first, second - first, n - second)
        )
        left_over = [
            sum(size * mse for size, mse in (_pooled(pair), _pooled([one])))
            for *pair, one in ((a, b, c), (a, c, b), (b, c, a))
        ]
        printable = all((_pooled(node)[1] * 10).q == 1 for node in ((a, b), (a, b, c)))
        # The root's split must be the one that a greedy tree would make.
        if printable and a[1] != b[1] and left_over[0] < min(left_over[1:]):
            root, child = rng.sample(range(3), 2)
            return root, child, (a, b, c)
    raise Redraw("no tree has round numbers")


def _pooled(leaves: Sequence[Leaf]) -> tuple[int, Rational]:
    n = sum(size for size, _, _ in leaves)
    squares = sum(size * (mean**2 + spread**2) for size, mean, spread in leaves)
    return n, Rational(n * squares - sum(size * mean for size, mean, _ in leaves) ** 2, n**2)


def solve(p: Params) -> Problem:
    splits = []
    for number, (root, child, (a, b, c)) in enumerate(p.trees, 1):
        splits.append(Split(number, root, True, [_pooled(node) for node in ((a, b, c), (a, b), (c,))]))
        splits.append(Split(number, child, False, [_pooled(node) for node in ((a, b), (a,), (b,))]))
    name, count = p.names[p.predictor], len(p.trees)

    def totals(credit: Callable[[Split], Value]) -> list[Value]:
        return [sum((credit(s) for s in splits if s.predictor == i), Rational(0)) for i in range(3)]

    def answer(scores: list[Value]) -> Value:
        if p.ask == "top":
            return p.names[scores.index(max(scores))] if scores.count(max(scores)) == 1 else None
        return scores[p.predictor] / (count if p.ask == "mean" else sum(scores))

    drops = totals(lambda split: split.drop)
    if (key := answer(drops)) is None:
        raise Redraw("two predictors tie")
    wrong_credits: list[tuple[str, Callable[[Split], Value], str]] = [
        ("Splits counted", lambda _: 1, "That counts splits, but what matters is how much RSS each removes."),
        ("Root splits only", lambda s: s.drop * int(s.at_root), "Splits below the root count as well."),
        (
            "Node size ignored",
            lambda s: s.drop / s.nodes[0][0],
            "That uses each split's drop in MSE, which ignores how many rows reach the split.",
        ),
    ]
    mistakes = [Mistake(slip, answer(totals(credit)), why) for slip, credit, why in wrong_credits]
    if all(mistake.value in (key, None) for mistake in mistakes):
        raise Redraw("every shortcut gives the right answer")
    steps = [
        r"A node's RSS is $n \times \text{MSE}$. "
        "A split's decrease is its node's RSS minus that of both children."
    ]
    steps += [_working(p, s) for s in splits if p.ask != "mean" or s.predictor == p.predictor]
    mine = drops[p.predictor]
    if p.ask == "mean":
        question = f"What is the importance of {name}?"
        steps.append(f"Divide the total by all {count} trees: ${decimal(mine)}/{count} {equals(key)}$.")
        parents = totals(lambda s: s.nodes[0][0] * s.nodes[0][1])
        mistakes += [
            Mistake("Not averaged", mine, f"That is the total. Divide it by the {count} trees."),
            Mistake("Parent's RSS for the drop", answer(parents), "Subtract the RSS left in the children."),
        ]
    else:
        steps.append(
            table(
                ["Predictor", "Total", "Importance"],
                [[p.names[i], decimal(d), decimal(d / count)] for i, d in enumerate(drops)],
            )
        )
        if p.ask == "top":
            question = "Which predictor is the most important?"
            steps.append(f"{key} has the most.")
        else:
            question = (
                f"What is the importance of {name}, as a proportion of the sum of all three importances?"
            )
            steps.append(f"The share of {name} is ${decimal(mine)}/{decimal(sum(drops))} {equals(key)}$.")
            mistakes.append(
                Mistake("Other predictors' share", 1 - key, "That is the share of the other two.")
            )
    return Problem(
        setting=f"These {count} bagged trees predict {SCENARIOS[p.scenario][0]} from {listed(p.names)}. "
        "Each node shows its number of rows, their MSE about the node's mean, and any predictor that it "
        "splits on. To get a predictor's importance, add up the decreases in RSS at all its "
        "splits, and divide "
        "by the number of trees.",
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value not in (key, None, 0, 1)],
        places=1 if p.ask == "mean" else 3,
        bounds=(0, None if p.ask == "mean" else 1),
        other_labels={
            p.names[i]: f"Its splits remove {decimal(d)} of RSS in all, not the most."
            for i, d in enumerate(drops)
        },
        figure=tree_figure(*(_node(p, *splits[i : i + 2]) for i in range(0, len(splits), 2)), branches=()),
    )


def _working(p: Params, split: Split) -> str:
    terms = " - ".join(f"{size}({decimal(mse)})" for size, mse in split.nodes)
    return f"Tree {split.tree}, {p.names[split.predictor]}: ${terms} = {decimal(split.drop)}$."


def _node(p: Params, root: Split, child: Split) -> Node:
    def text(size: int, mse: Rational) -> str:
        return f"n = {size}\nMSE {decimal(mse)}"

    leaves = tuple(Node(text(*leaf)) for leaf in child.nodes[1:])
    below = Node(f"{p.names[child.predictor]}\n{text(*child.nodes[0])}", leaves)
    return Node(f"{p.names[root.predictor]}\n{text(*root.nodes[0])}", (below, Node(text(*root.nodes[2]))))


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeRegressor

    importances = []
    for root, child, leaves in p.trees:
        x = np.zeros((3, 3))
        x[:, root], x[:, child] = (0, 0, 1), (0, 2, 1)
        y = [mean + spread * (-1) ** row for size, mean, spread in leaves for row in range(size)]
        model = DecisionTreeRegressor().fit(np.repeat(x, [leaf[0] for leaf in leaves], axis=0), y)
        importances.append(model.tree_.compute_feature_importances(normalize=False) * len(y))
    importance = np.mean(importances, axis=0)
    if p.ask == "top":
        return p.names[importance.argmax()]
    return importance[p.predictor] if p.ask == "mean" else importance[p.predictor] / importance.sum()
