"""What the questions on trees and their ensembles say about scikit-learn is what it does."""

import numpy as np
import pytest
from sklearn.ensemble import (
    BaggingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.tree import DecisionTreeClassifier


@pytest.fixture
def key(bank):
    return lambda question_id: bank.entries[question_id].question.answer


def noise(rows, features):
    """Distinct rows, and labels that have nothing to do with them."""
    rng = np.random.default_rng(0)
    return rng.normal(size=(rows, features)), rng.integers(2, size=rows)


def most_features_in_a_tree(ensemble):
    return max(np.count_nonzero(tree.feature_importances_) for tree in ensemble.estimators_)


def test_a_default_tree_memorises_random_labels(key):
    x, y = noise(200, 3)
    accuracy = DecisionTreeClassifier(random_state=0).fit(x, y).score(x, y)
    assert key("stopping-rules-sklearn-defaults") == f"Exactly {accuracy:g}"


def test_a_default_tree_refuses_text_until_it_is_encoded(key):
    colours = np.array([["red"], ["green"], ["blue"]], dtype=object)
    with pytest.raises(ValueError, match="could not convert string to float"):
        DecisionTreeClassifier().fit(colours, [0, 1, 0])
    assert DecisionTreeClassifier().fit(np.eye(3), [0, 1, 0]).get_n_leaves() == 2
    assert key("tree-mixed-predictors-sklearn-text").startswith("It raises an error")


def test_a_forest_averages_probabilities_and_does_not_count_votes(key):
    x, y = noise(200, 3)
    forest = RandomForestClassifier(5, max_depth=2, random_state=0).fit(x, y)
    shares = np.array([tree.predict_proba(x) for tree in forest.estimators_])
    by_votes = shares.argmax(axis=2).mean(axis=0) > 0.5
    assert np.array_equal(forest.predict(x), shares.mean(axis=0).argmax(axis=1))
    assert not np.array_equal(forest.predict(x), by_votes)
    assert "highest mean probability" in key("bagging-aggregation-sklearn-forest")


def test_bagging_draws_features_once_a_tree_and_a_forest_at_each_split(key):
    x, y = noise(100, 8)
    bagging = BaggingClassifier(max_features=2, random_state=0).fit(x, y)
    forest = RandomForestClassifier(10, max_features=2, random_state=0).fit(x, y)
    assert most_features_in_a_tree(forest) > 2
    assert key("per-split-sampling-sklearn-bagging") == str(most_features_in_a_tree(bagging) > 2)


def test_a_default_regression_forest_offers_every_feature(key):
    forest = RandomForestRegressor(1, random_state=0).fit(*noise(20, 36))
    assert int(key("default-m-sklearn-regressor")) == forest.estimators_[0].max_features_


def test_a_forest_learns_from_missing_values(key):
    x, y = noise(60, 1)
    x[y == 1] = np.nan
    forest = RandomForestClassifier(5, random_state=0).fit(x, y)
    assert key("forest-missing-imbalanced-sklearn-nan") == str(forest.score(x, y) == 1)


def test_gradient_boosting_starts_from_the_mean(key):
    x = np.arange(4).reshape(-1, 1)
    model = GradientBoostingRegressor(learning_rate=1e-6, n_estimators=1).fit(x, [1, 2, 3, 14])
    assert model.predict(x) == pytest.approx(float(key("boosting-prediction-sklearn-start")), abs=1e-3)


def test_max_depth_counts_levels_and_not_splits(key):
    model = GradientBoostingRegressor(max_depth=3, n_estimators=20, random_state=0).fit(*noise(300, 4))
    most_splits = max(tree.get_n_leaves() - 1 for tree in model.estimators_.ravel())
    assert int(key("interaction-depth-sklearn-depth")) == most_splits
