"""Proximities in a random forest.

topic: random-forests
concepts: forest-proximities
difficulty: easy
"""

from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.wording import equals, listed, table

SCENARIOS = (
    ("whether a loan defaults", "Loan"),
    ("whether a claim is fraudulent", "Claim"),
    ("whether a weld is faulty", "Weld"),
    ("whether an email is spam", "Email"),
)
CASES, TRAINING_ROWS, LEAVES = 4, 16, 4
PAIRS = list(combinations(range(CASES), 2))
ASKS = ("proximity", "proximity", "distance", "closest")


class Params(NamedTuple):
    x: tuple[tuple[int, ...], ...]
    y: tuple[int, ...]
    seed: int
    trees: int
    cases: tuple[tuple[int, ...], ...]
    leaves: tuple[tuple[int, ...], ...]
    """For each tree, the leaf that each case reaches."""
    votes: tuple[tuple[int, ...], ...]
    """For each tree, the class that it gives each case."""
    ask: str
    pair: tuple[int, int] = (0, 1)
    scenario: int = 0


def draw(rng: Random, wanted: str = "") -> Params:
    """The leaves are those of a real forest."""
    from sklearn.ensemble import RandomForestClassifier

    x = tuple((rng.randrange(10), rng.randrange(10)) for _ in range(TRAINING_ROWS))
    y = tuple(rng.sample([0, 1] * (TRAINING_ROWS // 2), TRAINING_ROWS))
    seed, trees = rng.randrange(10_000), rng.choice((6, 7, 8, 9, 10))
    ask, pair = wanted if wanted in ASKS else rng.choice(ASKS), rng.choice(PAIRS)
    forest = RandomForestClassifier(trees, max_leaf_nodes=LEAVES, random_state=seed).fit(x, y)
    reached = np.array([np.unique(nodes, return_inverse=True)[1] + 1 for nodes in forest.apply(x).T])
    voted = np.array([tree.predict(x) for tree in forest.estimators_], dtype=int)
    for _ in range(50):
        rows = rng.sample(range(TRAINING_ROWS), CASES)
        leaves, votes = (tuple(map(tuple, values[:, rows].tolist())) for values in (reached, voted))
        shared = {other: len(_agreeing(leaves, other)) for other in PAIRS}
        if ask == "closest":
            lead = shared[pair] - max(count for other, count in shared.items() if other != pair)
            usable = 1 <= lead <= 2 and shared[pair] < trees  # or the pair would stand out at a glance
        else:
            usable = 0 < shared[pair] < len(_agreeing(votes, pair)) and 2 * shared[pair] != trees
        if usable:
            cases = tuple(x[row] for row in rows)
            return Params(x, y, seed, trees, cases, leaves, votes, ask, pair, rng.randrange(len(SCENARIOS)))
    raise Redraw("no four cases make a good question")


def _agreeing(values: tuple[tuple[int, ...], ...], pair: tuple[int, int]) -> list[int]:
    """The numbers of the trees that give both cases the same value."""
    return [tree for tree, row in enumerate(values, 1) if row[pair[0]] == row[pair[1]]]


def _named(pair: tuple[int, int]) -> str:
    return f"{pair[0] + 1} and {pair[1] + 1}"


def solve(p: Params) -> Problem:
    target, thing = SCENARIOS[p.scenario]
    rows = [
        [
            tree + 1,
            *(f"L{leaf} {'+' if vote else '−'}" for leaf, vote in zip(leaves, p.votes[tree], strict=True)),
        ]
        for tree, leaves in enumerate(p.leaves)
    ]
    setting = (
        f"A random forest of {p.trees} trees predicts {target}. The table gives the leaf that each of "
        f"{CASES} {thing.lower()}s reaches in each tree, and that leaf's prediction (+ or −). Proximities "
        "use all the trees and are scaled to lie between 0 and 1.\n\n"
        + table(["Tree", *(f"{thing} {i + 1}" for i in range(CASES))], rows)
    )
    rule = "The proximity of two cases is the share of the trees in which they reach the same leaf."
    same_class = "That counts the trees that predict the same class. Different leaves can do that."
    if p.ask == "closest":
        shared = {pair: len(_agreeing(p.leaves, pair)) for pair in PAIRS}
        best, second, *_, last = sorted(PAIRS, key=lambda pair: -shared[pair])
        if shared[best] == shared[second]:
            raise Redraw("two pairs tie")
        by_class = max(PAIRS, key=lambda pair: len(_agreeing(p.votes, pair)))
        mistakes = [
            Mistake("Same class for same leaf", _named(by_class), same_class),
            Mistake(
                "Proximity read as distance", _named(last), "No pair shares a leaf less often than this one."
            ),
        ]
        counts = table(["Pair", "Proximity"], [[_named(pair), f"{shared[pair]}/{p.trees}"] for pair in PAIRS])
        return Problem(
            setting=setting,
            question=f"Which two {thing.lower()}s are the most alike, by proximity?",
            key=_named(best),
            steps=[rule, counts, f"The highest is that of {thing.lower()}s {_named(best)}."],
            mistakes=[mistake for mistake in mistakes if mistake.value != _named(best)],
            other_labels={
                _named(pair): f"They share a leaf in only {shared[pair]} of the trees." for pair in PAIRS
            },
        )
    together, cases = _agreeing(p.leaves, p.pair), f"{thing.lower()}s {_named(p.pair)}"
    proximity, by_vote = Rational(len(together), p.trees), Rational(len(_agreeing(p.votes, p.pair)), p.trees)
    steps = [
        rule,
        f"That happens in tree{'s' * (len(together) > 1)} {listed(together)}, so the proximity is "
        f"${len(together)}/{p.trees} {equals(proximity)}$.",
    ]
    if p.ask == "proximity":
        question, key, counted = f"What is the proximity of {cases}?", proximity, len(together)
        complement = "That is the share of the trees that separate them."
    else:
        question = (
            f"For clustering, dissimilarity is one minus proximity. What is the dissimilarity of {cases}?"
        )
        key, by_vote, counted = 1 - proximity, 1 - by_vote, p.trees - len(together)
        complement = "That is the proximity itself."
        steps.append(f"The dissimilarity is $1 - {len(together)}/{p.trees} {equals(key)}$.")
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=steps,
        mistakes=[
            Mistake("Same class for same leaf", by_vote, same_class),
            Mistake("Complement", 1 - key, complement),
            Mistake("Raw count", counted, f"That is a number of trees. Divide it by all {p.trees}."),
        ],
        bounds=(0, 1),
    )


def fit(p: Params) -> float | str:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(p.trees, max_leaf_nodes=LEAVES, random_state=p.seed).fit(p.x, p.y)
    reached = forest.apply(p.cases)
    proximities = (reached[:, None] == reached[None, :]).mean(axis=2)
    if p.ask == "closest":
        first, second = np.unravel_index(np.triu(proximities, 1).argmax(), proximities.shape)
        return f"{first + 1} and {second + 1}"
    return proximities[p.pair] if p.ask == "proximity" else 1 - proximities[p.pair]
