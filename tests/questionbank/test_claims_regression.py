"""The keys of regression and evaluation questions about scikit-learn agree with what it does."""

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.metrics import confusion_matrix, recall_score
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.preprocessing import SplineTransformer
from sklearn.tree import DecisionTreeRegressor


@pytest.fixture
def key(bank):
    return lambda question_id: bank.entries[question_id].question.answer


@pytest.fixture
def rows():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(50, 3))
    return x, x @ [3, -2, 1] + rng.normal(size=50)


def test_integer_cv_stratifies_for_a_classifier(key):
    y = np.repeat([0, 1], [80, 20])
    x = np.random.default_rng(0).normal(size=(100, 2))

    counts = cross_val_score(
        LogisticRegression(), x, y, cv=5, scoring=lambda model, x, held_out: held_out.sum()
    )

    assert {f"{count:.0f} in every fold" for count in counts} == {key("stratified-split-sklearn-default")}


def test_confusion_matrix_has_the_truth_in_its_rows(key):
    truth = np.repeat([0, 0, 1, 1], [50, 10, 20, 30])
    predicted = np.repeat([0, 1, 0, 1], [50, 10, 20, 30])
    found, positives = map(int, key("sensitivity-sklearn-matrix").split("/"))

    assert confusion_matrix(truth, predicted).tolist() == [[50, 10], [20, 30]]
    assert recall_score(truth, predicted) == pytest.approx(found / positives)


def test_grid_search_refits_the_winner(key, rows):
    fits = []

    class CountingTree(DecisionTreeRegressor):
        def fit(self, x, y):
            fits.append(self)
            return super().fit(x, y)

    GridSearchCV(CountingTree(), {"max_depth": [1, 2, 3, 4], "min_samples_leaf": [1, 2, 3]}, cv=5).fit(*rows)

    assert len(fits) == int(key("grid-search-sklearn-fits"))


def test_ridge_leaves_the_intercept_unpenalised(key, rows):
    x, y = rows
    before, after = Ridge(alpha=20).fit(x, y), Ridge(alpha=20).fit(x, y + 100)
    rise = after.intercept_ - before.intercept_
    slopes = "stay the same" if np.allclose(before.coef_, after.coef_) else "change"

    assert key("ridge-objective-shifted") == f"The intercept rises by {rise:g} and the slopes {slopes}"


def test_ridge_does_not_standardise(key, rows):
    x, y = rows
    rescaled = x * [1000, 1, 1]

    unchanged = np.allclose(Ridge().fit(x, y).predict(x), Ridge().fit(rescaled, y).predict(rescaled))

    assert key("ridge-scaling-sklearn-default") == str(unchanged)


def test_lasso_alpha_is_lambda_over_twice_the_rows(key, rows):
    x, y = rows
    lasso = Lasso(alpha=float(key("lasso-objective-sklearn-alpha")), tol=1e-12).fit(x, y)

    # At the minimum of RSS + lambda * sum|b|, the RSS pulls on each nonzero slope with force lambda.
    pull = 2 * x.T @ (y - lasso.predict(x))

    assert np.all(lasso.coef_ != 0)
    assert pull == pytest.approx(30 * np.sign(lasso.coef_))


def test_pca_does_not_scale_its_columns(key):
    correlations = np.full((3, 3), 0.4) + 0.6 * np.eye(3)
    x = np.random.default_rng(0).multivariate_normal(np.zeros(3), correlations, size=200) * [20_000, 12, 1.1]

    weights = PCA().fit(x).components_[0] ** 2
    heaviest = ["income", "age", "children"][weights.argmax()]

    assert weights.max() > 0.999
    assert key("first-component-sklearn-units") == f"Nearly all the weight is on {heaviest}"


def test_spline_transformer_counts_the_boundary_knots(key):
    x = np.linspace(0, 1, 30).reshape(-1, 1)

    columns = SplineTransformer(n_knots=6, degree=3).fit_transform(x)
    without_constant = SplineTransformer(n_knots=6, degree=3, include_bias=False).fit_transform(x)

    assert columns.shape[1] == int(key("cubic-spline-df-sklearn-columns"))
    assert columns.sum(axis=1) == pytest.approx(1)
    assert without_constant.shape[1] == columns.shape[1] - 1
