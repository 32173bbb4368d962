"""What the docs promise about the built-in bank."""

import pytest

from quizgen.bank.cues import cues
from quizgen.bank.syllabus import syllabus
from quizgen.questions.model import Kind
from quizgen.questions.shuffling import keeps_its_order
from quizgen.render.validation import typesetting_faults


@pytest.fixture(scope="module")
def questions(bank):
    return [entry.question for entry in bank.written]


def test_there_are_500_graded_questions_of_every_kind(questions):
    assert len(questions) >= 500
    assert {question.kind for question in questions} == set(Kind) - {Kind.CARD}


def test_every_concept_has_two_questions_and_one_that_applies_it(questions):
    assert len(syllabus().concepts) == 220
    for concept in syllabus().concepts:
        about = [question for question in questions if question.concepts[0] == concept]
        assert len(about) >= 2, concept
        assert any("apply" in question.tags for question in about), concept


def test_every_topic_and_concept_is_in_the_syllabus(bank):
    for entry in bank.entries.values():
        assert entry.topic in syllabus().topics, entry.id
        assert set(entry.concepts) <= syllabus().concepts.keys(), entry.id


def test_every_question_explains_itself_and_its_wrong_choices(questions):
    for question in questions:
        assert question.explanation, question.id
        if question.kind in (Kind.SINGLE, Kind.MULTI):
            assert all(choice.why for choice in question.choices if choice.id not in question.key), (
                question.id
            )


def test_every_key_grades_right_as_served(bank):
    for entry in bank.written:
        question = entry.draw(seed=1)
        for typed in question.key if question.kind is Kind.SHORT else [question.typed_key]:
            assert question.grade(typed).outcome == "right", question.id


def test_keys_written_first_are_shuffled(questions):
    chosen = [question for question in questions if question.kind in (Kind.SINGLE, Kind.MULTI)]
    assert [question.id for question in chosen if question.shuffle and keeps_its_order(question)] == []


def test_there_are_no_cues(questions):
    assert cues(questions) == []


def test_everything_typesets(questions):
    assert typesetting_faults(questions) == {}
