from datetime import UTC, datetime, timedelta

import fsrs
from sqlalchemy import update

from quizgen.store import tables
from quizgen.store.answers import Mode
from quizgen.store.review import save_decks
from quizgen.store.students import Student
from quizgen.study.review.cards import remember
from tests.samples import sample
from tests.study.history import DAY, NOW, answer

ANN = Student(1, 10)


def cards_of(connection, student=ANN):
    memory = remember(connection, student)
    if memory.replayed:
        save_decks(connection, student, memory.replayed)
    return memory.cards


def test_answers_from_every_mode_give_the_schedule_of_fsrs_itself(connection):
    steps = [timedelta(minutes=10)]
    scheduler, expected = fsrs.Scheduler(learning_steps=steps, enable_fuzzing=False), fsrs.Card(card_id=1)
    for days, right, mode in zip([0, 2, 9, 9.1, 12], [True, True, False, True, True], Mode, strict=True):
        at = NOW + days * DAY
        answer(connection, ANN, sample(), right, at, mode)
        rating = fsrs.Rating.Good if right else fsrs.Rating.Again
        expected, _ = scheduler.review_card(expected, rating, datetime.fromtimestamp(at, UTC))
        (card,) = cards_of(connection)
        assert (card.due, card.stability, card.missed) == (
            expected.due.timestamp(),
            expected.stability,
            not right,
        )


def test_only_questions_with_new_answers_are_replayed(connection):
    answer(connection, ANN, sample())
    answer(connection, ANN, sample("short"))
    before = cards_of(connection)
    assert remember(connection, ANN) == (before, [])
    answer(connection, ANN, sample("short"), at=NOW - DAY)  # logged late, as a live round's answers are
    assert [deck.question_id for deck in remember(connection, ANN).replayed] == ["short"]
    assert cards_of(connection)[0].last_at == NOW


def test_a_regrade_that_swaps_right_and_wrong_is_noticed(connection):
    answer(connection, ANN, sample(), right=False)
    answer(connection, ANN, sample(), right=True, at=NOW + DAY)
    assert not cards_of(connection)[0].missed
    for at, outcome in ((NOW, "right"), (NOW + DAY, "wrong")):
        connection.execute(update(tables.answers).filter_by(answered_at=at).values(outcome=outcome))
    assert cards_of(connection)[0].missed


def test_cards_stay_with_their_student_and_server_and_go_with_the_log(connection):
    answer(connection, ANN, sample())
    answer(connection, Student(1), sample("short"))
    assert [card.question_id for card in cards_of(connection)] == ["single"]
    assert cards_of(connection, Student(1, 11)) == cards_of(connection, Student(2, 10)) == []
    connection.execute(tables.answers.delete())
    assert cards_of(connection) == []
