"""The k-fold cross-validation error of a model that predicts the mean.

topic: resampling
concepts: k-fold-cv
difficulty: medium
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Mistake, Problem, Value
from quizgen.generators.wording import decimal, equals, factor, mean, table

SCENARIOS = (
    "the number of claims in a week",
    "a patient's nights in hospital",
    "the minutes that a train is late",
    "the number of faults in a batch",
    "the days that a flat takes to let",
)
EQUAL_SIZES, UNEQUAL_SIZES = ((2, 2, 2), (3, 3, 3), (2, 2, 2, 2), (3, 3)), ((3, 2, 2), (3, 3, 2), (4, 3))


class Params(NamedTuple):
    folds: tuple[tuple[int, ...], ...]
    ask: str
    fold: int = 0
    """The one asked about, from 0."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("fold", "fold", "mean", "mean", "pooled"))
    sizes = rng.choice(UNEQUAL_SIZES if ask == "pooled" else EQUAL_SIZES + UNEQUAL_SIZES)
    while True:
        folds = tuple(tuple(rng.randint(1, 14) for _ in range(size)) for size in sizes)
        total = sum(map(sum, folds))
        # Training means that are whole or halves keep the squares easy.
        if all(2 * (total - sum(fold)) % (sum(sizes) - len(fold)) == 0 for fold in folds):
            return Params(folds, ask, rng.randrange(len(sizes)), rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    k, rows = len(p.folds), [y for fold in p.folds for y in fold]
    training = [[y for other in p.folds[:i] + p.folds[i + 1 :] for y in other] for i in range(k)]
    errors = [_mse(fold, mean(rest)) for fold, rest in zip(p.folds, training, strict=True)]
    steps = [_fold_step(i, p.folds[i], training[i]) for i in range(k)]
    total = sum(error * len(fold) for error, fold in zip(errors, p.folds, strict=True))
    plain, pooled = sum(errors) / k, total / len(rows)
    leaked = "That predicts with the mean of all the rows. Held-out rows must take no part in the fit."
    if p.ask == "fold":
        held, rest = p.folds[p.fold], training[p.fold]
        question = f"What is the held-out mean squared error (MSE) on fold {p.fold + 1}?"
        key, steps = errors[p.fold], [steps[p.fold]]
        mistakes = [
            Mistake("Fit on all rows", _mse(held, mean(rows)), leaked),
            Mistake("Fit on the fold", _mse(held, mean(held)), "That predicts the fold with its own mean."),
            Mistake("Sum for mean", key * len(held), f"Divide the squared errors by the {len(held)} rows."),
            Mistake("Training error", _mse(rest, mean(rest)), "That is the MSE on the training rows."),
        ]
    else:
        mistakes = [
            Mistake("Fit on all rows", _mse(rows, mean(rows)), leaked),
            Mistake("Sum of folds", sum(errors), "That adds up the folds' MSEs, with no averaging."),
            Mistake("Best fold", min(errors), "That is the best fold alone. Every fold counts."),
            Mistake("Worst fold", max(errors), "That is the worst fold alone. Every fold counts."),
        ]
        if p.ask == "mean":
            key, meaning = plain, f"the plain average of the {k} folds' mean squared errors"
            added = " + ".join(map(decimal, errors))
            steps.append(rf"Their average is $\frac{{{added}}}{{{k}}} {equals(key, using=errors)}$.")
            if len(rows) % k:
                mistakes.append(Mistake("Rows pooled", pooled, "That weights each fold by its size."))
        else:
            key, meaning = pooled, f"the mean of all {len(rows)} held-out squared errors"
            added = " + ".join(
                decimal(error * len(fold)) for error, fold in zip(errors, p.folds, strict=True)
            )
            steps.append(
                "Add up each fold's squared errors, and divide by all the rows: "
                rf"$\frac{{{added}}}{{{len(rows)}}} {equals(key)}$."
            )
            mistakes.append(Mistake("Folds averaged", plain, "That weights unequal folds equally."))
        question = f"What is the cross-validation error, taken as {meaning}?"
    shown = table(["Fold", "Responses"], [[i, ", ".join(map(str, f))] for i, f in enumerate(p.folds, 1)])
    return Problem(
        setting=f"A baseline model for {SCENARIOS[p.scenario]} always predicts the mean response of its "
        f"training rows. It is assessed by {k}-fold cross-validation on these {len(rows)} rows.\n\n{shown}",
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2,
    )


def _mse(values: Sequence[int], prediction: Value) -> Value:
    return sum((y - prediction) ** 2 for y in values) / len(values)


def _fold_step(index: int, held: Sequence[int], rest: Sequence[int]) -> str:
    prediction = mean(rest)
    squares = " + ".join(f"{factor(y - prediction)}^2" for y in held)
    return (
        f"Without fold {index + 1}, the model predicts ${sum(rest)}/{len(rest)} {equals(prediction)}$. "
        rf"The fold's MSE is $\frac{{{squares}}}{{{len(held)}}} {equals(_mse(held, prediction))}$."
    )


def fit(p: Params) -> float:
    from sklearn.dummy import DummyRegressor
    from sklearn.metrics import mean_squared_error
    from sklearn.model_selection import PredefinedSplit, cross_val_predict, cross_val_score

    y = np.concatenate(p.folds)
    X = np.zeros((len(y), 1))
    split = PredefinedSplit([i for i, rows in enumerate(p.folds) for _ in rows])
    if p.ask == "pooled":
        return mean_squared_error(y, cross_val_predict(DummyRegressor(), X, y, cv=split))
    errors = -cross_val_score(DummyRegressor(), X, y, cv=split, scoring="neg_mean_squared_error")
    return errors[p.fold] if p.ask == "fold" else errors.mean()
