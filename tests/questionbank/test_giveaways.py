"""A paper repeats no concept, so a question shares one with each question that states its answer."""

import pytest

from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus

GIVEN_AWAY_BY = {
    "autoencoder-idea-training-target": ["reconstruction"],
    "bagging-aggregation-five-trees": ["average-variance", "bagging-procedure-steps"],
    "bagging-procedure-one-sample": ["oob-probability", "in-bag-fraction-distinct-rows"],
    "bagging-procedure-properties": ["oob-probability"],
    "basis-functions-name": ["spline-df", "natural-df"],
    "biplot-length-statements": ["biplot-angle-ranking"],
    "boosted-stumps-additive-limitation": ["interaction-depth-three-way", "gam-form-which"],
    "boosting-hyperparameters-classic-three": ["fit-count"],
    "bootstrap-sample-five-rows": ["oob-probability", "in-bag-fraction-distinct-rows"],
    "bootstrap-sample-statements": ["oob-probability", "in-bag-fraction-distinct-rows"],
    "classification-leaf-three-labels": ["node-gini", "split-gini"],
    "convolution-kernel-source": ["conv-size", "weight-sharing-layer-parameters"],
    "decorrelation-all-predictors": ["forest-vs-bagging-changes"],
    "deep-autoencoder-choose-widths": ["encoder-decoder-features-for-classifier", "mlp-size"],
    "default-m-tuning": ["fit-count", "forest-cost-tuning-grid"],
    "forest-procedure-sources-of-randomness": [
        "forest-m",
        "predictor-exclusion-two-strong",
        "decorrelation-rank-forests",
    ],
    "gradient-boosting-squared-loss": ["xgboost-leaf-value"],
    "hyperparameter-borrowed": ["cv-choice"],
    "hyperparameter-which": ["cv-choice", "fit-count"],
    "image-representation-count-values": ["conv-size"],
    "image-representation-planes": ["conv-size", "filter-depth-output-channels", "pooling-effects"],
    "irreducible-error-size": ["error-decomposition-terms"],
    "knn-prediction-three-nearest": ["variance-definition-neighbours"],
    "parallel-vs-sequential-fitting-order": ["forest-tree-independence-consequences"],
    "parallel-vs-sequential-many-machines": [
        "forest-tree-independence-consequences",
        "boosting-accuracy-and-cost-short-of-time",
    ],
    "per-split-sampling-draws": ["forest-procedure-one-node"],
    "per-split-sampling-how-many": ["forest-procedure-one-node"],
    "reduced-error-pruning-data-used": ["pre-vs-post-pruning-classify-methods"],
    "ridge-scaling-step": ["pcr-steps"],
    "scores-sum-to-zero-statements": ["first-component-constraint"],
    "selection-criteria-direction": ["best-subset-steps"],
    "separating-hyperplane-how-many": ["maximal-margin-objective", "maximal-margin-test-error"],
    "slack-variables-rank-positions": ["svm-budget-most-errors"],
    "smoothing-spline-what-to-tune": ["smoothing-lambda-infinite", "smoothing-spline-knots-count"],
    "soft-margin-what-is-charged": ["svm-budget-most-errors"],
    "specificity-complement": ["roc-point", "roc-curve-axes"],
    "stepwise-not-optimal-name": ["best-subset-forty-rows", "greedy-splitting-guarantees"],
    "tree-mixed-predictors-preparation": ["many-levels-bias-four-noise-columns"],
    "validation-set-winning-score": ["model-building-workflow-second-look"],
    "weak-learner-four-classifiers": ["bagging-deep-trees-usual-practice"],
    "weak-learner-one-split": ["adaboost-round", "boost-step"],
    "weight-decay-linear-relative": ["ridge-coef"],
}


def test_the_pairs_are_in_the_bank(bank):
    assert set(GIVEN_AWAY_BY).union(*GIVEN_AWAY_BY.values()) <= bank.entries.keys()


@pytest.mark.parametrize("course", [None, *syllabus().courses])
def test_a_question_shares_a_concept_with_those_that_give_it_away(bank, course):
    # Within a course, a generator keeps only the concepts that the course teaches.
    entries = bank.select(Selection(courses=[course] if course else []))
    concepts = {entry.id: set(entry.concepts) for entry in entries}
    free_to_meet = [
        (question, other)
        for question, others in GIVEN_AWAY_BY.items()
        for other in others
        if {question, other} <= concepts.keys() and concepts[question].isdisjoint(concepts[other])
    ]
    assert free_to_meet == []
