"""The predictors offered to a random forest's splits.

topic: random-forests
concepts: predictor-exclusion, default-m, per-split-sampling, decorrelation
difficulty: easy
"""

from math import isqrt
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, sqrt

from quizgen.generators.problem import Estimate, Mistake, Problem
from quizgen.generators.wording import equals

SCENARIOS = (
    ("whether a loan defaults", "the size of an insurance claim"),
    ("which species a bird belongs to", "the price of a house"),
    ("whether a tumour is malignant", "a patient's blood pressure"),
    ("whether a payment is fraudulent", "a shop's weekly revenue"),
)
SAMPLED_TREES = 400


class Params(NamedTuple):
    predictors: int
    ask: str
    m: int = 0
    """Given for every ask but "default"."""
    classifies: bool = True
    splits: int = 2
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("default", "default", "offered", "skipped", "skipped", "either", "never"))
    predictors = rng.randint(18, 150) if ask == "default" else rng.randint(6, 30)
    m = rng.randint(2, (predictors - 1) // 2)
    return Params(predictors, ask, m, rng.random() < 0.5, rng.randint(2, 4), rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    target = SCENARIOS[p.scenario][not p.classifies]
    story = f"A random forest predicts {target} from $p = {p.predictors}$ predictors."
    if p.ask == "default":
        return _default(p, story)
    n, m = p.predictors, p.m
    offered, skipped, missed = Rational(m, n), Rational(n - m, n), Rational(n - 1, n)
    steps = [
        f"Each split draws {m} different predictors from the {n}, all equally likely. "
        f"So a given one is offered with probability ${m}/{n}$."
    ]
    replaced = "That draws the candidates with replacement, but they are all different."
    if p.ask == "offered":
        question, key = "a given predictor is a candidate at a given split", offered
        steps.append(f"That is ${m}/{n} {equals(key)}$.")
        mistakes = [
            Mistake("Offered and skipped swapped", skipped, "That is the chance that it is not a candidate."),
            Mistake("Drawn with replacement", 1 - missed**m, replaced),
            Mistake("One candidate only", Rational(1, n), f"That offers the split 1 predictor, not {m}."),
            Mistake(
                "Odds for probability", Rational(m, n - m), "Divide by all the predictors, not by the rest."
            ),
        ]
    elif p.ask == "skipped":
        question, key = "a given predictor is not a candidate at a given split", skipped
        steps.append(
            rf"It is left out with probability $\frac{{p - m}}{{p}} = \frac{{{n - m}}}{{{n}}} {equals(key)}$."
        )
        mistakes = [
            Mistake(
                "Offered and skipped swapped", offered, "That is $m/p$, the chance that it is a candidate."
            ),
            Mistake("Drawn with replacement", missed**m, replaced),
            Mistake("One candidate only", missed, f"That offers the split 1 predictor, not {m}."),
            Mistake("Subtraction reversed", -skipped, "$(m - p)/p$ is negative. It should be $(p - m)/p$."),
        ]
    elif p.ask == "either":
        question = "at least one of two given predictors is a candidate at a given split"
        key = 1 - skipped * Rational(n - m - 1, n - 1)
        steps.append(
            f"The first is left out with probability ${n - m}/{n}$. "
            f"If it is, the {m} candidates come from the "
            f"other {n - 1}, so the second is left out with probability ${n - m - 1}/{n - 1}$. "
            "At least one is a candidate unless both are left out: "
            rf"$1 - \frac{{{n - m}}}{{{n}}} \cdot \frac{{{n - m - 1}}}{{{n - 1}}} {equals(key)}$."
        )
        mistakes = [
            Mistake("Chances added", 2 * offered, "That counts twice the splits that are offered both."),
            Mistake(
                "Independence assumed",
                1 - skipped**2,
                "If one is left out, the other is more likely to be a candidate.",
            ),
            Mistake(
                "Offered and skipped swapped", 1 - key, "That is the chance that neither is a candidate."
            ),
            Mistake("One predictor only", offered, "That is the chance for one predictor, not for either."),
        ]
    else:
        question, key = (
            f"a given predictor is a candidate at none of {p.splits} given splits of one tree",
            skipped**p.splits,
        )
        steps.append(
            f"It is left out of one split with probability ${n - m}/{n}$. The candidates are drawn afresh at "
            "every split, so it is left out of them all with probability "
            rf"$\left(\frac{{{n - m}}}{{{n}}}\right)^{p.splits} {equals(key)}$."
        )
        mistakes = [
            Mistake(
                "Drawn once for the tree", skipped, "Candidates are drawn for each split, not each tree."
            ),
            Mistake(
                "Offered and skipped swapped", 1 - key, "That is the chance of being offered at least once."
            ),
            Mistake(
                "Offered every time", offered**p.splits, "That is the chance of being offered at them all."
            ),
            Mistake("Drawn with replacement", missed ** (m * p.splits), replaced),
        ]
    return Problem(
        setting=f"{story} Each split considers $m = {m}$ of them as candidates.",
        question=f"What is the probability that {question}?",
        key=key,
        steps=steps,
        mistakes=mistakes,
        bounds=(0, 1),
        concepts=["per-split-sampling", "predictor-exclusion"]
        if p.ask == "never"
        else ["predictor-exclusion"],
    )


def _default(p: Params, story: str) -> Problem:
    n = p.predictors
    if p.classifies:
        key, other, rule = isqrt(n), n // 3, rf"\sqrt{{p}} = \sqrt{{{n}}} {equals(sqrt(n), 2)}"
        task, swapped = "a class, so this is classification", "$p/3$ is the rule for regression."
    else:
        key, other, rule = n // 3, isqrt(n), f"p/3 = {n}/3 {equals(Rational(n, 3), 2)}"
        task, swapped = "a number, so this is regression", r"$\sqrt{p}$ is the rule for classification."
    return Problem(
        setting=story,
        question="By the textbook rule of thumb for this kind of response (the default of R's "
        "randomForest), how many predictors are candidates at each split? Round down.",
        key=key,
        steps=[f"The response is {task}.", f"The rule is then ${rule}$, so $m = {key}$."],
        mistakes=[
            Mistake("Defaults swapped", other, swapped),
            Mistake("All predictors", n, "Offering every predictor to every split is bagging."),
            Mistake("Half the predictors", n // 2, r"The usual rules are $\sqrt{p}$ and $p/3$, not $p/2$."),
            Mistake("Predictors left out", n - key, "That is how many are not candidates."),
        ],
        places=0,
        bounds=(1, n),
        concepts=["default-m"],
    )


def fit(p: Params) -> float:

    from scipy.stats import hypergeom
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    if p.ask == "default":
        model = (
            DecisionTreeClassifier(max_features="sqrt")
            if p.classifies
            else DecisionTreeRegressor(max_features=1 / 3)
        )
        return model.fit(np.eye(2, p.predictors), [0, 1]).max_features_
    left_out = hypergeom.pmf(0, p.predictors, 2 if p.ask == "either" else 1, p.m)
    if p.ask == "never":
        return left_out**p.splits
    return left_out if p.ask == "skipped" else 1 - left_out


def sampled_fit(p: Params) -> Estimate | None:
    """A perfect predictor among noise is chosen exactly when it is offered."""
    from sklearn.ensemble import RandomForestClassifier

    if p.ask in ("default", "never"):
        return None
    perfect, y = 2 if p.ask == "either" else 1, np.arange(40) % 2
    x = np.random.default_rng(0).normal(size=(len(y), p.predictors))
    x[:, :perfect] = y[:, None]
    forest = RandomForestClassifier(
        SAMPLED_TREES, max_depth=1, max_features=p.m, bootstrap=False, random_state=0
    )
    share = np.mean([tree.tree_.feature[0] < perfect for tree in forest.fit(x, y).estimators_])
    return Estimate(1 - share if p.ask == "skipped" else share, np.sqrt(share * (1 - share) / SAMPLED_TREES))
