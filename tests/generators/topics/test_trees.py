"""Published and hand-worked examples for the generators on single trees."""

import pytest
from sympy import Rational

from quizgen.generators.problem import Redraw
from quizgen.generators.topics.trees import best_split, node_gini, rss_split, split_gini, tree_walk

LAPSE_A, LAPSE_B = ((12, 8), (18, 62)), ((8, 2), (22, 68))


@pytest.mark.parametrize(
    ("children", "ask", "published"),
    [
        (LAPSE_A, "gini", 0.375),
        (LAPSE_B, "gini", 0.3644),
        (LAPSE_A, "entropy", 0.5611),
        (LAPSE_B, "entropy", 0.5506),
        (LAPSE_A, "error", 0.26),
        (LAPSE_B, "error", 0.24),
    ],
)
def test_the_lapse_tree_of_the_soa_srm_sample_questions(children, ask, published):
    p = split_gini.Params(*children, ask, in_bits=False)
    assert float(split_gini.solve(p).key) == pytest.approx(published, abs=5e-5)
    assert split_gini.fit(p) == pytest.approx(published, abs=5e-5)


@pytest.mark.parametrize(("counts", "published"), [((9, 5), 0.940), ((3, 4), 0.985), ((6, 1), 0.592)])
def test_the_entropies_of_ibms_play_tennis_example(counts, published):
    p = node_gini.Params(counts, "entropy")
    assert float(node_gini.solve(p).key) == pytest.approx(published, abs=5e-4)
    assert node_gini.fit(p) == pytest.approx(published, abs=5e-4)


def test_the_gain_of_ibms_play_tennis_example():
    """IBM prints 0.151, having subtracted rounded entropies."""
    p = split_gini.Params((3, 4), (6, 1), "entropy-gain")
    assert float(split_gini.solve(p).key) == pytest.approx(0.151836, abs=5e-7)
    assert split_gini.fit(p) == pytest.approx(0.151836, abs=5e-7)


def test_an_entropy_in_whole_bits_is_exact():
    assert node_gini.solve(node_gini.Params((6, 3, 3), "entropy")).key == Rational(3, 2)


@pytest.mark.parametrize(
    ("ask", "key"), [("split", "Calls < 2"), ("impurity", Rational(2, 9)), ("gain", Rational(2, 9))]
)
def test_the_best_split_of_six_rows(ask, key):
    rows = (1, 1, 0), (1, 3, 1), (2, 1, 0), (2, 3, 0), (3, 1, 0), (3, 3, 1)
    assert best_split.solve(best_split.Params(rows, ask)).key == key


def test_tied_splits_are_never_asked_about():
    with pytest.raises(Redraw):
        best_split.solve(best_split.Params(((1, 1, 0), (2, 2, 0), (3, 3, 1), (4, 4, 1)), "split"))


@pytest.mark.parametrize(
    ("ask", "at", "key"), [("cut", 0, "Age < 2.5"), ("drop", 0, 64), ("predict", 5, 10), ("rss", 2.5, 4)]
)
def test_a_regression_split_follows_the_responses_not_the_widest_gap(ask, at, key):
    assert rss_split.solve(rss_split.Params((1, 2, 3, 9), (1, 3, 9, 11), ask, at)).key == key


TREE = (0, 4.5, (1, 6.5, 0, 1), (1, 3.5, 2, (0, 8.5, 3, 4)))
RESPONSES = (10, 11, 15), (20, 21, 25), (30, 31, 35), (40, 41, 45), (50, 51, 55)


@pytest.mark.parametrize(
    ("ask", "key"), [("leaf", "R4"), ("predict", 42), ("leaves", 5), ("splits", 4), ("root", "Rooms < 4.5")]
)
def test_reading_a_tree(ask, key):
    p = tree_walk.Params(TREE, ask, RESPONSES, case=(6, 9))
    assert tree_walk.solve(p).key == key
    assert tree_walk.fit(p) == key


def test_the_root_is_not_asked_for_where_two_cuts_cross_the_whole_partition():
    with pytest.raises(Redraw):
        tree_walk.solve(tree_walk.Params((0, 4.5, (1, 6.5, 0, 1), (0, 8.5, 2, 3)), "root"))
