from dataclasses import replace
from datetime import timedelta, timezone
from random import Random

import pytest

from quizgen.bank.syllabus import syllabus
from quizgen.store.review import goal_of
from quizgen.store.students import Student
from quizgen.study.review.agenda import NEW_CARDS_A_DAY, agenda_for, plan_review
from quizgen.study.review.days import Calendar
from quizgen.study.review.goals import set_goal
from tests.samples import bank_of, sample
from tests.study.history import DAY, NOW, about, answer
from tests.study.review.test_cards import cards_of

ANN = Student(1, 10)
CONCEPTS = [name for name in syllabus().concepts if name in syllabus().courses["ensembles"].concepts]
COURSE = bank_of(*map(about, CONCEPTS))


def agenda(connection, bank, now, default=None):
    return agenda_for(ANN, bank, cards_of(connection), goal_of(connection, ANN), Calendar(now), default)


def aim(connection, exam_date, course="ensembles", now=NOW):
    set_goal(connection, ANN, course, exam_date, Calendar(now))


def review(connection, bank, now, right=True, count=100):
    plan = plan_review(agenda(connection, bank, now), count, Random(0))
    for planned in plan:
        answer(connection, ANN, planned.draw(bank.entry(planned.id)), right, now)
    return [planned.id for planned in plan]


def flashcards(count):
    return [replace(sample("card", prompt=f"Card {n}?"), id=f"personal:{n}") for n in range(count)]


def test_a_miss_is_due_at_once_and_each_success_waits_longer(connection):
    bank, now, waits = bank_of(), NOW, []
    answer(connection, ANN, sample(), right=False)
    for _ in range(5):
        assert review(connection, bank, now) == ["single"]
        back = agenda(connection, bank, now).come_back
        assert agenda(connection, bank, back - 1).due == 0
        waits.append(back - now)
        now = back + DAY / 2
    assert waits == sorted(waits)
    assert waits[-1] > 7 * DAY


def test_a_generator_comes_back_on_the_same_concept_with_new_numbers(connection, bank):
    generator = bank.entry("node-gini")
    missed = generator.about(["entropy"]).draw(1)
    assert missed.concepts[0] == "entropy" != generator.concepts[0]
    answer(connection, ANN, missed, right=False)
    plans = [plan_review(agenda(connection, bank, NOW), 10, Random(seed)) for seed in range(5)]
    again = [planned.draw(generator) for (planned,) in plans]
    assert {question.concepts[0] for question in again} == {"entropy"}
    assert len({question.prompt for question in [missed, *again]}) > 4


def test_a_question_that_left_the_bank_is_not_due(connection):
    answer(connection, ANN, sample(), right=False)
    assert agenda(connection, bank_of(sample("short")), NOW).due == 0


def test_new_flashcards_come_up_a_days_worth_at_a_time(connection):
    bank = bank_of(sample(), *flashcards(30))
    assert review(connection, bank, NOW) == [f"personal:{n}" for n in range(NEW_CARDS_A_DAY)]
    assert review(connection, bank, NOW + 60) == []
    back = agenda(connection, bank, NOW).come_back
    assert review(connection, bank, back) == [f"personal:{n}" for n in range(NEW_CARDS_A_DAY, 30)]


def test_a_large_class_bank_does_not_crowd_out_the_course(connection):
    bank = COURSE.plus(replace(card, id=f"server:{n}") for n, card in enumerate(flashcards(300)))
    assert agenda(connection, bank, NOW).due == 0
    aim(connection, "in 3 days")
    order = review(connection, bank, NOW, count=200)
    assert (order[:11], len(order)) == (CONCEPTS[:11], 111)


def test_an_exam_hurries_new_flashcards(connection):
    bank = bank_of(*flashcards(90))
    aim(connection, "in 3 days")
    assert len({name for day in range(3) for name in review(connection, bank, NOW + day * DAY)}) == 90


