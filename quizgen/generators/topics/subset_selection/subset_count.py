"""How many models subset selection fits.

topic: subset-selection
concepts: stepwise-model-count, best-subset, forward-stepwise, backward-stepwise
difficulty: easy
"""

from itertools import combinations
from math import comb, perm
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Estimate, Mistake, Problem

SCENARIOS = ("house prices", "claim costs", "blood pressure", "crop yield", "electricity demand")


class Params(NamedTuple):
    predictors: int
    ask: str
    """The method: "best", "forward" or "backward"; or "size", for best subset at one size; or "stop"."""
    size: int = 0
    """For "size" and for "stop", where forward selection ends early."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("best", "forward", "backward", "size", "stop"))
    predictors = rng.randint(5, 14 if ask in ("best", "size") else 20)
    return Params(predictors, ask, rng.randint(2, min(5, predictors - 2)), rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    m, k = p.predictors, p.size
    every, stepwise = 2**m, 1 + m * (m + 1) // 2
    counting = "counting the intercept-only model and the full model"
    if p.ask == "best":
        method, question, key = "Best subset", f"How many models are fitted, {counting}?", every
        steps = [f"Each predictor is either in or out, so there are $2^{{{m}}} = {key}$ subsets."]
        mistakes = [
            Mistake("Null model dropped", key - 1, "The intercept-only model is counted here."),
            Mistake("Null model added twice", key + 1, f"$2^{{{m}}}$ already includes the empty subset."),
            Mistake("Stepwise count", stepwise, "That is the count for stepwise selection."),
            Mistake("Base and power swapped", m**2, f"The count is $2^{{{m}}}$, not ${m}^2$."),
            Mistake("Intercept as a predictor", 2 * key, "The intercept is in every model."),
        ]
        if m <= 7:
            mistakes.append(Mistake("Orderings counted", perm(m), f"${m}!$ counts orderings, not subsets."))
    elif p.ask == "size":
        method, question = "Best subset", f"How many of the fitted models have exactly {k} predictors?"
        key = comb(m, k)
        steps = [rf"Every choice of {k} from the {m} is fitted: $\binom{{{m}}}{{{k}}} = {key}$."]
        mistakes = [
            Mistake("Orderings counted", perm(m, k), "The order of a model's predictors does not matter."),
            Mistake("Stepwise count", m - k + 1, f"Forward selection tries that many models of size {k}."),
            Mistake(
                "Smaller models included",
                sum(comb(m, j) for j in range(k + 1)),
                "That counts the smaller models too.",
            ),
            Mistake(
                "Product for combinations",
                m * k,
                rf"The count is $\binom{{{m}}}{{{k}}}$, not ${m} \times {k}$.",
            ),
        ]
    elif p.ask == "stop":
        method = "Forward stepwise"
        question = (
            f"It stops as soon as it has chosen {k} predictors. How many models has it fitted, counting the "
            "intercept-only model?"
        )
        tried = [m - step for step in range(k)]
        key = 1 + sum(tried)
        steps = [
            "It starts from the intercept-only model, and each step tries every predictor not yet chosen.",
            f"That makes $1 + {' + '.join(map(str, tried))} = {key}$ models.",
        ]
        mistakes = [
            Mistake("Null model dropped", key - 1, "The intercept-only model is counted here."),
            Mistake(
                "Chosen predictors retried", 1 + m * k, "Each step has one candidate fewer than the last."
            ),
            Mistake("Whole path counted", stepwise, f"That runs on until all {m} predictors are in."),
            Mistake("Winners only", k + 1, "That counts the models kept, not all those tried."),
            Mistake("One step too many", key + m - k, f"That also tries the models of size {k + 1}."),
        ]
    else:
        method, key = f"{p.ask.capitalize()} stepwise", stepwise
        question = f"It is run through every model size. How many models are fitted, {counting}?"
        start, move = ("intercept-only", "adding") if p.ask == "forward" else ("full", "dropping")
        steps = [
            f"It fits the {start} model, then tries {move} each of {m} predictors, then each of the "
            f"{m - 1} that are left, and so on down to 1.",
            rf"That makes $1 + \frac{{{m} \times {m + 1}}}{{2}} = {key}$ models.",
        ]
        mistakes = [
            Mistake("Starting model dropped", key - 1, f"The {start} model is counted too."),
            Mistake("Best subset count", every, "That is the count for best subset selection."),
            Mistake(
                "No shrinking of candidates", 1 + m**2, "Each step has one candidate fewer than the last."
            ),
            Mistake("Winners only", m + 1, "That counts the model kept at each size, not all those tried."),
            Mistake("End model added twice", key + 1, "The last step already fits the model at the far end."),
        ]
    concepts = {"stop": ["forward-stepwise"], "best": ["best-subset"], "size": ["best-subset"]}
    return Problem(
        setting=f"{method} selection is used for a linear model of {SCENARIOS[p.scenario]}, with {m} "
        "candidate predictors and plenty of rows. Each model is fitted once.",
        question=question,
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=0,
        bounds=(1, None),
        concepts=concepts.get(p.ask, ["stepwise-model-count"]),
    )


def fit(p: Params) -> float:

    names = range(p.predictors)
    if p.ask == "best":
        return sum(1 for k in range(p.predictors + 1) for _ in combinations(names, k))
    if p.ask == "size":
        return len(list(combinations(names, p.size)))
    model = set(names) if p.ask == "backward" else set()
    fitted = [model]
    for _ in range(p.size if p.ask == "stop" else p.predictors):
        if p.ask == "backward":
            candidates = [model - {name} for name in model]
        else:
            candidates = [model | {name} for name in names if name not in model]
        fitted += candidates
        model = candidates[0]
    return len(fitted)


def sampled_fit(p: Params) -> Estimate | None:
    """Count the candidates that a real selector scores, which is too slow to do on each draw."""
    from sklearn.dummy import DummyRegressor
    from sklearn.feature_selection import SequentialFeatureSelector

    if p.ask in ("best", "size"):
        return None
    scored: list[object] = []

    def score(model: object, *_: object) -> int:
        scored.append(model)
        return 0

    rows = np.arange(3)
    SequentialFeatureSelector(
        DummyRegressor(),
        n_features_to_select={"stop": p.size, "forward": p.predictors - 1, "backward": 1}[p.ask],
        direction="backward" if p.ask == "backward" else "forward",
        scoring=score,
        cv=[(rows, rows)],
    ).fit(np.ones((3, p.predictors)), rows)
    # It fits neither the intercept-only model nor the full one.
    return Estimate(len(scored) + (1 if p.ask == "stop" else 2), 0)
