"""The rules of a practice paper: its questions, who may mark it and where, and what is logged."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from sqlalchemy import Connection

from quizgen.bank.bank import Bank, Entry
from quizgen.bank.selection import Selection, pick
from quizgen.errors import QuizgenError
from quizgen.exams import form_codes
from quizgen.exams.marking.marks import Mark, MarkedPaper, mark_paper
from quizgen.exams.marking.typed import read_typed_answers
from quizgen.exams.record import Cover, Exam, Item, Layout, PaperSize, Section, Variant
from quizgen.store.answers import Answer, Mode, Result
from quizgen.store.papers import Paper, Setting, add_paper, find_paper
from quizgen.store.served import Served, new_sitting, serve, served_by_number, served_in
from quizgen.store.students import NO_SERVER, Student
from quizgen.study.recording import record


@dataclass(frozen=True, slots=True)
class AnswerSheet:
    """As it was typed."""

    KIND: ClassVar[str] = "answers"
    MOST: ClassVar[int] = 10

    code: str = ""
    answers: str = ""


@dataclass(frozen=True, slots=True)
class Marking:
    paper: Paper
    exam: Exam
    marked: MarkedPaper
    logged: bool
    """False when the paper had been marked before."""


def shortlist(bank: Bank, selection: Selection, questions: int, rng: Random) -> list[Entry]:
    """The entries of a paper, each once: few enough to send to another process."""
    entries = {entry.id: entry for entry in pick(bank.select(selection), questions, rng)}
    if not entries:
        raise QuizgenError("No question matches that. Try another topic.")
    return list(entries.values())


def keep_paper(connection: Connection, student: Student, exam: Exam, now: float) -> Paper:
    (variant,) = exam.variants
    setting = Setting(exam.cover.title, exam.layout.paper, tuple(item.points for item in variant.items))
    paper = Paper(new_sitting(), student, variant.code, now, setting)
    if not add_paper(connection, paper):
        raise QuizgenError(
            "By a rare chance this paper got the form code of an earlier one. Please try again."
        )
    place = {"sitting": paper.id, "server": student.server, "user": student.user}
    for item in variant.items:
        serve(connection, item.question, number=item.number, now=now, **place)
    return paper


def own_paper(connection: Connection, student: Student, typed_code: str) -> Paper:
    """Someone else's form code gets the same answer as one that does not exist."""
    code = form_codes.tidied(typed_code)
    if not form_codes.is_well_formed(code):
        raise QuizgenError(
            f"'{typed_code[:20]}' is not a form code. Check it against the {form_codes.LENGTH} letters "
            "at the foot of each page."
        )
    paper = find_paper(connection, student.user, code)
    if paper is None:
        raise QuizgenError(
            f"You have no paper {code}. I can only mark one that you made yourself with /exam."
        )
    if NO_SERVER not in (student.server, paper.student.server) and student != paper.student:
        raise QuizgenError(f"You made paper {code} in another server. Mark it there, or in a DM with me.")
    return paper


def mark(connection: Connection, student: Student, sheet: AnswerSheet, now: float) -> Marking:
    """Only a paper's first marking is logged, and in the place where the paper was made."""
    paper = own_paper(connection, student, sheet.code)
    served, setting = served_in(connection, paper.id), paper.setting
    items = tuple(
        Item(number=each.number, slot=each.number, question=each.question, points=points)
        for each, points in zip(served, setting.points, strict=True)
    )
    variant = Variant(number=1, code=paper.code, sections=(Section(items=items),))
    marked = mark_paper(variant, read_typed_answers(sheet.answers, variant))
    given = [answer_of(*pair, Mode.PAPER, now) for pair in zip(served, marked.marks, strict=True)]
    layout = Layout(paper=PaperSize(setting.size))
    exam = Exam(seed=0, cover=Cover(title=setting.title), layout=layout, variants=(variant,))
    return Marking(paper, exam, marked, logged=bool(record(connection, given)))


def question_on(connection: Connection, student: Student, code: str, number: int) -> Served:
    served = served_by_number(connection, own_paper(connection, student, code).id, number)
    if served is None:
        raise QuizgenError(f"That paper has no question {number}.")
    return served


def answer_of(served: Served, mark: Mark, mode: Mode, at: float) -> Answer:
    """A mark on a student's own paper, as the log has it."""
    assert served.user is not None
    if mark.verdict is None:
        return Answer(served, served.user, mode, "", at, Result.SKIPPED)
    result = Result.RIGHT if mark.share == 1 else Result.WRONG
    response = result.value if mark.by_hand else mark.response  # points are nothing that a grader reads
    return Answer(served, served.user, mode, response, at, result, float(mark.share), mark.verdict.mistake)
