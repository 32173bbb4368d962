"""Bagged and out-of-bag predictions.

topic: bagging
concepts: oob-error, bagging-aggregation
difficulty: medium
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.topics.trees._rss import mean, median
from quizgen.generators.wording import decimal, equals, listed, table

SCENARIOS = ("delivery times", "repair costs", "daily sales", "crop yields", "waiting times")
ASKS = ("bagged", "oob", "oob", "mse")


class Params(NamedTuple):
    x: tuple[tuple[int, ...], ...]
    y: tuple[int, ...]
    seed: int
    trees: int
    bags: tuple[tuple[int, ...], ...]
    """The rows, counting from 0, that each tree was grown on."""
    outputs: tuple[tuple[int, ...], ...]
    """Each tree's prediction for each row."""
    ask: str
    row: int = 0
    scenario: int = 0


def draw(rng: Random, wanted: str = "") -> Params:
    """The samples and predictions are those of a real ensemble, whose trees are grown until pure."""
    from sklearn.ensemble import BaggingRegressor

    ask = wanted if wanted in ASKS else rng.choice(ASKS)
    n, trees = (4, 5) if ask == "mse" else (5, rng.randint(6, 7))
    x = tuple(zip(*(rng.sample(range(n), n) for _ in range(3)), strict=True))
    y = tuple(rng.sample(range(2, 13) if ask == "mse" else range(10, 40), n))
    for _ in range(20):
        seed = rng.randrange(10_000)
        model = BaggingRegressor(n_estimators=trees, random_state=seed).fit(x, y)
        bags = tuple(tuple(sorted(bag.tolist())) for bag in model.estimators_samples_)
        missed = [sum(row not in bag for bag in bags) for row in range(n)]
        rows = [row for row in range(n) if 1 < missed[row] < trees]
        # scikit-learn scores out of bag only if every row is left out and every tree leaves one out.
        if rows and min(missed) > 0 and all(len(set(bag)) < n for bag in bags):
            outputs = tuple(tuple(round(value) for value in tree.predict(x)) for tree in model.estimators_)
            return Params(
                x, y, seed, trees, bags, outputs, ask, rng.choice(rows), rng.randrange(len(SCENARIOS))
            )
    raise Redraw("some row is never out of bag")


def solve(p: Params) -> Problem:
    story = (
        f"To predict {SCENARIOS[p.scenario]}, {p.trees} regression trees are bagged on a training set of "
        f"{len(p.y)} rows."
    )
    return _error(p, story) if p.ask == "mse" else _prediction(p, story)


def _out_of_bag(p: Params, row: int) -> dict[int, int]:
    """The predictions for `row` by the trees that never saw it, by tree number."""
    return {tree + 1: p.outputs[tree][row] for tree, bag in enumerate(p.bags) if row not in bag}


def _drawn(bag: tuple[int, ...]) -> str:
    return ", ".join(str(row + 1) for row in bag)


