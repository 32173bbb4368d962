from random import Random

import pytest

from quizgen.generators.distractors import number_choices, number_key
from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.wording import exact


@pytest.mark.parametrize(("strict", "offered"), [(False, {"-0.600", "3.000"}), (True, set())])
def test_strict_bounds_keep_an_impossible_mistake_for_typed_answers_only(strict, offered):
    mistakes = [Mistake("Sign", exact(-0.6), "Negative."), Mistake("Count", 3, "Not a share.")]
    problem = Problem(
        setting="",
        question="What share?",
        key=exact(0.6),
        steps=[],
        mistakes=mistakes,
        bounds=(0, 1),
        strict_bounds=strict,
    )
    key = number_key(problem)
    choices = number_choices(problem, key, 1, Random(0))
    assert len(choices) == 4
    assert {choice.text for choice in choices if not 0 <= float(choice.text) <= 1} == offered
    assert [wrong.mistake for wrong in key.wrong] == ["Sign", "Count"]
