import pytest

from quizgen.generators.topics.cnn import conv_pool, conv_size


@pytest.mark.parametrize(("ask", "expected"), [("side", 28), ("pooled", 14), ("parameters", 156)])
def test_a_first_layer_like_lenets(ask, expected):
    p = conv_size.Params(side=32, kernel=5, pad=0, stride=1, channels=1, filters=6, ask=ask)
    assert conv_size.solve(p).key == conv_size.fit(p) == expected


def test_the_kernel_is_not_flipped():
    image = ((1, 2, 0, 0), (3, 4, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0))
    p = conv_pool.Params(image, ((1, 0), (0, -1)), "cell")
    problem = conv_pool.solve(p)
    assert problem.key == conv_pool.fit(p) == -3
    assert {mistake.name: mistake.value for mistake in problem.mistakes}["Kernel flipped"] == 3
