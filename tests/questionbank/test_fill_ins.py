"""Fill-ins take what a student who knows the answer would type, and refuse its near neighbour."""

import pytest


@pytest.mark.parametrize(
    ("id", "right", "wrong"),
    [
        ("bagging-procedure-name", "Bootstrap aggregation", "bootstrap sampling"),
        ("cart-no-fixed-form", "non-parametric", "parametric"),
        ("forest-proximities-definition", "terminal nodes", "class"),
        ("gam-form-letter", "generalized additive model", "generalized linear model"),
        ("irreducible-error-size", "the variance", "standard deviation"),
        ("kernel-svm-name-it", "radial basis function (RBF) kernel", "polynomial kernel"),
        ("logistic-gam-scale", "log(p / (1 - p))", "p/(1-p)"),
        ("mlp-structure-no-loops", "feed-forward neural networks", "recurrent neural networks"),
        ("pasting-definition", "without replacement", "with replacement"),
        ("reduced-error-pruning-data-used", "hold-out set", "test set"),
        ("specificity-complement", "type I error rate", "type II error rate"),
        ("test-leakage-name", "data leakage", "data augmentation"),
        ("validation-set-winning-score", "too optimistic", "too high"),
    ],
)
def test_a_fill_in_tells_right_from_nearly_right(bank, id, right, wrong):
    question = bank.entries[id].question
    assert question.grade(right).outcome == "right"
    assert question.grade(wrong).outcome == "wrong"
