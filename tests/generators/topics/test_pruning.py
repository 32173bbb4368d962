"""Hand-worked examples for the generators on pruning."""

import pytest

from quizgen.generators.problem import Redraw
from quizgen.generators.topics.pruning import ccp, reduced_error

# Each leaf has RSS 2. Collapsing Node 2 adds 4, Node 3 adds 16, and the root adds 262.
GROUPS = (1, 3), (3, 5), (11, 13), (15, 17)


@pytest.mark.parametrize(
    ("ask", "alpha", "key"),
    [
        ("cost", 10, 48),
        ("least-cost", 10, 42),
        ("alpha", 0, 4),
        ("weakest", 0, "Node 2"),
        ("leaves", 3, 4),
        ("leaves", 10, 3),
        ("leaves", 20, 2),
        ("leaves", 250, 1),
    ],
)
def test_the_cost_complexity_path(ask, alpha, key):
    p = ccp.Params(GROUPS, ask, alpha)
    assert ccp.solve(p).key == key
    assert ccp.fit(p) == pytest.approx(key)


def test_an_alpha_at_which_two_subtrees_tie_is_never_asked_about():
    with pytest.raises(Redraw):
        ccp.solve(ccp.Params(GROUPS, "leaves", 16))


# Node 1 errs once with its split and once without. Node 2 never errs with its split, and twice without.
COUNTS = (15, 2), (1, 3), (2, 15), (3, 1)
ROWS = (0, 0, 0, 0), (0, 1, 0, 0), (0, 1, 1, 1), (1, 0, 0, 1), (1, 0, 1, 0), (1, 1, 1, 0)


@pytest.mark.parametrize(
    ("ask", "node", "key"), [("before", 1, 1), ("after", 1, 1), ("after", 2, 3), ("prune", 1, "Node 1 only")]
)
def test_reduced_error_pruning_collapses_on_a_tie_and_keeps_the_training_label(ask, node, key):
    p = reduced_error.Params(COUNTS, ROWS, ask, node)
    assert reduced_error.solve(p).key == reduced_error.fit(p) == key
