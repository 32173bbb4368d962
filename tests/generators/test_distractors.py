from random import Random

import pytest

from quizgen.generators.distractors import number_choices, number_key
from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.wording import exact


@pytest.mark.parametrize(("bounds", "offered"), [((None, None), {"-0.600", "3.000"}), ((0, 1), set())])
def test_an_impossible_mistake_is_kept_for_typed_answers_only(bounds, offered):
    mistakes = [Mistake("Sign", exact(-0.6), "Negative."), Mistake("Count", 3, "Not a share.")]
    problem = Problem(
        setting="",
        question="What share?",
        key=exact(0.6),
        steps=[],
        mistakes=mistakes,
        bounds=bounds,
    )
    key = number_key(problem)
    choices = number_choices(problem, key, 1, Random(0))
    assert len(choices) == 4
    assert {choice.text for choice in choices if choice.mistake} == offered
    assert offered or all(0 < float(choice.text) < 1 for choice in choices)
    assert [wrong.mistake for wrong in key.wrong] == ["Sign", "Count"]


def test_two_mistakes_with_one_value_are_both_explained():
    mistakes = [Mistake("A", 2, "First."), Mistake("B", 3, "Second."), Mistake("C", 2, "Third.")]
    key = number_key(Problem(setting="", question="How many?", key=5, steps=[], mistakes=mistakes, places=0))
    assert [wrong.why for wrong in key.wrong] == ["First. Or: Third.", "Second.", "First. Or: Third."]
