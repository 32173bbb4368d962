from collections import Counter
from random import Random

import pytest

from quizgen import QuizgenError
from quizgen.bank.entries import Written
from quizgen.bank.selection import Selection, pick
from quizgen.bank.syllabus import syllabus
from tests.questions.examples import written


@pytest.mark.parametrize("course", syllabus().courses)
@pytest.mark.parametrize("seed", range(3))
def test_a_courses_paper_is_spread_mixed_and_repeats_no_concept(bank, course, seed):
    entries = bank.select(Selection(courses=[course]))
    picked = pick(entries, 20, Random(seed))
    concepts = [concept for entry in picked for concept in entry.concepts]
    assert len(picked) == 20
    assert len(concepts) == len(set(concepts))
    assert all(entry.concepts[0] in syllabus().courses[course].concepts for entry in picked)
    assert 3 <= sum(not isinstance(entry, Written) for entry in picked) <= 10
    assert len({entry.topic for entry in picked}) >= min(10, len({entry.topic for entry in entries}) - 1)


def test_only_generators_repeat_and_they_do_so_evenly(bank):
    one = bank.written[0].id
    entries = bank.select(Selection(ids=["node-gini", "spline-df", one]))
    assert Counter(entry.id for entry in pick(entries, 9, Random(0))) == {
        "node-gini": 4,
        "spline-df": 4,
        one: 1,
    }


def test_what_is_taken_is_not_picked_again(bank):
    entries = bank.written[:5]
    assert set(pick(entries, 9, Random(0), taken=entries[:3])) == set(entries[3:])


def test_reserved_questions_are_neither_selected_nor_named(bank):
    secret = bank.plus([written("card", id="final-1", topic="final", answer="x", reserved="true")])
    assert "final" not in secret.topics
    assert "final-1" not in {entry.id for entry in secret.select(Selection())}
    assert len(secret.select(Selection(topics=["final"], reserved=True))) == 1
    with pytest.raises(QuizgenError) as raised:
        secret.select(Selection(topics=["finale"]))
    assert "did you mean final" not in str(raised.value)


def test_a_subject_may_be_a_topic_its_title_a_concept_or_a_course(bank):
    def topics(name):
        return {entry.topic for entry in bank.select(Selection(topics=[name]))}

    assert topics("Random Forests") == {"random-forests"}
    assert topics("Ridge and lasso") == {"regularization"}
    assert "cnn" in topics("stride")
    assert topics("ensembles") == {"ensembles"}
    assert topics("course:ensembles") > {"ensembles", "boosting"}


def test_a_misspelt_topic_gets_a_suggestion(bank):
    with pytest.raises(QuizgenError, match="did you mean bagging"):
        bank.select(Selection(topics=["baging"]))


def test_a_generator_keeps_to_the_concept_or_course_that_it_was_picked_for(bank):
    def asked(**wanted):
        (entry,) = bank.select(Selection(ids=["node-gini"], **wanted))
        return {entry.draw(seed).concepts[0] for seed in range(30)}

    assert asked(topics=["trees"]) >= {"gini-index", "entropy"}
    assert asked(concepts=["entropy"]) == {"entropy"}
    assert asked(courses=["prediction"]) == {"gini-index"}
