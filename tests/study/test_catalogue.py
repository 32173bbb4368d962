import pytest

from quizgen.errors import QuizgenError
from quizgen.store.banks import Status, find_question, personal_bank, server_bank
from quizgen.store.drafts import DraftGone, find_draft, save_draft, take_draft
from quizgen.store.students import Student
from quizgen.study import catalogue, offers
from quizgen.study.adding.saving import Author, question_to_change
from quizgen.study.papers import AnswerSheet
from tests.samples import bank_of, sample
from tests.store.adding import add_question

STAFF = Author(Student(user=1, server=10), is_staff=True)


@pytest.mark.parametrize("owner", [server_bank(11), personal_bank(2)])
@pytest.mark.parametrize("status", [Status.PENDING, Status.APPROVED])
def test_staff_reach_no_question_of_another_server_or_user_by_its_id(connection, owner, status):
    question = add_question(connection, owner, sample(), author=2, status=status, now=0)
    for attempt in (
        lambda: catalogue.look_up(connection, bank_of(), 10, question.id),
        lambda: catalogue.set_in_use(connection, bank_of(), 10, question.id, False),
        lambda: offers.decide(connection, 10, question.id, approve=True, whole_file=True),
        lambda: offers.decide(connection, 10, question.id, approve=False, whole_file=False),
        lambda: question_to_change(connection, STAFF, question.id),
    ):
        with pytest.raises(QuizgenError):
            attempt()
    assert find_question(connection, owner, question.id).status is status


def test_a_draft_is_taken_once_and_only_by_its_writer_in_its_place(connection):
    ann, sheet = Student(1, 10), AnswerSheet("CODE", "1 B")
    save_draft(connection, ann, 7, sheet, now=0)
    for other in (Student(2, 10), Student(1, 11)):
        save_draft(connection, other, 7, AnswerSheet(), now=0)
        assert find_draft(connection, other, 7, AnswerSheet) is None
    assert take_draft(connection, ann, 7, AnswerSheet) == sheet
    with pytest.raises(DraftGone):
        take_draft(connection, ann, 7, AnswerSheet)


def test_the_oldest_draft_makes_way(connection):
    numbers = range(AnswerSheet.MOST + 1)
    for number in numbers:
        save_draft(connection, STAFF.student, number, AnswerSheet(), now=number)
    assert [n for n in numbers if not find_draft(connection, STAFF.student, n, AnswerSheet)] == [0]