@pytest.mark.parametrize("right", [True, False])
@pytest.mark.parametrize("days", [1, 3, 20])
def test_every_concept_comes_up_before_the_exam_even_if_all_are_missed(connection, days, right):
    aim(connection, f"in {days} days")
    seen = set()
    for day in range(min(days, 5)):
        now = NOW + day * DAY
        for _ in range(-(-agenda(connection, COURSE, now).due // 10)):
            seen.update(review(connection, COURSE, now, right, count=10))
    assert seen == set(CONCEPTS)


def test_three_days_share_the_course_and_a_lost_day_is_made_up(connection):
    aim(connection, "in 3 days")
    assert len(review(connection, COURSE, NOW)) == 11 == -(-len(CONCEPTS) // 3)
    done = agenda(connection, COURSE, NOW)
    assert (done.due, done.concepts_left, done.come_back) == (0, 20, NOW + 16 * 3600)
    aim(connection, "18 Jan", now=NOW + 60)  # the same day again
    assert agenda(connection, COURSE, NOW + 60).due == 0
    assert len(agenda(connection, COURSE, NOW + 2 * DAY).concepts) == 20


def test_the_weakest_come_first_and_the_best_known_last(connection):
    known, missed = CONCEPTS[0], CONCEPTS[-1]
    answer(connection, ANN, about(known), True, NOW - DAY)
    answer(connection, ANN, about(missed), False, NOW - DAY)
    aim(connection, "tomorrow")
    order = review(connection, COURSE, NOW)
    assert (order[0], order[-1], len(order)) == (missed, known, len(CONCEPTS))


@pytest.mark.parametrize("days", [2, 3, 10, 40])
def test_nothing_is_scheduled_past_the_exam(connection, days):
    bank = bank_of(*(about(CONCEPTS[0], name) for name in "abc"))
    for ago in (200, 190, 150, 5):
        for entry in bank.written:
            answer(connection, ANN, entry.question, at=NOW - ago * DAY)
    exam_starts = NOW - 8 * 3600 + days * DAY
    assert agenda(connection, bank, NOW).come_back > exam_starts
    aim(connection, f"in {days} days")
    now, seen = NOW, set()
    while now:
        assert now < exam_starts
        seen.update(review(connection, bank, now))
        now = agenda(connection, bank, now).come_back
    assert seen == set("abc")


def test_the_exam_is_forgotten_after_its_day_or_when_taken_away(connection):
    aim(connection, "tomorrow")
    assert agenda(connection, COURSE, NOW + DAY).due == len(CONCEPTS)
    assert agenda(connection, COURSE, NOW + 2 * DAY).due == 0
    aim(connection, "None")
    assert agenda(connection, COURSE, NOW).due == 0


def test_a_chosen_course_narrows_the_repeats_but_a_servers_default_does_not(connection):
    outside = next(name for name in syllabus().concepts if name not in CONCEPTS)
    bank = COURSE.plus([about(outside)])
    answer(connection, ANN, about(outside), right=False)
    assert agenda(connection, bank, NOW, default="ensembles").due == 1
    aim(connection, None, "Ensemble methods")
    assert agenda(connection, bank, NOW).due == 0
    aim(connection, None, "all")
    assert agenda(connection, bank, NOW, default="ensembles").due == 1


def test_days_are_those_of_the_students_time_zone(connection):
    goal = set_goal(connection, ANN, None, "tomorrow", Calendar(NOW, timezone(timedelta(hours=-10))))
    assert goal.exam.isoformat() == "2027-01-15"


@pytest.mark.parametrize("course", syllabus().courses)
def test_the_built_in_bank_can_bring_up_every_concept_of_a_course(connection, bank, course):
    aim(connection, "tomorrow", course)
    planned = plan_review(agenda(connection, bank, NOW), 1000, Random(0))
    assert {each.concepts[0] for each in planned} == syllabus().courses[course].concepts
