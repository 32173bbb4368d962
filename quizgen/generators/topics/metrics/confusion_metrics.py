"""Rates from a confusion matrix.

topic: metrics
concepts: sensitivity, specificity, balanced-accuracy, accuracy-under-imbalance, metric-fits-purpose
difficulty: easy
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.wording import equals, table, tex

SCENARIOS = (
    ("A screening test is tried on {n} patients", "Ill", "Well"),
    ("A spam filter is tested on {n} emails", "Spam", "Genuine"),
    ("A fraud model is tested on {n} claims", "Fraud", "Honest"),
    ("A credit model is tested on {n} loans", "Default", "Repaid"),
    ("An inspection camera is tested on {n} welds", "Faulty", "Sound"),
)
ASKS = {
    "accuracy": ("accuracy", "accuracy-under-imbalance"),
    "sensitivity": ("sensitivity", "sensitivity"),
    "specificity": ("specificity", "specificity"),
    "precision": ("precision (positive predictive value)", "metric-fits-purpose"),
    "npv": ("negative predictive value", "metric-fits-purpose"),
    "balanced": ("balanced accuracy", "balanced-accuracy"),
    "f1": ("$F_1$ score, the harmonic mean of precision and sensitivity", "metric-fits-purpose"),
}


class Params(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int
    ask: str
    truth_in_rows: bool = True
    scenario: int = 0


def draw(rng: Random) -> Params:
    counts = rng.randint(8, 60), rng.randint(3, 40), rng.randint(2, 30), rng.randint(30, 160)
    return Params(*counts, rng.choice(list(ASKS)), rng.random() < 0.5, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    story, yes, no = SCENARIOS[p.scenario]
    tp, fp, fn, tn = p.tp, p.fp, p.fn, p.tn
    n = tp + fp + fn + tn
    accuracy, precision, npv = Rational(tp + tn, n), Rational(tp, tp + fp), Rational(tn, tn + fn)
    sensitivity, specificity = Rational(tp, tp + fn), Rational(tn, tn + fp)
    balanced = (sensitivity + specificity) / 2

    def other(name: str, value: Rational, meaning: str) -> Mistake:
        asked = ASKS[p.ask][0].partition(" (")[0].partition(",")[0]
        return Mistake(
            f"{name.capitalize()} for {asked.replace('$F_1$', 'F1')}",
            value,
            f"That is the {name}: {meaning}.",
        )

    as_accuracy = other("accuracy", accuracy, "the share of all cases that are classified correctly")
    as_balanced = other("balanced accuracy", balanced, "the mean of sensitivity and specificity")
    as_precision = other("precision", precision, "it divides TP by the predicted positives, TP + FP")
    as_npv = other("negative predictive value", npv, "it divides TN by the predicted negatives, TN + FN")
    as_sensitivity = other("sensitivity", sensitivity, "it divides TP by the actual positives, TP + FN")
    as_specificity = other("specificity", specificity, "it divides TN by the actual negatives, TN + FP")
    match p.ask:
        case "accuracy":
            key, rule = accuracy, "Accuracy is the share of all cases that are classified correctly"
            working = rf"\frac{{TP + TN}}{{n}} = \frac{{{tp + tn}}}{{{n}}}"
            error = other("error rate", 1 - accuracy, "the share that is classified wrongly")
            mistakes = [error, as_balanced, as_sensitivity, as_specificity]
        case "sensitivity":
            key, rule = sensitivity, "Sensitivity is the share of actual positives that are found"
            working = rf"\frac{{TP}}{{TP + FN}} = \frac{{{tp}}}{{{tp + fn}}}"
            missed = other("false negative rate", 1 - sensitivity, "the share of actual positives missed")
            mistakes = [as_precision, as_specificity, as_accuracy, missed]
        case "specificity":
            key, rule = specificity, "Specificity is the share of actual negatives that are cleared"
            working = rf"\frac{{TN}}{{TN + FP}} = \frac{{{tn}}}{{{tn + fp}}}"
            alarms = other("false positive rate", 1 - specificity, "one minus the specificity")
            mistakes = [as_npv, as_sensitivity, as_accuracy, alarms]
        case "precision":
            key, rule = precision, "Precision is the share of predicted positives that really are positive"
            working = rf"\frac{{TP}}{{TP + FP}} = \frac{{{tp}}}{{{tp + fp}}}"
            wrong = other(
                "false discovery rate", 1 - precision, "the share of predicted positives that are wrong"
            )
            mistakes = [as_sensitivity, as_npv, as_accuracy, wrong]
        case "npv":
            key, rule = npv, "NPV is the share of predicted negatives that really are negative"
            working = rf"\frac{{TN}}{{TN + FN}} = \frac{{{tn}}}{{{tn + fn}}}"
            mistakes = [as_specificity, as_precision, as_accuracy]
        case "balanced":
            key, rule = balanced, "Balanced accuracy is the mean of sensitivity and specificity"
            working = rf"\frac{{1}}{{2}}\left(\frac{{{tp}}}{{{tp + fn}}} + \frac{{{tn}}}{{{tn + fp}}}\right)"
            error = other("mean class error", 1 - balanced, "one minus the balanced accuracy")
            swapped = Mistake(
                "Axes swapped",
                (precision + npv) / 2,
                "That divides by the predicted totals, not the actual ones.",
            )
            mistakes = [error, swapped, as_accuracy, as_sensitivity]
        case _:
            key = 2 * precision * sensitivity / (precision + sensitivity)
            rule = f"With precision $P = {tex(precision)}$ and sensitivity $R = {tex(sensitivity)}$"
            working = (
                rf"\frac{{2PR}}{{P + R}} = \frac{{2TP}}{{2TP + FP + FN}} = "
                rf"\frac{{{2 * tp}}}{{{2 * tp + fp + fn}}}"
            )
            mean = other("arithmetic mean", (precision + sensitivity) / 2, "the harmonic mean is lower")
            halved = Mistake(
                "Factor 2 dropped", key / 2, "The harmonic mean of two numbers is $2PR/(P + R)$."
            )
            mistakes = [mean, halved, as_precision, as_sensitivity]

    rows, columns = ("Actual", "Predicted") if p.truth_in_rows else ("Predicted", "Actual")
    upper, lower = (fn, fp) if p.truth_in_rows else (fp, fn)
    matrix = table(
        ["", f"{columns} {yes.lower()}", f"{columns} {no.lower()}"],
        [[f"{rows} {yes.lower()}", tp, upper], [f"{rows} {no.lower()}", lower, tn]],
    )
    return Problem(
        setting=f"{story.format(n=n)}. The positive class is “{yes.lower()}”.\n\n{matrix}",
        question=f"As a proportion, what is the {ASKS[p.ask][0]}?",
        key=key,
        steps=[
            f"Read off the counts: $TP = {tp}$, $FN = {fn}$, $FP = {fp}$ and $TN = {tn}$.",
            f"{rule}: ${working} {equals(key)}$.",
        ],
        mistakes=mistakes,
        bounds=(0, 1),
        concepts=[ASKS[p.ask][1]],
    )


def fit(p: Params) -> float:
    from sklearn.metrics import (
        accuracy_score,
        balanced_accuracy_score,
        confusion_matrix,
        f1_score,
        precision_score,
        recall_score,
    )

    actual, predicted = np.array([1, 0, 1, 0]), np.array([1, 1, 0, 0])
    counts = np.array([p.tp, p.fp, p.fn, p.tn])
    if p.ask == "specificity":
        return confusion_matrix(actual, predicted, sample_weight=counts, normalize="true")[0, 0]
    if p.ask == "npv":
        return confusion_matrix(actual, predicted, sample_weight=counts, normalize="pred")[0, 0]
    return {
        "accuracy": accuracy_score,
        "sensitivity": recall_score,
        "precision": precision_score,
        "balanced": balanced_accuracy_score,
        "f1": f1_score,
    }[p.ask](actual, predicted, sample_weight=counts)
