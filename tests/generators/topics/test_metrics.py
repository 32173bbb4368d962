"""Published and hand-worked examples for the generators on classification metrics."""

import pytest
from sympy import Rational

from quizgen.generators.topics.metrics import auc, confusion_metrics, roc_point


@pytest.mark.parametrize(
    ("ask", "published", "places"),
    [
        ("sensitivity", 0.667, 3),
        ("specificity", 0.91, 4),
        ("precision", 0.1, 4),
        ("npv", 0.9945, 4),
        ("accuracy", 0.9064, 4),
        ("f1", 0.174, 3),
    ],
)
def test_wikipedias_diagnostic_testing_example(ask, published, places):
    p = confusion_metrics.Params(tp=20, fp=180, fn=10, tn=1820, ask=ask)
    assert round(float(confusion_metrics.solve(p).key), places) == published
    assert round(float(confusion_metrics.fit(p)), places) == published


@pytest.mark.parametrize("ask", ["auc", "curve"])
def test_the_auc_example_of_the_scikit_learn_documentation(ask):
    p = auc.Params(positives=(0.35, 0.8), negatives=(0.1, 0.4), ask=ask)
    assert auc.solve(p).key == Rational(3, 4)
    assert auc.fit(p) == pytest.approx(0.75)


@pytest.mark.parametrize(("ask", "expected"), [("pairs", 3), ("auc", 0.875), ("curve", 0.875)])
def test_a_tie_is_not_concordant_but_earns_half_in_the_auc(ask, expected):
    p = auc.Params(positives=(0.4, 0.8), negatives=(0.1, 0.4), ask=ask)
    assert float(auc.solve(p).key) == auc.fit(p) == expected


@pytest.mark.parametrize(
    ("ask", "expected"),
    [("tpr", 0.75), ("fpr", 0.25), ("accuracy", 0.75), ("cutoff", "0.60"), ("best", "0.50")],
)
def test_a_score_on_the_cutoff_is_called_positive(ask, expected):
    p = roc_point.Params((0.9, 0.7, 0.6, 0.5), (0.8, 0.4, 0.3, 0.2), cutoff=0.6, ask=ask)
    key = roc_point.solve(p).key
    assert (key if isinstance(key, str) else float(key)) == roc_point.fit(p) == expected
