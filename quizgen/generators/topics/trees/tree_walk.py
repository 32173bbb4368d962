"""Reading a tree and its partition.

topic: trees
concepts: tree-anatomy, regression-leaf, axis-aligned-splits, recursive-binary-splitting
difficulty: easy
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.drawing.partition import Box, partition_figure
from quizgen.generators.drawing.tree import Node, tree_figure
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw
from quizgen.generators.topics.trees._plane import Tree, boxes, leaves_of, random_tree, splits
from quizgen.generators.topics.trees._rss import mean, median
from quizgen.generators.wording import equals

SCENARIOS = (
    ("a flat's rent", ("Rooms", "Floor")),
    ("a van's repair bill", ("Age", "Trips")),
    ("a student's mark", ("Hours", "Sleep")),
    ("a plot's yield", ("Rain", "Sun")),
)


class Params(NamedTuple):
    tree: Tree
    ask: str
    responses: tuple[tuple[int, ...], ...] = ()
    """Those of the training rows in each leaf."""
    case: tuple[int, ...] = (1, 1)
    names: tuple[str, str] = ("Rooms", "Floor")
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("predict", "predict", "leaf", "leaves", "splits", "root", "root"))
    leaves = rng.randint(4, 5) if ask in ("predict", "leaf") else rng.randint(5 if ask == "root" else 4, 8)
    tree, scenario = random_tree(rng, leaves), rng.randrange(len(SCENARIOS))
    spans, _ = rng.choice(list(boxes(tree)))
    case = tuple(rng.randint(int(low) + 1, int(high)) for low, high in spans)
    lows = rng.sample(range(10, 80, 5), leaves)
    responses = tuple(tuple(sorted(rng.sample(range(low, low + 16), 3))) for low in lows)
    return Params(tree, ask, responses, case, SCENARIOS[scenario][1], scenario)


def solve(p: Params) -> Problem:
    target = SCENARIOS[p.scenario][0]
    setting = f"A regression tree predicts {target} from {p.names[0]} and {p.names[1]}."
    if p.ask in ("predict", "leaf"):
        return _follow_a_case(p, setting)
    regions = [f"R{leaf + 1}" for leaf in leaves_of(p.tree)]
    if p.ask == "leaves":
        means = [str(sum(values) // len(values)) for values in p.responses]
        return _count(p, setting, _drawn(p, means))
    # Numbered by position, since the tree's order would show which cut came first.
    placed = sorted(spans for spans, _ in boxes(p.tree))
    figure = partition_figure(
        [Box(x, y, name) for (x, y), name in zip(placed, regions, strict=True)], p.names
    )
    setting += " Each box in the figure is one of its leaves."
    if p.ask == "splits":
        return _count(p, setting, figure)
    if any(not isinstance(child, int) and child[0] == p.tree[0] for child in p.tree[2:]):
        raise Redraw("two parallel cuts cross the whole figure, and either could be the root's")
    root, *later = (_test(p, *split) for split in splits(p.tree))
    why = "That cut stops at another one, so it only divides a box made by an earlier split."
    return Problem(
        setting=setting,
        question="Which split is at the root of the tree?",
        key=root,
        steps=[
            "The root splits all the data, so its cut runs from one edge of the figure to the other.",
            f"Only {root} does that. Every other cut ends on an earlier one.",
        ],
        mistakes=[Mistake("Later split for root", later[0], why)],
        other_labels=dict.fromkeys(later, why),
        figure=figure,
        concepts=["recursive-binary-splitting", "axis-aligned-splits"],
    )


def _test(p: Params, predictor: int, cut: float) -> str:
    return f"{p.names[predictor]} < {cut:g}"


def _drawn(p: Params, texts: Sequence[str]) -> Figure:
    def node(tree: Tree) -> Node:
        if isinstance(tree, int):
            return Node(texts[tree])
        return Node(_test(p, *tree[:2]), (node(tree[2]), node(tree[3])))

    return tree_figure(node(p.tree))


def _walk(tree: Tree, case: Sequence[int], backwards: bool = False) -> list[Tree]:
    """The nodes that a case passes, from the root to its leaf."""
    if isinstance(tree, int):
        return [tree]
    goes_left = (case[tree[0]] < tree[1]) != backwards
    return [tree, *_walk(tree[2] if goes_left else tree[3], case, backwards)]


def _follow_a_case(p: Params, setting: str) -> Problem:
    *passed, leaf = _walk(p.tree, p.case)
    steps = [
        f"Is {_test(p, i, cut)}? {p.names[i]} is {p.case[i]}, "
        f"so {'yes: go left' if p.case[i] < cut else 'no: go right'}."
        for i, cut, *_ in passed
    ]
    wrong_leaves = [
        (
            "Branches swapped",
            _walk(p.tree, p.case, backwards=True)[-1],
            "That goes right on every yes and left on every no.",
        ),
        ("Predictors swapped", _walk(p.tree, p.case[::-1])[-1], "That swaps the two predictors' values."),
    ]
    wrong_leaves = [wrong for wrong in wrong_leaves if wrong[1] != leaf]
    case = f"a case where {p.names[0]} is {p.case[0]} and {p.names[1]} is {p.case[1]}"
    if p.ask == "leaf":
        names = [f"R{number + 1}" for number in leaves_of(p.tree)]
        return Problem(
            setting=setting,
            question=f"Which leaf is reached by {case}?",
            key=names[leaf],
            steps=[*steps, f"That branch ends in {names[leaf]}."],
            mistakes=[Mistake(name, names[other], why) for name, other, why in wrong_leaves],
            other_labels=dict.fromkeys(names, "The case fails a condition on the way to that leaf."),
            figure=_drawn(p, names),
            concepts=["tree-anatomy"],
        )
    values = p.responses[leaf]
    in_parent = [value for other in leaves_of(passed[-1]) for value in p.responses[other]]
    return Problem(
        setting=f"{setting} Each leaf lists the responses of its training rows.",
        question=f"What does the tree predict for {case}?",
        key=mean(values),
        steps=[
            *steps,
            f"The leaf predicts its mean: "
            f"$({' + '.join(map(str, values))})/{len(values)} {equals(mean(values))}$.",
        ],
        mistakes=[
            *(Mistake(name, mean(p.responses[other]), why) for name, other, why in wrong_leaves),
            Mistake("Parent's mean", mean(in_parent), "That stops one split early. Go on to the leaf."),
            Mistake("Median for mean", median(values), "That is the leaf's median. It predicts its mean."),
        ],
        places=2,
        bounds=(10, 90),
        figure=_drawn(p, [", ".join(map(str, values)) for values in p.responses]),
        concepts=["regression-leaf", "tree-anatomy"],
    )


def _count(p: Params, setting: str, figure: Figure) -> Problem:
    leaves, depth = len(leaves_of(p.tree)), max(len(path) for _, path in boxes(p.tree))
    mistakes = [
        Mistake("All nodes counted", 2 * leaves - 1, "That counts both the leaves and the internal nodes."),
        Mistake("Branches counted", 2 * leaves - 2, "That counts the branches, two for each split."),
        Mistake("Depth for size", depth, "That is the depth, the most splits on any one path."),
    ]
    if p.ask == "leaves":
        question, key = "How many terminal nodes, $|T|$, does the tree have?", leaves
        steps = [f"A terminal node, or leaf, has no split below it. This tree has {leaves}."]
        mistakes.append(Mistake("Splits for leaves", leaves - 1, "That counts the internal nodes."))
    else:
        question, key = "How many internal nodes does the tree have, counting the root?", leaves - 1
        steps = [
            "Each internal node is one split, and each split turns one box into two.",
            f"Going from 1 box to {leaves} therefore takes {key} splits.",
        ]
        mistakes.append(Mistake("Leaves for splits", leaves, "That counts the boxes, which are the leaves."))
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value != key],
        places=0,
        bounds=(2, None),
        figure=figure,
        concepts=["tree-anatomy"],
    )


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeRegressor

    rows = [
        (a, b, int(path.ljust(3, "0"), 36), response)
        for leaf, ((across, up), path) in enumerate(boxes(p.tree))
        for a in np.arange(*across) + 0.5
        for b in np.arange(*up) + 0.5
        for response in p.responses[leaf]
    ]
    data = np.array(rows)
    if p.ask == "predict":
        return DecisionTreeRegressor(random_state=0).fit(data[:, :2], data[:, 3]).predict([p.case])[0]
    # With each path read as a number for its response, earlier splits matter more, so the same tree grows.
    model = DecisionTreeRegressor(random_state=0).fit(data[:, :2], data[:, 2])
    if p.ask == "leaf":
        return f"R{np.sum(model.tree_.children_left[: model.apply([p.case])[0] + 1] < 0)}"
    if p.ask == "root":
        return f"{p.names[model.tree_.feature[0]]} < {model.tree_.threshold[0]:g}"
    return model.get_n_leaves() if p.ask == "leaves" else np.sum(model.tree_.children_left >= 0)
