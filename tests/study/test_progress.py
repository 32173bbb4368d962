from random import Random

from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus
from quizgen.store.students import Student
from quizgen.study.progress import Mastery, mastery_by_topic, plan_weakest
from quizgen.study.review.cards import remember
from tests.samples import bank_of
from tests.study.history import DAY, NOW, about, answer

ANN = Student(1, 10)
QUESTIONS = {name: about(name, topic=f"topic-{name[0]}") for name in ("a1", "a2", "a3", "b1", "b2", "c1")}
BANK = bank_of(*QUESTIONS.values())


def mastery(connection, now=NOW, bank=BANK, course=None):
    return mastery_by_topic(bank, remember(connection, ANN).cards, course, now)


def test_concepts_are_counted_by_topic_and_the_weakest_is_practised_first(connection):
    for name, right in (("a1", True), ("b2", False), ("b1", True)):
        answer(connection, ANN, QUESTIONS[name], right)
    assert mastery(connection) == [Mastery("topic-b", 1, 1, 0, 2, 1), Mastery("topic-a", 1, 0, 2, 1, 1)]
    plan = plan_weakest(BANK, remember(connection, ANN).cards, None, NOW, 10, Random(0))
    assert [each.id for each in plan] == ["b2", "a2", "a3"]


def test_mastery_recovers_fades_and_does_not_grow_by_repeating_one_question(connection):
    for second in range(10):
        answer(connection, ANN, QUESTIONS["a1"], second > 0, NOW + second)
    assert mastery(connection) == [Mastery("topic-a", 1, 0, 2, 10, 9)]
    assert mastery(connection, NOW + 90 * DAY) == [Mastery("topic-a", 0, 1, 2, 10, 9)]


def test_a_course_shows_all_its_concepts_and_untouched_topics_last(connection, bank):
    assert mastery(connection, bank=bank, course="ensembles") == []
    answer(connection, ANN, bank.select(Selection(courses=["ensembles"]))[0].draw(1))
    rows = mastery(connection, bank=bank, course="ensembles")
    assert [row.answers for row in rows] == [1] + [0] * (len(rows) - 1)
    assert sum(row.concepts for row in rows) == len(syllabus().courses["ensembles"].concepts)
