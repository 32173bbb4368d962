from dataclasses import replace

import pytest

from quizgen.errors import QuizgenError
from quizgen.store import tables
from quizgen.store.answers import Mode, Result, answers_in, solved_by
from quizgen.store.banks import Status, personal_bank
from quizgen.store.served import new_sitting, serve, served_by_id
from quizgen.store.students import Student
from quizgen.study.recording import judge, record
from tests.samples import sample
from tests.store.adding import add_question

SERVER, OTHER_SERVER = 2**62, 2**62 + 1


def served(connection, question, server=SERVER, user=None):
    return serve(connection, question, sitting=new_sitting(), number=1, server=server, user=user, now=0)


def test_a_question_comes_back_as_served_and_its_images_are_kept_once(connection):
    question = sample("numeric", prompt="![a](red) ![b](blue)?")
    for _ in range(3):
        assert served_by_id(connection, served(connection, question).id).question == question
    assert len(connection.execute(tables.images.select()).all()) == 2


def test_only_a_users_first_answer_counts(connection):
    asked = served(connection, sample("numeric"))
    first, again, other = (
        judge(asked, user, Mode.LIVE, typed, at)
        for user, typed, at in [(1, " 3/8", 1), (1, "0", 2), (2, "0", 3)]
    )
    assert record(connection, [first, again]) == [first]
    assert record(connection, [again, other]) == [other]
    assert record(connection, []) == []
    logged = answers_in(connection, asked.sitting)
    assert [(each.response, each.result) for each in logged] == [(" 3/8", Result.RIGHT), ("0", Result.WRONG)]


def test_a_repeat_knows_when_the_student_last_met_the_question_in_that_server(connection):
    for at, server in [(1, SERVER), (2, OTHER_SERVER), (3, SERVER), (4, SERVER)]:
        record(connection, [judge(served(connection, sample(), server), 1, Mode.QUIZ, "A", at)])
    rows = connection.execute(tables.answers.select().order_by("answered_at"))
    assert [row.previous_at for row in rows] == [0, 0, 1, 3]


def test_an_answer_to_a_personal_question_is_not_on_the_servers_record(connection):
    own = add_question(connection, personal_bank(1), sample(), author=1, status=Status.APPROVED, now=0)
    record(connection, [judge(served(connection, own, user=1), 1, Mode.QUIZ, "A", 1)])
    assert connection.execute(tables.answers.select()).one().server_id == 0


def test_a_nul_character_is_stored_on_every_database(connection):
    answer = judge(served(connection, sample("short")), 1, Mode.QUIZ, "x", 1)
    record(connection, [replace(answer, response="a\0b")])
    assert answers_in(connection, answer.served.sitting)[0].response == "a\ufffdb"


def test_a_solution_belongs_to_whoever_answered_or_to_the_room(connection):
    own, room = served(connection, sample(), user=1), served(connection, sample())

    def refuse(student, asked):
        with pytest.raises(QuizgenError, match="someone else's"):
            solved_by(connection, student, asked.id)

    refuse(Student(1, SERVER), own)
    record(connection, [judge(own, 1, Mode.QUIZ, "A", 1)])
    assert solved_by(connection, Student(1, SERVER), own.id) == own
    refuse(Student(2, SERVER), own)
    assert solved_by(connection, Student(2, SERVER), room.id) == room
    refuse(Student(2, OTHER_SERVER), room)
