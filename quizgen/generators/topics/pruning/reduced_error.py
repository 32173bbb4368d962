"""Reduced-error pruning.

topic: pruning
concepts: reduced-error-pruning, classification-leaf
difficulty: medium
"""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.drawing.tree import Node, tree_figure
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw
from quizgen.generators.topics.trees._impurity import gini, weighted
from quizgen.generators.wording import counted, listed, table

SCENARIOS = (
    ("whether a policy lapses", ("Young", "Online", "Claim"), ("Stay", "Lapse")),
    ("whether an email is spam", ("Link", "Known", "Long"), ("Keep", "Spam")),
    ("whether a flight is late", ("Storm", "Hub", "Night"), ("Fine", "Late")),
    ("whether a student passes", ("Tutor", "Job", "Resit"), ("Fail", "Pass")),
)
VERDICTS = ("Neither node", "Node 1 only", "Node 2 only", "Both nodes")


class Params(NamedTuple):
    counts: tuple[tuple[int, ...], ...]
    """The training rows of each class in the four leaves, from left to right."""
    rows: tuple[tuple[int, ...], ...]
    """Validation rows: three answers, 1 for yes, and the class."""
    ask: str
    node: int = 1
    """The one that is collapsed for "after": 1 on the left, 2 on the right."""
    scenario: int = 0


class Branch(NamedTuple):
    """What one of the two lower nodes does with the validation rows that reach it."""

    reached: list[int]
    wrong_if_kept: list[int]
    wrong_if_collapsed: list[int]
    majority: int
    fewest_possible: int
    """Its errors as a leaf labelled by the validation rows themselves."""

    @property
    def rise(self) -> int:
        return len(self.wrong_if_collapsed) - len(self.wrong_if_kept)


def draw(rng: Random) -> Params:
    ask, verdict = rng.choice(("before", "after", "after", "prune")), rng.choice(VERDICTS)
    node, scenario, n = rng.randint(1, 2), rng.randrange(len(SCENARIOS)), rng.randint(8, 10)
    counts: list[tuple[int, ...]] = []
    for majority in rng.sample((0, 1), 2):
        # Each lower split sets a few rows of the other class apart, as an overgrown tree does.
        large, small = (rng.randint(1, 3), rng.randint(11, 20)), (rng.randint(3, 5), rng.randint(1, 2))
        counts += [leaf if majority else leaf[::-1] for leaf in rng.sample((large, small), 2)]
    for _ in range(200):
        answers = [[rng.randrange(2) for _ in range(3)] for _ in range(n)]
        leaves = [counts[2 + c if a else b] for a, b, c in answers]
        labels = [int((second > first) == (rng.random() < 0.7)) for first, second in leaves]
        rows = tuple((*row, label) for row, label in zip(answers, labels, strict=True))
        p = Params(tuple(counts), rows, ask, node, scenario)
        branches = _branches(p)
        if (
            min(len(b.reached) for b in branches) >= 3
            and _verdict([b.rise <= 0 for b in branches]) == verdict
        ):
            return p
    raise Redraw("the chosen verdict never came up")


def _branches(p: Params) -> list[Branch]:
    branches = []
    for side in (0, 1):
        leaves = p.counts[2 * side : 2 * side + 2]
        labels = [int(second > first) for first, second in leaves]
        majority = int(sum(second - first for first, second in leaves) > 0)
        rows = {number: row for number, row in enumerate(p.rows, 1) if row[0] == side}
        kept = [number for number, row in rows.items() if row[3] != labels[row[1 + side]]]
        collapsed = [number for number, row in rows.items() if row[3] != majority]
        fewest = min(len(collapsed), len(rows) - len(collapsed))
        branches.append(Branch(list(rows), kept, collapsed, majority, fewest))
    return branches


def _verdict(collapsed: Sequence[bool]) -> str:
    return VERDICTS[collapsed[0] + 2 * collapsed[1]]


