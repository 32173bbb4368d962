"""The cost of a cross-validated grid search.

topic: tuning
concepts: grid-search, k-fold-cv, loocv
difficulty: easy
"""

from math import prod
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np

from quizgen.generators.problem import Estimate, Mistake, Problem
from quizgen.generators.wording import listed

SCENARIOS = (
    ("A boosted model", ("the learning rate", "the tree depth", "the number of trees")),
    ("A random forest", ("the subset size $m$", "the smallest leaf size", "the tree depth")),
    ("A support vector machine", ("the cost", "the kernel width", "the class weight")),
    ("A neural network", ("the hidden width", "the weight decay", "the dropout rate")),
    ("A regression tree", ("the depth", "the smallest leaf size", "the pruning penalty")),
)


class Params(NamedTuple):
    sizes: tuple[int, ...]
    n: int
    k: int
    """Equal to n for leave-one-out."""
    ask: str
    refit: bool = False
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, k = rng.choice(("fits", "fits", "loocv", "rows", "uses")), rng.choice((3, 4, 5, 5, 6, 8, 10, 10))
    n, sizes = k * rng.randrange(10, 95, 5), rng.sample(range(2, 8), 2)
    if ask == "loocv":
        n = k = rng.randint(15, 45)
        sizes = rng.sample(range(2, 5), 2)
    elif rng.random() < 0.4:
        sizes = [rng.randint(2, 4), rng.randint(2, 4), rng.randint(2, 3)]
    return Params(tuple(sizes), n, k, ask, rng.random() < 0.5, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    model, settings = SCENARIOS[p.scenario]
    grid, k, held = prod(p.sizes), p.k, p.n // p.k
    values = listed(f"{size} values of {name}" for size, name in zip(p.sizes, settings, strict=False))
    method = "leave-one-out" if p.ask == "loocv" else f"{k}-fold"
    setting = (
        f"{model} is tuned on {p.n} rows. A grid search tries every combination of {values}, and scores "
        f"each by {method} cross-validation."
    )
    times = r" \times ".join(map(str, p.sizes))
    steps = [f"The grid has ${times} = {grid}$ combinations."]
    added = "Every value of one setting is paired with every value of the others: multiply the sizes."
    if p.ask == "rows":
        question, key = "How many rows is each cross-validation fit trained on?", p.n - held
        steps = [
            f"Each fold holds ${p.n}/{k} = {held}$ rows, whatever the size of the grid.",
            f"A fit is trained on all the folds but one: ${p.n} - {held} = {key}$ rows.",
        ]
        mistakes = [
            Mistake("Held-out size", held, "That is the fold that is held out. The other rows train."),
            Mistake("All rows", p.n, "One fold is held out of each fit."),
            Mistake("Leave-one-out size", p.n - 1, "A whole fold is held out, not a single row."),
            Mistake("Folds for rows", p.n - k, f"A fold has {held} rows; {k} is the number of folds."),
            Mistake("Two folds held out", p.n - 2 * held, "Only one fold is held out of each fit."),
        ]
    elif p.ask == "uses":
        question = "In how many of the cross-validation fits is the first row part of the training data?"
        key = grid * (k - 1)
        steps.append(
            f"For each combination the row is held out once and trains the other {k - 1} fits: "
            rf"${grid} \times {k - 1} = {key}$."
        )
        mistakes = [
            Mistake("Never held out", grid * k, "That is every fit, but each row is also held out."),
            Mistake("Held-out count", grid, "That is how often the row is held out."),
            Mistake("Grid ignored", k - 1, f"That is for one combination, and there are {grid}."),
            Mistake("Sizes added", sum(p.sizes) * (k - 1), added),
            Mistake("Held out only once", grid * k - 1, "The row is held out once for each combination."),
        ]
    else:
        last = int(p.refit)
        setting += " The winner is then refitted once on all the rows." * last
        question = f"How many fits are run in all, {'counting the' if last else 'before any'} final refit?"
        key = grid * k + last
        steps.append(
            f"Each is fitted once for every {'row' if p.ask == 'loocv' else 'fold'} that is held out: "
            rf"${grid} \times {k} = {grid * k}$ fits." + f" The refit makes {key}." * last
        )
        mistakes = [
            Mistake("Sizes added", sum(p.sizes) * k + last, added),
            Mistake("Folds ignored", grid + last, f"Each combination is fitted {k} times, not once."),
            Mistake(
                "One fit too few", grid * (k - 1) + last, f"Each combination takes {k} fits, not {k - 1}."
            ),
            Mistake(
                "Every combination refitted", grid * (k + 1), "That refits every combination on all rows."
            ),
            Mistake("Refit forgotten", key - 1, "The final refit is counted here.")
            if last
            else Mistake("Refit counted", key + 1, "The final refit is not counted here."),
        ]
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=0,
        bounds=(1, p.n if p.ask == "rows" else None),
        concepts={"rows": ["k-fold-cv"], "loocv": ["loocv", "grid-search"]}.get(p.ask, ["grid-search"]),
    )


def fit(p: Params) -> float:
    from sklearn.model_selection import KFold, LeaveOneOut, ParameterGrid

    grid = ParameterGrid({f"setting_{i}": range(size) for i, size in enumerate(p.sizes)})
    splitter = LeaveOneOut() if p.ask == "loocv" else KFold(p.k)
    training_sets = [train for train, _ in splitter.split(np.arange(p.n))]
    fits = [train for _ in grid for train in training_sets]
    if p.ask == "rows":
        return len(fits[0])
    if p.ask == "uses":
        return sum(0 in train for train in fits)
    if p.refit:
        fits.append(np.arange(p.n))
    return len(fits)


def sampled_fit(p: Params) -> Estimate:
    """Log every fit of a real grid search, which is too slow to run on each draw."""
    from sklearn.base import BaseEstimator
    from sklearn.model_selection import GridSearchCV

    fits = []

    class Logged(BaseEstimator):  # type: ignore[misc]
        def __init__(self, first: int = 0, second: int = 0, third: int = 0) -> None:
            self.first, self.second, self.third = first, second, third

        def fit(self, rows: Any) -> Self:
            fits.append(rows)
            return self

    grid = dict(zip(("first", "second", "third"), map(range, p.sizes), strict=False))
    refit = p.refit and p.ask != "uses"
    GridSearchCV(Logged(), grid, cv=p.k, scoring=lambda *_: 0, refit=refit).fit(np.arange(p.n))
    counts = {"rows": len(fits[0]), "uses": sum(0 in rows for rows in fits)}
    return Estimate(counts.get(p.ask, len(fits)), 0)
