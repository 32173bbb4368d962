import pytest

from quizgen.generators.topics.multiclass import binary_model_count, softmax


@pytest.mark.parametrize(("target", "published"), [(0, 0.0900), (1, 0.2447), (2, 0.6652)])
def test_the_idlemachines_softmax_exercise(target, published):
    p = softmax.Params((1, 2, 3), False, "probability", target)
    assert float(softmax.solve(p).key) == pytest.approx(published, abs=5e-5)
    assert softmax.fit(p) == pytest.approx(published, abs=5e-5)


@pytest.mark.parametrize(("ask", "models"), [("all", 10), ("pairs", 45)])
def test_the_models_for_ten_digits(ask, models):
    p = binary_model_count.Params(10, ask)
    assert binary_model_count.solve(p).key == binary_model_count.fit(p) == models


def test_a_ratio_is_worked_from_the_scores_and_not_from_rounded_values():
    steps = softmax.solve(softmax.Params((1, -1, 3), False, "ratio", target=2, rival=1)).steps
    assert r"e^{3}/e^{-1} = e^{4} \approx 54.5982" in steps[-1]
