"""The impurity of one node.

topic: trees
concepts: gini-index, entropy, node-error-rate, node-purity
difficulty: easy
"""

from math import log
from random import Random
from typing import NamedTuple

import sympy
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.topics.trees._impurity import BITS, ERROR, GINI, NATS, bits, error_rate, gini, nats
from quizgen.generators.wording import equals, table

SCENARIOS = (
    ("loans", "Outcome", ("Repaid", "Late", "Default", "Refinanced")),
    ("birds from a garden survey", "Species", ("Robin", "Wren", "Finch", "Thrush")),
    ("commuters", "Travel", ("Car", "Bus", "Bicycle", "Train")),
    ("support tickets", "Subject", ("Billing", "Delivery", "Returns", "Login")),
    ("insurance claims", "Cause", ("Theft", "Fire", "Flood", "Storm")),
)


class Params(NamedTuple):
    counts: tuple[int, ...]
    ask: str
    in_bits: bool = True
    scenario: int = 0


def draw(rng: Random) -> Params:
    n = rng.choice((8, 10, 12, 15, 16, 20, 24, 25, 30, 40, 50))
    ends = sorted(rng.sample(range(1, n), rng.choice((1, 1, 2, 2, 3))))
    counts = tuple(end - start for start, end in zip((0, *ends), (*ends, n), strict=True))
    ask = rng.choice(("gini", "gini", "entropy", "error"))
    return Params(counts, ask, rng.random() < 0.5, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    rows, heading, classes = SCENARIOS[p.scenario]
    n = sum(p.counts)
    if p.counts.count(max(p.counts)) > 1:
        raise Redraw("two classes tie for the majority")
    entropy = BITS if p.in_bits else NATS
    measure = {"gini": GINI, "entropy": entropy, "error": ERROR}[p.ask]
    key = measure.of(p.counts)
    if p.ask == "entropy":
        mistakes = _entropy_mistakes(p)
    else:
        mistakes = _gini_mistakes(p.counts) if p.ask == "gini" else _error_mistakes(p.counts)
    counts = table([heading, "Count"], zip(classes, p.counts, strict=False))
    return Problem(
        setting=f"A node of a classification tree holds {n} {rows}.\n\n{counts}\n\n{measure.convention}",
        question=f"What is the node's {measure.name}{', as a proportion' * (p.ask == 'error')}?",
        key=key,
        steps=[
            f"With $p_k$ the share of the {n} rows in class $k$, the {measure.name} is ${measure.formula}$.",
            f"Here that is ${measure.working(p.counts)} {equals(key)}$.",
        ],
        mistakes=mistakes,
        bounds=(0, max(1, len(p.counts) - 1) if p.ask == "entropy" else 1),
        concepts=[measure.concept],
    )


def _gini_mistakes(counts: tuple[int, ...]) -> list[Mistake]:
    key = gini(counts)
    return [
        Mistake("Sum of squared shares", 1 - key, r"That is $\sum_k p_k^2$. Subtract it from 1."),
        Mistake("Half the Gini", key / 2, "That is half the impurity: add $p_k(1 - p_k)$ for every class."),
        Mistake("Error rate for Gini", error_rate(counts), r"That is the error rate, $1 - \max_k p_k$."),
        Mistake("Entropy for Gini", bits(counts), "That is the entropy in bits. Gini needs no logarithms."),
    ]


def _entropy_mistakes(p: Params) -> list[Mistake]:
    entropy, asked, other = (bits, "base 2", "natural") if p.in_bits else (nats, "base $e$", "base-2")
    share = Rational(max(p.counts), sum(p.counts))
    return [
        Mistake(
            "Wrong base",
            (nats if p.in_bits else bits)(p.counts),
            f"That uses {other} logarithms, but the question asks for {asked}.",
        ),
        Mistake(
            "Base 10",
            nats(p.counts) / sympy.log(10),
            f"That uses a calculator's base-10 log key, but the question asks for {asked}.",
        ),
        Mistake("Gini for entropy", gini(p.counts), r"That is the Gini impurity, $1 - \sum_k p_k^2$."),
        Mistake(
            "Majority class only",
            -share * sympy.log(share) / (sympy.log(2) if p.in_bits else 1),
            "That is the term of the largest class alone. Add one term for every class.",
        ),
        Mistake(
            "Equal shares assumed",
            entropy([1] * len(p.counts)),
            "That is the most that the entropy could be, reached only when the classes have equal shares.",
        ),
    ]


def _error_mistakes(counts: tuple[int, ...]) -> list[Mistake]:
    n, most = sum(counts), max(counts)
    mistakes = [
        Mistake("Accuracy for error", Rational(most, n), "That is the share that the node gets right."),
        Mistake("Gini for error rate", gini(counts), r"That is the Gini impurity, $1 - \sum_k p_k^2$."),
    ]
    if n < 2 * most:
        why = "That divides the errors by the majority's count. Divide by all the rows in the node."
        mistakes.append(Mistake("Odds for rate", Rational(n - most, most), why))
    if len(counts) > 2:
        why = "That counts only the rarest class. Every row outside the majority class is misclassified."
        mistakes.append(Mistake("Rarest class only", Rational(min(counts), n), why))
    return mistakes


def fit(p: Params) -> float:

    from sklearn.tree import DecisionTreeClassifier

    y = [label for label, count in enumerate(p.counts) for _ in range(count)]
    x = [[0]] * len(y)
    model = DecisionTreeClassifier(criterion="entropy" if p.ask == "entropy" else "gini").fit(x, y)
    if p.ask == "error":
        return 1 - model.score(x, y)
    if p.ask == "entropy" and not p.in_bits:
        return model.tree_.impurity[0] * log(2)
    return model.tree_.impurity[0]
