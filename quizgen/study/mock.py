"""The rules of a mock exam: one clock, answers that can be changed, and no feedback until it is handed in.

Each move runs in a write transaction and returns the mock as it then stands. A move after the deadline hands
the sheet in as it was; one after handing in changes nothing.
"""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.blueprint_file import course_blueprint
from quizgen.exams.drawing import Plan, plan_exam
from quizgen.exams.marking.feedback import feedback_pdf
from quizgen.exams.marking.marks import Mark, MarkedPaper, mark_item
from quizgen.exams.record import Cover, Exam, Item, Layout, Section, Variant
from quizgen.questions.model import Kind
from quizgen.store.answers import Mode
from quizgen.store.mocks import Line, Mock, add_mock, find_mock, latest_mock, save_mock
from quizgen.store.served import Served, new_sitting, serve, served_by_number, served_in
from quizgen.store.students import Student
from quizgen.study.papers import answer_of
from quizgen.study.recording import UnreadableAnswer, record

MAX_MINUTES = 180
MAX_MOCK_QUESTIONS = 100


def plan_mock(bank: Bank, course: str | None, questions: int | None, minutes: int | None, seed: int) -> Plan:
    """The course's exam, without open questions, which cannot be marked. Nothing is drawn yet."""
    blueprint = course_blueprint(course) if course else practice_blueprint()
    blueprint = blueprint.resized(questions) if questions else blueprint
    markable = bank.without(entry.id for entry in bank.entries.values() if Kind.CARD in entry.kinds)
    plan = plan_exam(blueprint, markable, seed=seed)
    subject = syllabus().title(course) if course else "All topics"
    allowed = min(MAX_MINUTES, minutes or plan.cover.minutes or MAX_MINUTES)
    return replace(plan, cover=Cover(subtitle=subject, minutes=allowed))


def draw_mock(plan: Plan) -> Exam:
    with plan.checker:
        return plan.exam([plan.draw(1)])


def start(connection: Connection, student: Student, exam: Exam, now: float) -> Mock:
    """Start the clock. If the student has a mock running here, it is that one that goes on."""
    (variant,) = exam.variants
    assert exam.cover.minutes
    mock = Mock(
        id=new_sitting(),
        student=student,
        subject=exam.cover.subtitle,
        form_code=variant.code,
        started_at=now,
        deadline=now + 60 * exam.cover.minutes,
        sheet=tuple(Line(item.points, item.partial_credit) for item in variant.items),
    )
    if not add_mock(connection, mock):
        running = latest_mock(connection, student)
        assert running
        return running
    place = {"sitting": mock.id, "server": student.server, "user": student.user}
    for item in variant.items:
        serve(connection, item.question, number=item.number, now=now, **place)
    return mock


def look_up(connection: Connection, student: Student, mock_id: int, *, lock: bool = False) -> Mock:
    mock = find_mock(connection, student, mock_id, lock=lock)
    if mock is None:
        raise QuizgenError("That mock exam is someone else's, or has been erased. Start a new one.")
    return mock


def served_at(connection: Connection, mock: Mock, number: int) -> Served:
    served = served_by_number(connection, mock.id, number) if 1 <= number <= len(mock.sheet) else None
    if served is None:
        raise QuizgenError(f"This mock exam has no question {number}.")
    return served


def expire(connection: Connection, student: Student, mock_id: int, now: float) -> Mock:
    """Hand the sheet in if the time is up."""
    mock = look_up(connection, student, mock_id, lock=True)
    return _hand_in(connection, mock, mock.deadline) if mock.running and now > mock.deadline else mock


def hand_in(connection: Connection, student: Student, mock_id: int, now: float) -> Mock:
    mock = expire(connection, student, mock_id, now)
    return _hand_in(connection, mock, now) if mock.running else mock


def go_to(connection: Connection, student: Student, mock_id: int, now: float, number: int) -> Mock:
    return _change(connection, expire(connection, student, mock_id, now), number, lambda line, _: line)


def flag(connection: Connection, student: Student, mock_id: int, now: float, number: int, on: bool) -> Mock:
    mock = expire(connection, student, mock_id, now)
    return _change(connection, mock, number, lambda line, _: replace(line, flagged=on))


def respond(
    connection: Connection, student: Student, mock_id: int, now: float, number: int, response: str
) -> Mock:
    """An empty response clears the answer. An `UnreadableAnswer` changes nothing and tells no key."""

    def write(line: Line, served: Served) -> Line:
        mark = mark_item(_item(served, line), response)
        if mark.unreadable:
            raise UnreadableAnswer(mark.unreadable)
        return replace(line, response=mark.response)

    return _change(connection, expire(connection, student, mock_id, now), number, write)


def note_result_seen(connection: Connection, student: Student, mock_id: int) -> None:
    save_mock(connection, replace(look_up(connection, student, mock_id, lock=True), result_seen=True))


def marked_paper(connection: Connection, mock: Mock) -> MarkedPaper:
    """Marked afresh, so that it follows a corrected key."""
    assert not mock.running
    marks = tuple(mark for _, mark in _marks(connection, mock))
    section = Section(items=tuple(mark.item for mark in marks))
    return MarkedPaper(Variant(number=1, code=mock.form_code, sections=(section,)), marks)


def marked_pdf(mock: Mock, paper: MarkedPaper) -> bytes:
    cover = Cover(title=f"{mock.subject}, mock exam")
    return feedback_pdf(Exam(seed=0, cover=cover, layout=Layout(), variants=(paper.variant,)), paper)


def _change(connection: Connection, mock: Mock, number: int, edit: Callable[[Line, Served], Line]) -> Mock:
    if not mock.running:
        return mock
    served, sheet = served_at(connection, mock, number), list(mock.sheet)
    sheet[number - 1] = edit(sheet[number - 1], served)
    return save_mock(connection, replace(mock, number=number, sheet=tuple(sheet)))


def _hand_in(connection: Connection, mock: Mock, at: float) -> Mock:
    """Blanks are logged too, as their solutions are now given out."""
    record(connection, [answer_of(served, mark, Mode.MOCK, at) for served, mark in _marks(connection, mock)])
    return save_mock(connection, replace(mock, handed_in_at=at))


def _marks(connection: Connection, mock: Mock) -> list[tuple[Served, Mark]]:
    lines = [(served, mock.sheet[served.number - 1]) for served in served_in(connection, mock.id)]
    return [(served, mark_item(_item(served, line), line.response)) for served, line in lines]


def _item(served: Served, line: Line) -> Item:
    number, question = served.number, served.question
    return Item(
        number=number, slot=number, question=question, points=line.points, partial_credit=line.partial_credit
    )
