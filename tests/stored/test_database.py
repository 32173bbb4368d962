"""A database that the first release's bot wrote. Every later release must open it whole. Never remake it."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from quizgen.store import banks, rounds
from quizgen.store.answers import answers_in
from quizgen.store.banks import Status, personal_bank, server_bank
from quizgen.store.bodies import body_of
from quizgen.store.database import Database
from quizgen.store.drafts import find_draft
from quizgen.store.leaderboard import opted_out
from quizgen.store.mocks import latest_mock
from quizgen.store.quizzes import Turn
from quizgen.store.reports import reports_of
from quizgen.store.review import goal_of
from quizgen.store.served import served_by_id
from quizgen.store.servers import default_course, hidden_in
from quizgen.store.students import Student
from quizgen.store.timers import due_timers
from quizgen.study import mock, papers, quiz
from quizgen.study.adding.typed import TypedQuestion
from quizgen.study.leaderboard import Period, leaderboard
from quizgen.study.live import rules
from quizgen.study.live.results import leaders_of
from quizgen.study.review.cards import remember

STORED = Path(__file__).with_name("format-1") / "quizgen.db"
SERVER, LATER = 910000000000000000, 1_799_074_500
FIRST, SECOND = Student(101, SERVER), Student(102, SERVER)
QUIZ, REVIEW, DRAFT = 2546738932428226670, 6069652027143718873, 7648875719848627658
ENDED_ROUND, OPEN_ROUND = 7304052585172389070, 6092799652772751306
MOCK, PAPER = 5838541810019170651, 548290920503546847
COLOUR = "server:8673af77731c61530000"


@pytest.fixture
def connection(home):
    shutil.copyfile(STORED, home / "quizgen.db")
    with Database() as database, database.writing() as opened:
        yield opened


def as_stored(query):
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as raw:
        return raw.execute(query).fetchall()


def keeps(question, body):
    return json.loads(body).items() <= json.loads(body_of(question)).items()


def test_every_question_is_as_it_was_asked_or_added(connection):
    served = as_stored("SELECT id, body FROM served_questions")
    assert [keeps(served_by_id(connection, id).question, body) for id, body in served] == [True] * 9
    added = {
        id: (banks.find_question(connection, owner, id), body)
        for id, owner, body in as_stored("SELECT id, owner, body FROM bank_questions")
    }
    assert [keeps(kept.question, body) for kept, body in added.values()] == [True] * 3
    shelves = [
        (server_bank(SERVER), Status.APPROVED),
        (server_bank(SERVER), Status.PENDING),
        (personal_bank(101), Status.APPROVED),
    ]
    assert [
        (kept.author, kept.question.answer)
        for shelf in shelves
        for kept in banks.questions_of(connection, *shelf)
    ] == [(103, "Red"), (101, "0.375"), (101, "One split")]
    for question in (added[COLOUR][0].question, served_by_id(connection, 3).question):
        assert [(each.name, each.data) for each in question.images] == as_stored(
            "SELECT name, data FROM images"
        )


def test_every_answer_is_there_and_grades_as_it_did(connection):
    log = [
        each
        for sitting in (QUIZ, ENDED_ROUND, MOCK, PAPER, REVIEW)
        for each in answers_in(connection, sitting)
    ]
    assert [(each.user, each.mode, each.response, each.result, each.mistake) for each in log] == [
        (101, "quiz", "373/625", "wrong", "Sum of squared shares"),
        (101, "live", "B", "right", ""),
        (102, "live", "A", "wrong", ""),
        (102, "mock", "", "skipped", ""),
        (102, "mock", "0.632", "right", ""),
        (102, "paper", "", "skipped", ""),
        (102, "paper", "15", "right", ""),
        (101, "review", "4", "right", ""),
    ]
    assert all(e.served.question.grade(e.response).outcome == e.result for e in log if e.response)
    assert [(e.user, e.points) for e in leaderboard(connection, FIRST, Period.ALL, LATER).top] == [(101, 2)]


def test_an_open_quiz_and_review_go_on(connection):
    turn = Turn(FIRST, QUIZ, 2)
    key = quiz.look_up(connection, turn).served.question.typed_key
    assert quiz.respond(connection, turn, key, LATER).answer.result == "right"
    planned = quiz.look_up(connection, Turn(FIRST, REVIEW, 1)).remaining
    assert [(each.id, each.seed) for each in planned] == [
        ("variance-definition-experiment", 156554055),
        ("underfitting-plateau", 1596152470),
    ]


def test_one_round_has_its_podium_and_the_other_its_held_answer(connection):
    ended = leaders_of(connection, rules.look_up(connection, ENDED_ROUND))
    assert ([(standing.points, name) for standing, name in ended.named], ended.players) == (
        [(1100, "first")],
        2,
    )
    running = rounds.round_in(connection, SERVER + 1)
    assert (running.id, running.host, running.stage, running.length) == (OPEN_ROUND, 103, "asking", 2)
    rules.skip(connection, OPEN_ROUND, 1, LATER, 0)
    assert [(e.user, e.response, e.result) for e in answers_in(connection, OPEN_ROUND)] == [
        (101, "A", "wrong")
    ]


def test_the_mock_and_the_paper_can_be_marked_again(connection):
    sat = latest_mock(connection, SECOND)
    assert [(line.response, line.flagged) for line in sat.sheet] == [("", True), ("0.632", False)]
    marked = mock.marked_paper(connection, sat)
    assert (sat.form_code, marked.score, marked.out_of) == ("JPTPDK", 1, 2)
    again = papers.mark(connection, SECOND, papers.AnswerSheet("KDMTNK", "1 -2\n2 15"), LATER)
    assert (again.marked.score, again.logged, again.paper.setting.size) == (2, False, "letter")


def test_review_remembers_its_goal_and_its_cards(connection):
    goal = goal_of(connection, FIRST)
    assert (goal.course, goal.exam) == ("ensembles", date(2027, 5, 14))
    assert {card.question_id: int(card.due) for card in remember(connection, FIRST).cards} == {
        "node-gini": 1799075008,
        COLOUR: 1799247209,
        "bias-definition-four-fits": 1799247209,
    }


def test_settings_reports_drafts_and_timers_are_kept(connection):
    assert default_course(connection, SERVER) == "srm-trees"
    assert hidden_in(connection, SERVER) == {"gini-index-three-classes"}
    assert opted_out(connection, SERVER) == {102}
    assert [(each.user, each.reason) for each in reports_of(connection, SERVER, "node-gini")] == [
        (101, "Unclear")
    ]
    draft = find_draft(connection, SECOND, DRAFT, TypedQuestion)
    assert (draft.kind, draft.prompt, draft.key) == ("short", "A draft has one ____.", "blank")
    timers = due_timers(connection, 2 * LATER, None, 10)
    assert [(each.name, each.subject) for each in timers] == [
        ("live.due", OPEN_ROUND),
        ("draft.expiry", DRAFT),
    ]
