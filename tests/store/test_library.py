from dataclasses import replace

import pytest

import quizgen
from quizgen.bank.saving import save_questions
from quizgen.errors import QuizgenError
from quizgen.store import banks
from quizgen.store.banks import Status, personal_bank, replace_question, server_bank, set_status
from quizgen.store.database import Database
from quizgen.store.library import Library
from quizgen.store.students import Student
from tests.samples import bank_of, sample
from tests.store.adding import add_question

ANN = Student(user=1, server=10)


def add(connection, owner, prompt, status=Status.APPROVED, **changes):
    return add_question(connection, owner, sample(prompt=prompt, **changes), author=1, status=status, now=0)


def prompts(bank):
    return {entry.question.prompt for entry in bank.entries.values()}


def test_a_student_gets_the_common_their_servers_and_their_own_questions(connection):
    library = Library(bank_of(sample(prompt="Common"), sample(id="exam", prompt="Exam", reserved="true")))
    add(connection, server_bank(10), "Ours")
    add(connection, server_bank(10), "Waiting", Status.PENDING)
    add(connection, server_bank(10), "Our exam", reserved="true")
    add(connection, server_bank(1), "Theirs")
    add(connection, personal_bank(1), "Mine")
    add(connection, personal_bank(10), "Yours")
    assert prompts(library.bank_for(connection, ANN)) == {"Common", "Ours", "Mine"}
    assert prompts(library.bank_for(connection, ANN, personal=False)) == {"Common", "Ours"}
    assert prompts(library.bank_for(connection, Student(1))) == {"Common", "Mine"}


def test_a_change_made_elsewhere_shows_at_once(database, database_url):
    library, owner = Library(bank_of(sample(prompt="Common"))), server_bank(10)

    def after(change, *arguments):
        with Database(database_url) as elsewhere, elsewhere.writing() as connection:
            result = change(connection, owner, *arguments)
        with database.reading() as connection:
            return result, prompts(library.bank_for(connection, ANN)) - {"Common"}

    question, seen = after(add, "New ![a](red)")
    assert seen == {question.prompt}
    assert after(replace_question, replace(question, prompt="Edited"))[1] == {"Edited"}
    assert after(set_status, question.id, Status.RETIRED)[1] == set()


def test_one_bank_cannot_touch_anothers_question(connection):
    question = add(connection, server_bank(10), "Ours")
    assert banks.find_question(connection, server_bank(11), question.id) is None
    with pytest.raises(QuizgenError, match="not in this bank"):
        set_status(connection, server_bank(11), question.id, Status.RETIRED)


def test_a_duplicate_or_one_too_many_is_refused(connection, monkeypatch):
    monkeypatch.setattr(banks, "MAX_BANK_QUESTIONS", 1)
    add(connection, server_bank(10), "Same")
    add(connection, server_bank(11), "Same")
    again = {"author": 1, "status": Status.APPROVED, "now": 0}
    assert banks.add_questions(connection, server_bank(10), [sample(prompt="Same")], **again) == []
    with pytest.raises(QuizgenError, match="full"):
        add(connection, server_bank(10), "Other")


def test_the_same_id_in_two_folders_is_two_questions(tmp_path):
    for name in ("stats", "biology"):
        save_questions(tmp_path / name, "week-1", [sample(id="q1")])
    ids = [
        Library(quizgen.load_bank(tmp_path / name, builtin=False)).common.entries
        for name in ("stats", "biology")
    ]
    assert [list(each) for each in ids] == [["folder:stats/q1"], ["folder:biology/q1"]]


def test_built_in_questions_keep_their_ids(bank):
    assert Library(bank).common.entries.keys() == bank.entries.keys()
