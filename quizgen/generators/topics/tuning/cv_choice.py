"""Choosing a setting from cross-validation results.

topic: tuning
concepts: grid-search, model-building-workflow
difficulty: medium
"""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Figure, Mistake, Problem, Redraw
from quizgen.generators.wording import decimal, equals, exact, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The values run from the simplest model to the most flexible.
SCENARIOS = (
    ("the depth of a regression tree", "Depth", (2, 3, 4, 6, 8)),
    ("the degree of a polynomial", "Degree", (1, 2, 3, 4, 5)),
    ("the number of neighbours in KNN regression", "Neighbours", (25, 15, 9, 5, 3)),
    ("the penalty of a ridge regression", "Penalty", (100, 30, 10, 3, 1)),
    ("the number of knots in a spline", "Knots", (2, 4, 6, 9, 12)),
)


class Params(NamedTuple):
    settings: tuple[str, ...]
    ask: str
    errors: tuple[tuple[int, ...], ...] = ()
    """For "winner" and "error": each setting's MSE on each fold."""
    training: tuple[int, ...] = ()
    curve: tuple[tuple[int, float], ...] = ()
    """For "one-se" and "limit": each setting's CV error and its standard error."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(("winner", "error", "error", "one-se", "limit")), rng.randrange(len(SCENARIOS))
    _, name, values = SCENARIOS[scenario]
    settings, chosen, low = tuple(f"{name} = {v}" for v in values), rng.randrange(5), rng.randint(22, 60)
    if ask in ("winner", "error"):
        errors = [[low + 2 * abs(i - chosen) + rng.randint(-6, 6) for _ in range(3)] for i in range(5)]
        for row in errors:  # a key that ended in thirds would stand out among whole wrong choices
            row[-1] += -sum(row) % 3
        winner = min(range(5), key=lambda i: sum(errors[i]))
        errors[chosen], errors[winner] = errors[winner], errors[chosen]
        training = sorted(rng.sample(range(low // 3, low - 6), 5), reverse=True)
        return Params(settings, ask, tuple(map(tuple, errors)), tuple(training), scenario=scenario)
    # With the lowest error at the least flexible setting, the rule would have nothing to decide.
    best = max(1, min(4, chosen + rng.choice((0, 1, 1, 1, 2, 2))))
    spreads, means = [rng.randrange(15, 60, 10) / 10 for _ in values], [low] * 5
    spreads[best] = rng.choice((2.5, 3.5, 4.5))
    within = sorted(rng.sample(range(1, int(spreads[best]) + 1), best - chosen))
    for i in range(best - 1, -1, -1):
        outside = max(means[i + 1], low + int(spreads[best])) + rng.randint(1, 6)
        means[i] = low + within[best - 1 - i] if i >= chosen else outside
    for i in range(best + 1, 5):
        means[i] = means[i - 1] + rng.randint(1, 5)
    return Params(settings, ask, curve=tuple(zip(means, spreads, strict=True)), scenario=scenario)


def solve(p: Params) -> Problem:
    return _from_folds(p) if p.errors else _one_standard_error(p)


def _from_folds(p: Params) -> Problem:
    tuned, name, values = SCENARIOS[p.scenario]
    means = [Rational(sum(row), len(row)) for row in p.errors]
    best, luckiest = means.index(min(means)), p.errors.index(min(p.errors, key=min))
    if means.count(means[best]) > 1:
        raise Redraw("two settings tie")
    rows = [[v, train, *row] for v, train, row in zip(values, p.training, p.errors, strict=True)]
    averages = [
        f"- {setting}: $({' + '.join(map(str, row))})/3 {equals(mean, 2)}$"
        for setting, row, mean in zip(p.settings, p.errors, means, strict=True)
    ]
    flexible = "Training error favours the most flexible setting, whether or not it predicts well."
    lucky = "That goes by the best single fold. Average over all the folds."
    problem = Problem(
        setting=f"Three-fold cross-validation, with equal folds, is used to choose {tuned}. The table gives "
        "the MSE on the training data and on each held-out fold.\n\n"
        + table([name, "Train", "Fold 1", "Fold 2", "Fold 3"], rows),
        question="What is the cross-validation error of the setting that cross-validation chooses?",
        key=means[best],
        steps=[
            "Training error plays no part. Average each setting's held-out errors:",
            "\n".join(averages),
            f"The lowest average, {decimal(means[best], 2)}, belongs to {p.settings[best]}.",
        ],
        mistakes=[
            Mistake("Best single fold", min(p.errors[luckiest]), lucky),
            Mistake("Training error reported", p.training[best], "That is the winner's training error."),
            Mistake("Sum of folds", 3 * means[best], "That adds the winner's fold errors. Average them."),
            Mistake("Highest error chosen", max(means), "That is the worst setting: lower error is better."),
            *[Mistake("Least training error", means[-1], flexible)] * (best != 4),
        ],
        places=2,
        concepts=["grid-search"],
    )
    if p.ask == "error":
        return problem
    picks = [("Least training error", 4, flexible), ("Best single fold", luckiest, lucky)]
    return replace(
        problem,
        question="Which setting does cross-validation choose?",
        key=p.settings[best],
        mistakes=[Mistake(slip, p.settings[i], why) for slip, i, why in picks if i != best],
        other_labels={
            setting: f"Its held-out errors average {decimal(mean, 2)}, which is not the lowest."
            for setting, mean in zip(p.settings, means, strict=True)
        },
    )


def _one_standard_error(p: Params) -> Problem:
    tuned, name, values = SCENARIOS[p.scenario]
    means, spreads = [mean for mean, _ in p.curve], [exact(spread) for _, spread in p.curve]
    best = means.index(min(means))
    low, spread = means[best], spreads[best]
    limit = low + spread
    chosen = next(i for i, mean in enumerate(means) if mean <= limit)

    def paint(axes: "Axes") -> None:
        axes.errorbar(range(5), means, [float(s) for s in spreads], marker="o", capsize=3)
        axes.set_xticks(range(5), map(str, values))
        axes.set(xlabel=name, ylabel="CV error")

    problem = Problem(
        setting=f"Cross-validation is used to choose {tuned}. The one-standard-error rule takes the least "
        "flexible setting whose CV error is within one standard error (SE) of the lowest, using the SE at "
        "that lowest point.\n\n"
        + table([name, "CV error", "SE"], [[v, *point] for v, point in zip(values, p.curve, strict=True)]),
        question="What upper limit does the rule put on the CV error?",
        key=limit,
        steps=[f"The lowest CV error is {low}, so the limit is ${low} + {decimal(spread)} {equals(limit)}$."],
        mistakes=[
            Mistake("SE subtracted", low - spread, "No setting lies below the lowest error: add the SE."),
            Mistake("SE ignored", low, "That is the lowest error itself. The rule allows one SE more."),
            Mistake("Two SEs allowed", limit + spread, "That allows two standard errors, not one."),
            Mistake(
                "Highest error used",
                max(means) + spreads[means.index(max(means))],
                "That starts from the highest CV error, not the lowest.",
            ),
        ],
        places=1,
        figure=Figure(
            "The table's CV errors as a curve, with bars of one SE either side.", paint, (3.4, 2.0)
        ),
        concepts=["model-building-workflow"],
    )
    if p.ask == "limit":
        return problem
    lowest = Mistake(
        "Lowest error chosen", p.settings[best], "A less flexible setting is within one SE of it."
    )
    return replace(
        problem,
        question="Which setting does the rule choose?",
        key=p.settings[chosen],
        steps=[
            *problem.steps,
            f"A {'larger' if values[0] < values[-1] else 'smaller'} value gives a more flexible "
            "model, so take the "
            f"first row within the limit: {p.settings[chosen]}.",
        ],
        mistakes=[lowest] * (best != chosen),
        other_labels={
            setting: f"Its CV error is above the limit of {decimal(limit)}."
            if mean > limit
            else "It is within the limit, but so is a less flexible setting."
            for setting, mean in zip(p.settings, means, strict=True)
        },
    )


def fit(p: Params) -> float | str:
    from sklearn.dummy import DummyRegressor
    from sklearn.model_selection import GridSearchCV, LeaveOneOut

    errors = np.array(p.errors if p.errors else [(mean - se, mean + se) for mean, se in p.curve])
    folds = np.arange(errors.shape[1])
    search = GridSearchCV(
        DummyRegressor(strategy="constant"),
        {"constant": range(len(errors))},
        scoring=lambda model, fold, _: -errors[model.constant, fold[0]],
        cv=LeaveOneOut(),
    ).fit(folds, folds)
    if p.ask == "winner":
        return p.settings[search.best_index_]
    if p.ask == "error":
        return -search.best_score_
    limit = -search.best_score_ + search.cv_results_["std_test_score"][search.best_index_]
    if p.ask == "limit":
        return limit
    return p.settings[np.argmax(-search.cv_results_["mean_test_score"] <= limit)]
