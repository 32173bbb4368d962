"""Keys that describe scikit-learn's voting, neighbours, SVMs and networks, held against the library."""

import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_regression
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import VotingClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import scale
from sklearn.svm import SVC, LinearSVC

# The claims hold long before a network converges, and short fits keep the tests quick.
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


def key_of(bank, question_id):
    return bank.entries[question_id].question.answer


def test_voting_classifier_counts_labels_by_default(bank):
    rows, labels = [[0], [0]], [0, 1]
    members = [
        (
            str(chance),
            FrozenEstimator(DummyClassifier().fit(rows, labels, sample_weight=[1 - chance, chance])),
        )
        for chance in (0.45, 0.40, 0.95)
    ]
    default = VotingClassifier(members).fit(rows, labels).predict([[0]])[0]
    soft = VotingClassifier(members, voting="soft").fit(rows, labels).predict([[0]])[0]
    rule = "averages the probabilities" if default == soft else "counts the members' labels"

    assert key_of(bank, "hard-voting-library-default") == f"Class {default}, because it {rule}"


def test_nearest_neighbours_depend_on_the_units_of_a_feature(bank):
    rows, query = np.array([[0.0, 0.0], [1.0, 10.0]]), np.array([[0.9, 1.0]])
    in_metres, in_millimetres = (
        KNeighborsClassifier(1).fit(rows * units, [0, 1]).predict(query * units)[0]
        for units in ([1, 1], [1000, 1])
    )

    assert key_of(bank, "knn-scaling-library-units") == str(in_metres == in_millimetres)


def test_larger_c_narrows_the_margin_and_leaves_fewer_support_vectors(bank):
    rows, labels = make_blobs(100, centers=[(0, 0), (2, 2)], random_state=0)
    before, after = (SVC(kernel="linear", C=penalty).fit(rows, labels) for penalty in (0.01, 100))
    margin = "narrows" if np.linalg.norm(after.coef_) > np.linalg.norm(before.coef_) else "widens"
    count = "fewer" if len(after.support_) < len(before.support_) else "more"

    assert (
        key_of(bank, "svm-budget-library-penalty")
        == f"The margin {margin} and there are {count} support vectors"
    )


def test_svc_trains_one_model_for_each_pair_of_classes(bank):
    rows, labels = make_blobs(50, centers=5, random_state=0)
    model = SVC().fit(rows, labels)
    in_words = {1: "One", 4: "Four", 5: "Five", 10: "Ten"}

    assert key_of(bank, "svm-scope-library-five-classes").startswith(in_words[len(model.intercept_)])
    # The explanation and a wrong choice's reason make these two claims.
    assert model.decision_function(rows).shape[1] == 5
    assert len(LinearSVC().fit(rows, labels).intercept_) == 5


def test_two_class_network_has_one_output_unit(bank):
    rows, labels = make_blobs(20, n_features=4, centers=2, random_state=0)
    network = MLPClassifier(hidden_layer_sizes=(5,), max_iter=1, random_state=0).fit(rows, labels)
    count = sum(layer.size for layer in network.coefs_ + network.intercepts_)

    assert key_of(bank, "parameter-count-library-binary") == str(count)


def test_larger_alpha_shrinks_weights_and_raises_training_error(bank):
    rows, outcomes = map(scale, make_regression(60, n_features=3, noise=10, random_state=0))
    before, after = (MLPRegressor(alpha=alpha, random_state=0).fit(rows, outcomes) for alpha in (0.0001, 10))
    size_before, size_after = (
        sum((layer**2).sum() for layer in network.coefs_) for network in (before, after)
    )
    weights = "Smaller" if size_after < size_before else "Larger"
    error = "higher" if after.score(rows, outcomes) < before.score(rows, outcomes) else "lower"

    assert key_of(bank, "weight-decay-library-alpha") == f"{weights} weights and a {error} training error"
