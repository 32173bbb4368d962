from collections import Counter

import pytest

from quizgen.questions.shuffling import shuffled
from tests.questions.examples import with_choices, written


def orders(question):
    return {tuple(choice.text for choice in shuffled(question, seed).choices) for seed in range(60)}


def test_the_key_lands_evenly_and_follows_its_choice():
    question = with_choices(["yes"], ["p", "q", "r"])
    served = [shuffled(question, seed) for seed in range(1000)]
    assert all(dict(q.lettered)[q.typed_key].text == "yes" for q in served)
    assert all(200 < count < 300 for count in Counter(q.typed_key for q in served).values())


def test_questions_drawn_with_one_seed_do_not_share_a_letter():
    questions = [with_choices(["yes"], ["p", "q", "r"], prompt=f"Question {n}?") for n in range(20)]
    assert len({shuffled(question, 1).typed_key for question in questions}) == 4


@pytest.mark.parametrize("text", ["None of the above", "All of the above.", "none of these", "Neither"])
def test_catch_alls_stay_last(text):
    seen = orders(with_choices([text], ["p", "q", "r"]))
    assert len(seen) == 6
    assert {order[-1] for order in seen} == {text}


@pytest.mark.parametrize("text", ["Both A and B", "A and C", "a and b only", "Neither A nor B", "Only (b)"])
def test_choices_that_name_others_are_not_shuffled(text):
    assert orders(with_choices(["p"], ["q", "r", text])) == {("p", "q", "r", text)}


@pytest.mark.parametrize(
    "text", ["Option A is it.", "So A is correct.", "The answer is A.", "See (c).", "The first option wins."]
)
def test_an_explanation_never_names_a_letter_that_moves(text):
    assert len(orders(with_choices(["p"], ["q", "r"], explanation=text))) == 1


@pytest.mark.parametrize(
    "text", ["A tree is grown.", "With $B$ trees, $f(a)$ falls.", "The answer is a tree."]
)
def test_ordinary_capitals_do_not_stop_the_shuffle(text):
    assert len(orders(with_choices(["A forest"], ["A stump", "All rows"], explanation=text))) == 6


def test_an_order_question_never_comes_solved():
    question = written("order", answer=["one", "two", "three"])
    assert len(orders(question)) == 5
    assert ("one", "two", "three") not in orders(question)
    assert shuffled(question, 3).answer == ["one", "two", "three"]


def test_choices_that_are_letters_stand_under_their_own_letters():
    question = with_choices(["B"], ["C", "A"])
    for seed in range(10):
        served = shuffled(question, seed)
        assert served.typed_key == served.answer == "B"
