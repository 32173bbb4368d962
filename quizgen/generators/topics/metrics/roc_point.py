"""Cutoffs and points on an ROC curve.

topic: metrics
concepts: roc-curve, classification-threshold
difficulty: medium
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.topics.metrics._roc import (
    SCENARIOS,
    flagged,
    roc_figure,
    roc_points,
    score_table,
    story,
    written,
)
from quizgen.generators.wording import decimal, equals, roughly

RULE = "A case is called positive when its score is at or above the cutoff."
# The numbers of positives and negatives. Where a point is printed, its rates must be exact decimals.
SIZES = {
    "tpr": ((3, 5), (4, 5), (5, 4), (4, 6), (6, 4), (3, 7), (7, 3)),
    "cutoff": ((4, 5), (5, 4)),
    "accuracy": ((4, 10), (10, 4), (5, 10), (10, 5), (5, 8), (8, 5), (8, 10)),
}


class Params(NamedTuple):
    positives: tuple[float, ...]
    negatives: tuple[float, ...]
    cutoff: float
    ask: str
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("tpr", "fpr", "accuracy", "best", "cutoff"))
    yes, no = rng.choice(SIZES.get(ask, SIZES["tpr"]))
    scores = [score / 20 for score in rng.sample(range(1, 20), yes + no)]
    cutoff = rng.choice(sorted(scores)[1:-1])
    scores.sort(key=lambda score: rng.random() * 1.3 - score)
    positives, negatives = tuple(scores[:yes]), tuple(scores[yes:])
    if sum(flagged(positives, score) for score in negatives) < 0.6 * yes * no:
        raise Redraw("the scores are little better than chance")
    if min(positives) > max(negatives):
        raise Redraw("the classes do not overlap")
    return Params(positives, negatives, cutoff, ask, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    return {"accuracy": _accuracy, "best": _best_cutoff, "cutoff": _cutoff_of_point}.get(p.ask, _rate)(p)


def _setting(p: Params) -> str:
    shown = score_table(p.scenario, p.positives, p.negatives)
    return f"{story(p.scenario, len(p.positives + p.negatives))} {RULE}\n\n{shown}"


def _rate(p: Params) -> Problem:
    tpr = p.ask == "tpr"
    own, other = (p.positives, p.negatives) if tpr else (p.negatives, p.positives)
    kind, name = ("positives", "true") if tpr else ("negatives", "false")
    hits, rest = flagged(own, p.cutoff), flagged(other, p.cutoff)
    key = Rational(hits, len(own))
    if key in (0, 1):
        raise Redraw("the point is on an edge")
    flipped = (
        Mistake("Inequality flipped", 1 - key, "That is the share of positives that score below the cutoff.")
        if tpr
        else Mistake("Specificity for FPR", 1 - key, "That is the specificity, one minus the rate asked for.")
    )
    divide = f"Divide by the {len(own)} actual {kind}"
    mistakes = [
        flipped,
        Mistake("Divided by n", Rational(hits, len(own + other)), f"{divide}, not by all the cases."),
        Mistake("Divided by flagged cases", Rational(hits, hits + rest), f"{divide}, not by those flagged."),
        Mistake(
            "Axes swapped",
            Rational(rest, len(other)),
            f"That is the {'false' if tpr else 'true'} positive rate.",
        ),
    ]
    if p.cutoff in own:
        why = "A score equal to the cutoff is called positive too."
        mistakes.append(Mistake("Cutoff case left out", Rational(hits - 1, len(own)), why))
    return Problem(
        setting=_setting(p),
        question=f"As a proportion, what is the {name} positive rate at a cutoff of {p.cutoff:.2f}?",
        key=key,
        steps=[
            f"The {name} positive rate is the share of actual {kind} that are called positive.",
            f"A score of {p.cutoff:.2f} or more is reached by {hits} of the {len(own)} {kind}: "
            f"${hits}/{len(own)} {equals(key)}$.",
        ],
        mistakes=differing(key, mistakes),
        bounds=(0, 1),
    )


def _accuracy(p: Params) -> Problem:
    points, yes, no = roc_points(p.positives, p.negatives), len(p.positives), len(p.negatives)
    (fpr, tpr), n = points[p.cutoff], yes + no
    key = (tpr * yes + (1 - fpr) * no) / n
    return Problem(
        setting=f"{story(p.scenario, n)} There are {yes} actual positives and {no} actual negatives. The "
        f"chosen cutoff gives the ringed point on the ROC curve, at {written((fpr, tpr))}.",
        question="As a proportion, what is the accuracy at that cutoff?",
        key=key,
        steps=[
            rf"The height is the true positive rate, so $TP = {decimal(tpr)} \times {yes} = {tpr * yes}$.",
            f"The horizontal axis is the false positive rate, so "
            rf"$TN = (1 - {decimal(fpr)}) \times {no} = {(1 - fpr) * no}$.",
            f"The accuracy is $(TP + TN)/n = {key * n}/{n} {equals(key)}$.",
        ],
        mistakes=[
            Mistake(
                "Specificity on x", (tpr * yes + fpr * no) / n, "The $x$ axis is 1 minus the specificity."
            ),
            Mistake("Class sizes ignored", (tpr + 1 - fpr) / 2, "That is the balanced accuracy."),
            Mistake("Sensitivity for accuracy", tpr, "That is the accuracy on the positives alone."),
            Mistake("Specificity for accuracy", 1 - fpr, "That is the accuracy on the negatives alone."),
            Mistake("Error rate for accuracy", 1 - key, "That is the share that is classified wrongly."),
        ],
        bounds=(0, 1),
        figure=roc_figure(list(points.values()), (fpr, tpr)),
        concepts=["roc-curve"],
    )


def _best_cutoff(p: Params) -> Problem:
    points = roc_points(p.positives, p.negatives)
    gaps = {f"{cutoff:.2f}": tpr - fpr for cutoff, (fpr, tpr) in points.items()}
    key = max(gaps, key=gaps.__getitem__)
    if list(gaps.values()).count(gaps[key]) > 1:
        raise Redraw("two cutoffs tie")
    rivals = [
        f"- {cutoff:.2f}: ${tpr} - {fpr} {equals(tpr - fpr, 3)}$"
        for cutoff, (fpr, tpr) in points.items()
        if cutoff in p.positives
    ]
    return Problem(
        setting=_setting(p),
        question="Which cutoff gives the largest true positive rate minus false positive rate?",
        key=key,
        steps=[
            "Lowering the cutoff past a negative only adds a false positive, so the best cutoff is the score "
            "of a positive. For those, TPR minus FPR is:",
            "\n".join(rivals),
            f"The largest is at {key}.",
        ],
        mistakes=[],
        other_labels={
            cutoff: f"There TPR minus FPR is {roughly(gap, 3)}, but the best is {roughly(gaps[key], 3)}."
            for cutoff, gap in gaps.items()
        },
        concepts=["classification-threshold"],
    )


def _cutoff_of_point(p: Params) -> Problem:
    points, yes, no = roc_points(p.positives, p.negatives), len(p.positives), len(p.negatives)
    fpr, tpr = points[p.cutoff]
    why = "That cutoff has this specificity. The horizontal axis is one minus the specificity."
    return Problem(
        setting=_setting(p),
        question=f"Which cutoff gives the ringed point of the ROC curve, at {written((fpr, tpr))}?",
        key=f"{p.cutoff:.2f}",
        steps=[
            f"The point has a false positive rate of {decimal(fpr)} and a true positive rate of "
            f"{decimal(tpr)}: {fpr * no} of the {no} negatives and {tpr * yes} of the {yes} positives.",
            f"Those are the {fpr * no + tpr * yes} highest scores, and the lowest of them is {p.cutoff:.2f}.",
        ],
        mistakes=[
            Mistake("Specificity on x", f"{cutoff:.2f}", why)
            for cutoff, point in points.items()
            if point == (1 - fpr, tpr) and cutoff != p.cutoff
        ],
        other_labels={
            f"{cutoff:.2f}": f"That gives the point {written(at)}."
            for cutoff, at in list(points.items())[1:-1]
        },
        figure=roc_figure(list(points.values()), (fpr, tpr)),
    )


def fit(p: Params) -> float | str:
    from sklearn.metrics import accuracy_score, roc_curve

    scores = np.array(p.positives + p.negatives)
    actual = [1] * len(p.positives) + [0] * len(p.negatives)
    if p.ask == "accuracy":
        return accuracy_score(actual, scores >= p.cutoff)
    fpr, tpr, cutoffs = roc_curve(actual, scores, drop_intermediate=False)
    if p.ask == "best":
        return f"{cutoffs[np.argmax(tpr - fpr)]:.2f}"
    if p.ask == "cutoff":
        ringed = np.mean(np.array(p.negatives) >= p.cutoff), np.mean(np.array(p.positives) >= p.cutoff)
        return f"{cutoffs[np.argmin(np.hypot(fpr - ringed[0], tpr - ringed[1]))]:.2f}"
    return (tpr if p.ask == "tpr" else fpr)[cutoffs >= p.cutoff][-1]
