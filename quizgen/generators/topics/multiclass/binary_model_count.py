"""Counting the binary models behind a multiclass classifier.

topic: multiclass
concepts: one-vs-all
difficulty: easy
"""

from math import comb
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Mistake, Problem, differing

SCENARIOS = (
    "photographs into {} species of bird",
    "support tickets into {} departments",
    "recordings into {} languages",
    "news stories into {} sections",
    "soil samples into {} types",
)


class Params(NamedTuple):
    classes: int
    ask: str
    each: int = 3
    """Training rows in each class."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = (
        rng.choice(["all", "pairs", "extra", "all-rows", "pairs-rows"]),
        rng.randrange(len(SCENARIOS)),
    )
    if ask.endswith("rows"):
        return Params(rng.randint(4, 8), ask, rng.choice([10, 20, 25, 30, 40, 50, 60, 100]), scenario)
    return Params(rng.randint(4, 20 if ask == "all" else 12), ask, scenario=scenario)


def solve(p: Params) -> Problem:
    k, pairs = p.classes, comb(p.classes, 2)
    per_class = f"One-vs-all fits one model for each class against the rest, so {k} models."
    per_pair = (
        rf"One-vs-one fits one model for each pair of classes: ${k} \times {k - 1}/2 = {pairs}$ models."
    )
    if p.ask.startswith("all"):
        method, models, steps = "one-vs-all", k, [per_class]
        mistakes = [
            Mistake("Baseline class skipped", k - 1, "Every class gets a model of its own."),
            Mistake("Pairs for one-vs-all", pairs, "That has a model for each pair, as in one-vs-one."),
            Mistake("Ordered pairs", 2 * pairs, "One model sets a class against all the others at once."),
            Mistake("Single model", 1, "One binary model can separate only two groups."),
        ]
    else:
        method, models, steps = "one-vs-one", pairs, [per_pair]
        mistakes = [
            Mistake("Ordered pairs", 2 * pairs, "That counts each pair of classes twice."),
            Mistake("Class paired with itself", pairs + k, "No model sets a class against itself."),
            Mistake("One-vs-all for pairs", k, "That has a model for each class, as in one-vs-all."),
            Mistake("One class's pairs only", k - 1, "That counts only the pairs that hold one given class."),
        ]
    key, question = models, f"How many binary models does the {method} method fit?"
    setting = f"A method that handles only two classes must sort {SCENARIOS[p.scenario].format(k)}."
    if p.ask == "extra":
        key, question = pairs - k, "How many more binary models does one-vs-one fit than one-vs-all?"
        steps += [per_class, f"The difference is ${pairs} - {k} = {key}$."]
        mistakes = [
            *(slip._replace(value=slip.value - k) for slip in mistakes[:2]),
            Mistake("Baseline class skipped", key + 1, "In one-vs-all every class gets a model of its own."),
            Mistake("Methods equal", 0, "They fit equally many models only when there are 3 classes."),
        ]
    elif p.ask.endswith("rows"):
        rows, other_rows = (k * p.each, 2 * p.each)[:: 1 if p.ask == "all-rows" else -1]
        seen = "every class" if p.ask == "all-rows" else "only its own two classes"
        setting += f" There are {p.each} training rows in each class."
        key, question = (
            models * rows,
            f"Add up the numbers of rows that the {method} models are each trained on. What is the total?",
        )
        steps.append(
            rf"Each trains on {seen} ({rows} rows), so the total is ${models} \times {rows} = {key}$."
        )
        mistakes = [
            *(slip._replace(value=slip.value * rows) for slip in mistakes),
            Mistake("Wrong training set", models * other_rows, f"Each model trains on {seen}."),
        ]
    return Problem(
        setting=setting, question=question, key=key, steps=steps, mistakes=differing(key, mistakes), places=0
    )


def fit(p: Params) -> float:
    from sklearn.dummy import DummyClassifier
    from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier
    from sklearn.neighbors import KNeighborsClassifier

    y = np.repeat(range(p.classes), p.each)
    X = y[:, None]
    if p.ask == "extra":
        by_pair, by_class = OneVsOneClassifier(DummyClassifier()), OneVsRestClassifier(DummyClassifier())
        return len(by_pair.fit(X, y).estimators_) - len(by_class.fit(X, y).estimators_)
    method = OneVsRestClassifier if p.ask.startswith("all") else OneVsOneClassifier
    if p.ask.endswith("rows"):
        return sum(model.n_samples_fit_ for model in method(KNeighborsClassifier()).fit(X, y).estimators_)
    return len(method(DummyClassifier()).fit(X, y).estimators_)
