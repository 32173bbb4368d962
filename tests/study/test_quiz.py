from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from quizgen.bank.selection import Selection
from quizgen.errors import QuizgenError
from quizgen.store.answers import Result, answers_in
from quizgen.store.quizzes import Phase, Planned
from quizgen.store.students import Student
from quizgen.study import quiz as rules
from quizgen.study.planning import plan_quiz
from quizgen.study.recording import UnreadableAnswer
from tests.samples import sample

ANN = Student(user=1, server=10)


def asked(connection, kind="numeric", seconds=30):
    plan = (Planned(kind, 0), Planned(kind, 1))
    quiz = rules.start(connection, ANN, plan, seconds)
    return rules.ask(connection, quiz.turn, sample(kind), plan[1:], now=100)


@pytest.mark.parametrize(("now", "result"), [(130, Result.RIGHT), (130.001, Result.LATE)])
def test_the_deadline_is_inclusive(connection, now, result):
    assert rules.respond(connection, asked(connection).turn, "3/8", now).answer.result is result


@pytest.mark.parametrize(
    ("kind", "seconds", "deadline"), [("single", None, 160), ("numeric", None, 280), ("numeric", 0, None)]
)
def test_the_time_suits_the_question_unless_chosen(connection, kind, seconds, deadline):
    assert asked(connection, kind, seconds).deadline == deadline


def test_what_a_move_returns_is_what_is_stored(connection):
    quiz = asked(connection)
    assert rules.look_up(connection, quiz.turn) == quiz
    assert rules.respond(connection, quiz.turn, "1", 101) == rules.look_up(connection, quiz.turn)


def test_an_unreadable_answer_changes_nothing(connection):
    quiz = asked(connection)
    with pytest.raises(UnreadableAnswer):
        rules.respond(connection, quiz.turn, "abc", 101)
    assert rules.look_up(connection, quiz.turn) == quiz


def test_moves_that_name_an_earlier_question_change_nothing(connection):
    old = asked(connection).turn
    rules.respond(connection, old, "1", 101)
    second = rules.ask(connection, old, sample("numeric"), (), 102)
    assert rules.ask(connection, old, sample("short"), (), 103) == second
    assert rules.respond(connection, old, "3/8", 103) == second
    assert rules.skip(connection, old, 103) == second
    assert rules.expire(connection, old, 999) == second


def test_answers_that_race_count_once_and_all_see_the_winner(database):
    with database.writing() as connection:
        turn = asked(connection).turn

    def respond(number):
        with database.writing() as connection:
            return rules.respond(connection, turn, str(number), 101).answer

    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(respond, range(8)))
    with database.reading() as connection:
        assert list(seen) == answers_in(connection, turn.quiz)


@pytest.mark.parametrize("other", [Student(2, 10), Student(1, 11)])
def test_nobody_else_can_answer(connection, other):
    with pytest.raises(QuizgenError, match="someone else's"):
        rules.respond(connection, replace(asked(connection).turn, student=other), "3/8", 101)


def test_a_card_is_graded_only_after_it_is_turned_in_time(connection):
    turn = asked(connection, "card").turn
    assert rules.respond(connection, turn, "right", 101).phase is Phase.ASKING
    assert rules.turn_card(connection, turn, 101).phase is Phase.TURNED
    assert rules.respond(connection, turn, "right", 999).answer.result is Result.RIGHT
    assert rules.turn_card(connection, asked(connection, "card").turn, 999).answer.result is Result.LATE


def test_only_a_card_can_be_turned(connection):
    assert rules.turn_card(connection, asked(connection).turn, 101).phase is Phase.ASKING


@pytest.mark.parametrize(("now", "results"), [(101, []), (131, [Result.LATE])])
def test_stopping_spares_a_question_that_has_time_left(connection, now, results):
    quiz = rules.finish(connection, asked(connection).turn, now)
    rules.respond(connection, quiz.turn, "3/8", now)
    assert [answer.result for answer in answers_in(connection, quiz.id)] == results


def test_a_plan_follows_its_seed_and_its_kind(bank):
    plan, again = (plan_quiz(bank, Selection(kinds=["numeric"]), 5, Random(1)) for _ in range(2))
    assert plan == again
    assert [each.draw(bank.entry(each.id)).kind for each in plan] == ["numeric"] * 5


def test_a_generator_keeps_to_the_concept_that_was_chosen(bank):
    plan = plan_quiz(bank, Selection(ids=["node-gini"], topics=["entropy"]), 8, Random(1))
    assert {each.draw(bank.entry(each.id)).concepts[0] for each in plan} == {"entropy"}
