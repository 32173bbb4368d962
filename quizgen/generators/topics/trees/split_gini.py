"""The impurity that a split leaves, and its gain.

topic: trees
concepts: split-gain, gini-index, entropy, node-error-rate
difficulty: medium
"""

from math import log
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.topics.trees._impurity import BITS, ERROR, GINI, NATS
from quizgen.generators.wording import decimal, equals, table

SCENARIOS = (
    ("policies", ("Monthly premium", "Annual premium"), ("Lapsed", "Renewed")),
    ("loans", ("Tenant", "Home owner"), ("Default", "Repaid")),
    ("emails", ("Has a link", "Has no link"), ("Spam", "Genuine")),
    ("patients", ("Under 65", "65 or over"), ("Readmitted", "Recovered")),
    ("flights", ("Morning", "Evening"), ("Late", "On time")),
)
ASKS = ("gini", "gini", "gini", "gini-gain", "gini-gain", "gini-gain", "entropy", "entropy-gain", "error")


class Params(NamedTuple):
    left: tuple[int, int]
    right: tuple[int, int]
    ask: str
    in_bits: bool = True
    scenario: int = 0


def draw(rng: Random) -> Params:
    sizes = rng.sample((5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60), 2)
    # The children lean opposite ways, as those of a split worth making do.
    first, second = (rng.randint(1, (size - 1) // 2) for size in sizes)
    left, right = (first, sizes[0] - first), (sizes[1] - second, second)
    if rng.random() < 0.5:
        left, right = right, left
    return Params(left, right, rng.choice(ASKS), rng.random() < 0.5, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    rows, sides, classes = SCENARIOS[p.scenario]
    name, _, is_gain = p.ask.partition("-")
    measure = {"gini": GINI, "entropy": BITS if p.in_bits else NATS, "error": ERROR}[name]
    both = (p.left[0] + p.right[0], p.left[1] + p.right[1])
    n_left, n_right, n = sum(p.left), sum(p.right), sum(both)
    left, right, parent = measure.of(p.left), measure.of(p.right), measure.of(both)
    after = Rational(n_left, n) * left + Rational(n_right, n) * right
    gain = parent - after
    if min(gain, abs(left - right)) < Rational(1, 50):
        raise Redraw("the split gains next to nothing, or the weights hardly matter")

    steps = [
        f"With class shares $p_k$, a node's {measure.name} is ${measure.formula}$.",
        f"{sides[0]}: $I_L = {measure.working(p.left)} {equals(left)}$.",
        f"{sides[1]}: $I_R = {measure.working(p.right)} {equals(right)}$.",
        "Weight each child by its share of the rows: "
        rf"$\frac{{{n_left}}}{{{n}}} I_L + \frac{{{n_right}}}{{{n}}} I_R {equals(after)}$.",
    ]
    mean, swapped = (left + right) / 2, Rational(n_right, n) * left + Rational(n_left, n) * right
    unweighted = "That averages the children equally. Weight each by its share of the rows."
    crossed = "That gives each child the other child's weight."
    if is_gain:
        steps += [
            f"The parent holds {both[0]} and {both[1]} rows of the two classes: "
            f"$I = {measure.working(both)} {equals(parent)}$.",
            f"The gain is the parent's {measure.name} minus the weighted one: "
            f"${decimal(parent)} - {decimal(after)} {equals(gain, using=[parent, after])}$.",
        ]
        question = (
            f"What is the gain of this split, that is, the decrease in {measure.name} from the parent to "
            "the weighted mean over the two children?"
        )
        mistakes = [
            Mistake("Impurity for gain", after, "That is what the children have left, not the decrease."),
            Mistake("Unweighted mean", parent - mean, unweighted),
            Mistake("Weights swapped", parent - swapped, crossed),
            Mistake("Parent's impurity", parent, "That is the parent's value. Subtract the children's."),
            Mistake("Purer child only", parent - min(left, right), "That ignores one child."),
        ]
    else:
        question = f"What is the {measure.name} after the split, as a weighted mean over the two children?"
        mistakes = [
            Mistake("Unweighted mean", mean, unweighted),
            Mistake("Plain sum", left + right, "That adds the children's values without weighting them."),
            Mistake("Weights swapped", swapped, crossed),
            Mistake("Gain for impurity", gain, "That is the decrease from the parent, not what is left."),
            Mistake("Parent's impurity", parent, "That is the value before the split."),
        ]
    counts = table(["Child", *classes], [[sides[0], *p.left], [sides[1], *p.right]])
    return Problem(
        setting=f"A classification tree splits a node of {n} {rows} in two.\n\n{counts}\n\n"
        + measure.convention,
        question=question,
        key=gain if is_gain else after,
        steps=steps,
        mistakes=[mistake for mistake in mistakes if mistake.value > 0],
        bounds=(0, Rational(1, 2) if name != "entropy" else 1 if p.in_bits else Rational(69, 100)),
        concepts=["split-gain", measure.concept],
    )


def fit(p: Params) -> float:
    from sklearn.tree import DecisionTreeClassifier

    x = np.array([[0], [0], [1], [1]], dtype=np.float32)
    y, counts = np.array([0, 1, 0, 1]), np.array([*p.left, *p.right], dtype=float)
    model = DecisionTreeClassifier(criterion="entropy" if "entropy" in p.ask else "gini", max_depth=1)
    model.fit(x, y, sample_weight=counts, check_input=False)
    tree = model.tree_
    if p.ask == "error":
        return np.average(model.predict(x, check_input=False) != y, weights=counts)
    impurity = tree.impurity * log(2) if "entropy" in p.ask and not p.in_bits else tree.impurity
    after = np.average(impurity[1:], weights=tree.weighted_n_node_samples[1:])
    return impurity[0] - after if "gain" in p.ask else after
