"""Hand-worked examples for the generator on natural splines."""

import pytest

from quizgen.generators.topics.splines import natural_df
from quizgen.generators.topics.splines.natural_df import Params


@pytest.mark.parametrize(
    ("p", "expected"),
    [
        (Params("df", knots=3), 5),
        (Params("df", knots=5, ends_counted=True), 5),
        (Params("columns", knots=3), 4),
        (Params("knots", df=5), 3),
        (Params("knots", df=5, ends_counted=True), 5),
        (Params("saving", knots=3, rival=3), 2),
        (Params("saving", knots=5, ends_counted=True, rival=5), 4),
    ],
)
def test_three_interior_knots_under_either_way_of_counting(p, expected):
    assert natural_df.solve(p).key == natural_df.fit(p) == expected
