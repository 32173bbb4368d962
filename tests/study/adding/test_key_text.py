from dataclasses import replace

import pytest

from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind
from quizgen.questions.written import entry_of
from quizgen.study.adding.key_text import read_key, write_key
from quizgen.study.adding.typed import TypedQuestion, editing, question_of
from tests.samples import sample


def typed(kind, key):
    return question_of(TypedQuestion(kind=Kind(kind), prompt="Which?", key=key))


@pytest.mark.parametrize(
    "key",
    [
        "Bias\n* Variance\nNoise",
        "Bias\r\n*Variance\r\n\r\nNoise\r\n",
        "- Bias\n* Variance\n- Noise",
        "A. Bias\n*B. Variance\nC. Noise",
        "a) Bias\nb) *Variance\nc) Noise",
        "1. Bias\n2. Variance *\n3. Noise",
        "- [ ] Bias\n- [x] Variance\n- [ ] Noise",
        "- Bias\n- Variance (correct)\n- Noise",
        "Bias\nVariance ✅\nNoise",
        "(A) Bias\n(B) Variance\n(C) Noise\nAnswer: B",
        "Bias\nVariance\nNoise\ncorrect answer = variance",
    ],
)
def test_choices_read_the_same_however_they_are_marked(key):
    question = typed("single", key)
    assert [choice.text for choice in question.choices] == ["Bias", "Variance", "Noise"]
    assert question.answer == "Variance"


def test_emphasis_maths_and_signs_are_no_marks():
    question = typed("multi", "*one*\n**two**\n-3\n*$x^*$\n* -5\nstd::sort\nC.\nA")
    texts = ["*one*", "**two**", "-3", "$x^*$", "-5", "std::sort", "C.", "A"]
    assert [choice.text for choice in question.choices] == texts
    assert question.answer == ["$x^*$", "-5"]


def test_a_number_takes_a_tolerance_and_known_mistakes():
    question = typed("numeric", "0.375 +/- 0.01\n0.625 :: That is one minus it.")
    assert [question.grade(each).outcome for each in ("0.385", "0.386")] == ["right", "wrong"]
    assert question.grade("0.625").feedback == "That is one minus it."


@pytest.mark.parametrize(
    ("kind", "key", "cause"),
    [
        ("single", "Bias\nVariance", "Put a \\*"),
        ("single", "* Bias\n* Variance", "Keep one"),
        ("single", "0.375", "from 2 to 20 choices"),
        ("single", "* Bias\nVariance\nAnswer: B", "disagree"),
        ("numeric", "0.375\n0.38", "one answer"),
        ("truefalse", "true\nfalse", "one answer"),
    ],
)
def test_an_unclear_key_is_refused_with_its_cause(kind, key, cause):
    with pytest.raises(QuizgenError, match=cause):
        read_key(Kind(kind), key)


def test_every_built_in_question_survives_the_form(bank):
    for entry in bank.written:
        draft = editing(entry.question)
        assert question_of(draft) == entry.question
        if draft.kind is not Kind.CARD:  # with a blank line, the key is really read
            assert question_of(replace(draft, key=draft.key.replace("\n", "\n\n", 1))) == entry.question


def test_a_choice_of_several_lines_stays_one_choice():
    question = sample(
        choices=[{"right": "| a |\n|---|\n| 1 |"}, {"wrong": "Two\n\nparagraphs", "why": "No\nway"}]
    )
    assert typed("single", write_key(entry_of(question))).choices == question.choices