def _prediction(p: Params, story: str) -> Problem:
    row, unseen = p.row + 1, _out_of_bag(p, p.row)
    every = [output[p.row] for output in p.outputs]
    outside = list(unseen.values())
    inside = [value for tree, value in enumerate(every, 1) if tree not in unseen]
    in_bag = Mistake("In-bag trees", mean(inside), f"That uses only the trees that were grown on row {row}.")
    if p.ask == "oob":
        used, step = (
            outside,
            f"Row {row} is missing from the samples of trees {listed(unseen)}. Only they count.",
        )
        mistakes = [
            in_bag,
            Mistake("All trees", mean(every), f"That includes the trees that were grown on row {row}."),
            Mistake(
                "Divided by all trees",
                Rational(sum(outside), p.trees),
                f"Divide by the {len(outside)} trees that are used, not by all {p.trees}.",
            ),
        ]
    else:
        used, step = every, "The ensemble's ordinary prediction uses every tree, whatever its sample."
        why = "That is the out-of-bag prediction, which is only used to estimate test error."
        mistakes = [in_bag, Mistake("Out-of-bag trees only", mean(outside), why)]
    if median(used) not in (mean(used), in_bag.value):
        mistakes.append(
            Mistake("Median for mean", median(used), "That is the median. Bagging takes the mean.")
        )
    rows = [[tree + 1, _drawn(bag), every[tree]] for tree, bag in enumerate(p.bags)]
    # Wrapped alone on a phone, the row's number would read as a prediction.
    header = ["Tree", "Rows in its sample", f"Prediction for row\N{NO-BREAK SPACE}{row}"]
    return Problem(
        setting=f"{story}\n\n{table(header, rows)}",
        question=f"What is the out-of-bag prediction for row {row}?"
        if p.ask == "oob"
        else f"What does the bagged ensemble predict for a new case with the same predictors as row {row}?",
        key=mean(used),
        steps=[
            step,
            "The mean of their predictions is "
            f"$({' + '.join(map(str, used))})/{len(used)} {equals(mean(used))}$.",
        ],
        mistakes=mistakes,
        places=2,
        bounds=(min(every) - 5, max(every) + 5),
        concepts=["oob-error" if p.ask == "oob" else "bagging-aggregation"],
    )


def _error(p: Params, story: str) -> Problem:
    n = len(p.y)
    unseen = [_out_of_bag(p, row) for row in range(n)]
    predictions = [mean(list(values.values())) for values in unseen]

    def mse(predicted: list[Rational]) -> Rational:
        return sum((actual - guess) ** 2 for actual, guess in zip(p.y, predicted, strict=True)) / n

    key = mse(predictions)
    bagged = [mean(column) for column in zip(*p.outputs, strict=True)]
    diluted = [Rational(sum(values.values()), p.trees) for values in unseen]
    one_by_one = [(p.y[row] - value) ** 2 for row in range(n) for value in unseen[row].values()]
    absolute = sum(abs(actual - guess) for actual, guess in zip(p.y, predictions, strict=True)) / n
    working = [
        [row + 1, ", ".join(map(str, unseen[row])), decimal(guess, 3), decimal((p.y[row] - guess) ** 2, 3)]
        for row, guess in enumerate(predictions)
    ]
    rows = [[tree + 1, _drawn(bag), *p.outputs[tree]] for tree, bag in enumerate(p.bags)]
    return Problem(
        setting=f"{story} The responses of rows 1 to {n} are {listed(p.y)}. The table gives the rows in each "
        r"tree's sample, and its prediction $\hat y_i$ for each row $i$."
        f"\n\n{table(['Tree', 'Sample', *(_hat(row) for row in range(n))], rows)}",
        question="What is the out-of-bag mean squared error?",
        key=key,
        steps=[
            "Predict each row by averaging the trees whose samples lack it, and compare with its response.",
            table(["Row", "Trees", "Prediction", "Squared error"], working),
            f"Average the {n} squared errors: ${decimal(key * n)}/{n} {equals(key, using=[key * n])}$.",
        ],
        mistakes=[
            Mistake(
                "All trees", mse(bagged), "That uses every tree for every row, so it is the training error."
            ),
            Mistake(
                "Divided by all trees", mse(diluted), "For each row, divide only by the trees that are used."
            ),
            Mistake(
                "Errors averaged over trees", mean(one_by_one), "Average a row's predictions, then square."
            ),
            Mistake("Sum for mean", key * n, f"That is the sum of the squared errors. Divide it by {n}."),
            Mistake("Errors not squared", absolute, "That is the mean absolute error."),
        ],
        places=2,
        concepts=["oob-error"],
    )


def _hat(row: int) -> str:
    return rf"$\hat y_{row + 1}$"


def fit(p: Params) -> float:
    from sklearn.ensemble import BaggingRegressor

    model = BaggingRegressor(n_estimators=p.trees, oob_score=True, random_state=p.seed).fit(p.x, p.y)
    if p.ask == "mse":
        return np.mean((model.oob_prediction_ - p.y) ** 2)
    return model.oob_prediction_[p.row] if p.ask == "oob" else model.predict(p.x)[p.row]