def solve(p: Params) -> Problem:
    target, features, classes = SCENARIOS[p.scenario]
    _require_greedy_root(p)
    branches = _branches(p)
    before = sum(len(branch.wrong_if_kept) for branch in branches)
    in_training = sum(map(min, p.counts))
    on_training = "That counts errors on the training rows, not on the validation rows."
    steps = []
    for number, branch in enumerate(branches, 1):
        step = f"Rows {listed(branch.reached)} reach Node {number}. "
        leaves = p.counts[2 * number - 2 : 2 * number]
        if_no, if_yes = (classes[second > first] for first, second in leaves)
        step += (
            f"Its split predicts {if_no} for no and {if_yes} for yes, "
            f"and makes {_errors(branch.wrong_if_kept)}."
        )
        if p.ask == "prune" or (p.ask == "after" and number == p.node):
            pooled = listed(f"{a + b} {name}" for a, b, name in zip(*leaves, classes, strict=True))
            step += (
                f" As a leaf it holds {pooled} training rows, so it predicts {classes[branch.majority]} "
                f"and makes {_errors(branch.wrong_if_collapsed)}."
            )
        steps.append(step)
    key: int | str
    if p.ask == "prune":
        question = (
            "Reduced-error pruning tries Nodes 1 and 2, and on a tie prefers the smaller tree. "
            "Which of them does it turn into a leaf?"
        )
        key, mistakes = _verdict([branch.rise <= 0 for branch in branches]), _wrong_verdicts(branches)
        steps.append(f"A node is collapsed unless that adds validation errors. So the answer is “{key}”.")
    elif p.ask == "before":
        question, key = "How many validation rows does the unpruned tree misclassify?", before
        steps.append(f"In all that is {counted(key, 'error')}.")
        pruned = sum(len(branch.wrong_if_collapsed) for branch in branches)
        mistakes = [
            Mistake("Training errors", in_training, on_training),
            Mistake("Correct rows counted", len(p.rows) - key, "That counts the rows classified correctly."),
            Mistake(
                "Stopped above the leaves", pruned, "That labels the rows at Nodes 1 and 2, not the leaves."
            ),
        ]
    else:
        branch = branches[p.node - 1]
        question = (
            f"If Node {p.node} becomes a leaf, how many validation rows does the whole tree misclassify?"
        )
        key, elsewhere = before + branch.rise, before - len(branch.wrong_if_kept)
        steps.append(f"So the errors come to ${len(branch.wrong_if_collapsed)} + {elsewhere} = {key}$.")
        mistakes = [
            Mistake("Errors before pruning", before, "That is the count for the unpruned tree."),
            Mistake("Relabelled from validation", elsewhere + branch.fewest_possible, _RELABELLED),
            Mistake("One branch only", key - elsewhere, "That leaves out the errors under the other node."),
            Mistake("Correct rows counted", len(p.rows) - key, "That counts the rows classified correctly."),
        ]
    rows = [[i, *(("no", "yes")[v] for v in row[:3]), classes[row[3]]] for i, row in enumerate(p.rows, 1)]
    return Problem(
        setting=f"The tree below predicts {target}. Each leaf shows how many training rows of each class it "
        "holds. Any leaf predicts the most common class among its training rows. "
        "The table holds the validation rows.\n\n" + table(["Row", *features, "Class"], rows),
        question=question,
        key=key,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value != key],
        places=0,
        bounds=(0, len(p.rows)),
        other_labels=dict.fromkeys(
            VERDICTS, "At each node, compare the validation errors with and without its split."
        ),
        figure=_drawn(p),
    )


_RELABELLED = "That labels the new leaf by the validation rows. Its label comes from the training rows."


def _wrong_verdicts(branches: list[Branch]) -> list[Mistake]:
    relabelled = [branch.fewest_possible <= len(branch.wrong_if_kept) for branch in branches]
    return [
        Mistake(
            "Training errors", VERDICTS[0], "Both splits help on the training rows, but validation decides."
        ),
        Mistake("Kept on a tie", _verdict([b.rise < 0 for b in branches]), "A tie goes to the smaller tree."),
        Mistake("Relabelled from validation", _verdict(relabelled), _RELABELLED),
        Mistake(
            "Rule reversed", _verdict([b.rise > 0 for b in branches]), "That prunes where the errors rise."
        ),
    ]


def _errors(rows: list[int]) -> str:
    return (
        f"{counted(len(rows), 'error')} (row{'s' * (len(rows) > 1)} {listed(rows)})" if rows else "no errors"
    )


def _require_greedy_root(p: Params) -> None:
    """Below the other node, a predictor says nothing: its rows fall half on each side."""
    a, b, c, d = p.counts

    def impurity(*children: Sequence[Sequence[int]]) -> float:
        return float(
            weighted(gini, [[sum(column) for column in zip(*child, strict=True)] for child in children])
        )

    if impurity((a, b), (c, d)) >= min(
        impurity((a, a, c, d), (b, b, c, d)), impurity((a, b, c, c), (a, b, d, d))
    ):
        raise Redraw("a tree grown on these rows would start with another split")


def _drawn(p: Params) -> Figure:
    _, features, classes = SCENARIOS[p.scenario]
    leaves = [Node(f"{first} {classes[0]}\n{second} {classes[1]}") for first, second in p.counts]
    left = Node(f"Node 1\n{features[1]}?", tuple(leaves[:2]))
    right = Node(f"Node 2\n{features[2]}?", tuple(leaves[2:]))
    return tree_figure(Node(f"{features[0]}?", (left, right)), branches=("no", "yes"))


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeClassifier

    training, validation = np.array(list(product((0, 1), repeat=4))), np.array(p.rows)
    weights = [p.counts[2 + c if a else b][label] for a, b, c, label in training]

    def errors(collapsed: int | None = None) -> int:
        model = DecisionTreeClassifier(max_depth=2).fit(
            training[:, :3], training[:, 3], sample_weight=weights
        )
        if collapsed:
            node = (model.tree_.children_left[0], model.tree_.children_right[0])[collapsed - 1]
            model.tree_.children_left[node] = model.tree_.children_right[node] = -1
        return np.sum(model.predict(validation[:, :3]) != validation[:, 3])

    if p.ask == "prune":
        return VERDICTS[(errors(1) <= errors()) + 2 * (errors(2) <= errors())]
    return errors(p.node) if p.ask == "after" else errors()
