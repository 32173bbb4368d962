from dataclasses import replace

import pytest

from quizgen.questions.shuffling import shuffled
from quizgen.store.answers import Answer, Mode, Result, answers_in
from quizgen.store.served import serve
from quizgen.study.adding.regrading import Regraded, regrade
from quizgen.study.recording import judge, record
from tests.samples import sample


def served(connection, question, number=1):
    return serve(connection, question, sitting=1, number=number, server=10, user=1, now=0)


def answer(connection, question, response, number=1):
    record(connection, [judge(served(connection, question, number), 1, Mode.QUIZ, response, 1)])


def results(connection):
    return [each.result for each in answers_in(connection, 1)]


def choices(*texts):
    return [{"right": text[1:]} if text.startswith("*") else {"wrong": text} for text in texts]


@pytest.mark.parametrize(
    ("kind", "correction"),
    [
        (
            "single",
            {"choices": choices("*The deepest ones", "Those grown with it", "Those grown without it")},
        ),
        ("multi", {"choices": choices("*Depth", "*Gini", "Entropy")}),
        ("truefalse", {"answer": "true"}),
        ("numeric", {"answer": "0.625"}),
        ("short", {"answer": ["subagging"]}),
        ("order", {"answer": ["Prune", "Grow", "Predict"]}),
    ],
)
def test_the_old_key_becomes_wrong_and_the_new_one_right_in_every_shuffle(connection, kind, correction):
    old, new = sample(kind), sample(kind, **correction)
    by_id = {choice.id: choice for choice in new.choices}
    for seed in range(6):
        asked = shuffled(old, seed)
        answer(connection, asked, asked.typed_key, 2 * seed + 1)
        truth = replace(new, choices=tuple(by_id[choice.id] for choice in asked.choices))
        answer(connection, asked, truth.typed_key, 2 * seed + 2)
    assert regrade(connection, new) == Regraded(now_right=6, now_wrong=6)
    assert results(connection) == [Result.WRONG, Result.RIGHT] * 6
    assert regrade(connection, new) == Regraded()


@pytest.mark.parametrize(
    "edited",
    [
        sample(choices=choices("Those grown without it", "*All of them")),
        sample(kind="multi", id="single", prompt=sample().prompt),
        sample("numeric", id="single", prompt=sample().prompt),
    ],
)
def test_other_choices_or_another_kind_never_regrade(connection, edited):
    answer(connection, sample(), "A")
    assert regrade(connection, edited, reworded_too=True) == Regraded()
    assert answers_in(connection, 1)[0].served.question == sample()


def test_other_numbers_in_the_prompt_are_another_question(connection):
    answer(connection, sample("numeric"), "0.375")
    regrade(connection, sample("numeric", prompt="A node holds 2 cats and 2 dogs. Its Gini?", answer="0.5"))
    assert results(connection) == [Result.RIGHT]


def test_choices_that_name_each_other_by_letter_mean_something_else_once_moved(connection):
    answer(connection, sample(choices=choices("Gini", "Entropy", "Depth", "*A and B")), "D")
    regrade(connection, sample(choices=choices("*Gini", "Depth", "Entropy", "A and B")))
    assert results(connection) == [Result.RIGHT]


def test_a_late_answer_stays_late(connection):
    record(connection, [Answer(served(connection, sample("truefalse")), 1, Mode.QUIZ, "A", 1, Result.LATE)])
    regrade(connection, sample("truefalse", answer="true"))
    assert results(connection) == [Result.LATE]
