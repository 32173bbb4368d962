import pytest

from quizgen.store.answers import Mode
from quizgen.store.banks import Status, personal_bank, server_bank
from quizgen.store.students import Student
from quizgen.study.leaderboard import Period, leaderboard, week_of
from tests.samples import sample
from tests.store.adding import add_question
from tests.study.history import DAY, NOW, answer

ANN, BOB = Student(1, 10), Student(2, 10)


def points(connection, period, now=NOW):
    return {each.user: each.points for each in leaderboard(connection, ANN, period, now).top}


@pytest.mark.parametrize("period", Period)
def test_repeating_a_question_or_a_generator_gains_nothing(connection, bank, period):
    for seed, mode in enumerate([Mode.QUIZ, Mode.LIVE, Mode.MOCK, Mode.REVIEW]):
        answer(connection, ANN, sample(), at=NOW, mode=mode)
        answer(connection, ANN, bank.draw("node-gini", seed), at=NOW + seed, mode=mode)
        answer(connection, BOB, sample(), right=seed > 0, at=NOW + seed)
    assert points(connection, period) == {1: 2}


@pytest.mark.parametrize("period", Period)
def test_nothing_counts_whose_key_the_student_had(connection, period):
    def add(owner, kind):
        return add_question(connection, owner, sample(kind), author=ANN.user, status=Status.APPROVED, now=0)

    offered = add(server_bank(10), "short")
    for question in (sample("card"), add(personal_bank(ANN.user), "numeric"), offered):
        answer(connection, ANN, question)
    answer(connection, ANN, sample(), mode=Mode.PAPER)
    answer(connection, ANN, sample(), at=NOW + 1)
    answer(connection, Student(ANN.user, 11), sample("multi"))
    answer(connection, BOB, offered)
    assert points(connection, period) == {2: 1}


def test_a_week_starts_on_monday_and_gives_no_question_a_second_first_try(connection):
    monday = week_of(NOW)[1]
    assert monday == NOW + 3 * DAY - 8 * 3600
    answer(connection, ANN, sample(), at=monday - 1)
    answer(connection, ANN, sample("short"), right=False, at=monday - 1)
    for kind in ("single", "short", "numeric"):
        answer(connection, ANN, sample(kind), at=monday)
    assert points(connection, Period.WEEK, monday) == {1: 1}
    assert points(connection, Period.ALL, monday) == {1: 2}


def test_ties_share_a_rank_and_ones_own_is_given_below_the_top(connection):
    for user in range(1, 14):
        for kind in ("single", "short")[: 1 + (user > 1)]:
            answer(connection, Student(user, 10), sample(kind))
    board = leaderboard(connection, ANN, Period.ALL, NOW)
    assert [each.rank for each in board.top] == [1] * 10
    assert (board.own.rank, board.players) == (13, 13)
