import pytest

from quizgen.generators.problem import Redraw
from quizgen.generators.topics.knn import knn_predict


@pytest.mark.parametrize(("power", "second"), [(1, "Point 3"), (2, "Point 2")])
def test_the_metric_decides_the_neighbour(power, second):
    p = knn_predict.Params(((1, 0), (3, 3), (0, 5), (7, 7)), (0, 0), 2, power, "neighbour")
    assert knn_predict.solve(p).key == knn_predict.fit(p) == second


def test_a_tie_for_the_last_place_is_never_asked():
    p = knn_predict.Params(((1, 0), (0, 2), (2, 0), (7, 7)), (0, 0), 2, 2, "mean", y=(1, 2, 3, 4))
    with pytest.raises(Redraw):
        knn_predict.solve(p)
