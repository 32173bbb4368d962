"""A student marks one paper of their own, by typing in what they wrote."""

import sys
from itertools import count
from pathlib import Path

import typer

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.marking.feedback import feedback_pdf, key_of
from quizgen.exams.marking.marks import Amendments, MarkedPaper, mark_item, mark_paper
from quizgen.exams.marking.typed import MAX_TYPED_LENGTH, read_typed_answers
from quizgen.exams.record import Exam, Item, Variant
from quizgen.exams.templating import figure_of
from quizgen.files import write_atomically
from quizgen.questions.model import LETTERS, Kind
from quizgen.questions.rounding import rounded
from quizgen.render.markdown import printable
from quizgen.render.plain import to_plain


def mark_own_paper(exam: Exam, amendments: Amendments, folder: Path) -> None:
    """At a terminal it asks question by question. Piped in, the answers are one text, after any form code."""
    if at_terminal():
        variant = _asked_variant(exam)
        typer.echo("Type each answer as you wrote it. Press Enter for one that you left blank.")
        responses = {item.number: _asked_response(item) for item in variant.items}
    else:
        variant = exam.variants[0] if len(exam.variants) == 1 else _piped_variant(exam)
        responses = read_typed_answers(sys.stdin.read(MAX_TYPED_LENGTH + 1), variant)
    paper = mark_paper(variant, responses, amendments)
    typer.echo(printable("\n".join(_summary(paper))))
    path = next(path for at in count(1) if not (path := folder / f"marked-{at:02}.pdf").exists())
    write_atomically(path, feedback_pdf(exam, paper, variant.student.label if variant.student else ""))
    typer.echo(f"Your marked paper, with the solutions: {path}")


def at_terminal() -> bool:
    return sys.stdin.isatty()


def _piped_variant(exam: Exam) -> Variant:
    try:
        return exam.variant(sys.stdin.readline(100).strip())
    except QuizgenError as error:
        raise QuizgenError(f"The first line must be the paper's form code. {error}") from error


def _asked_variant(exam: Exam) -> Variant:
    while len(exam.variants) > 1:
        try:
            return exam.variant(typer.prompt("The form code at the foot of the page"))
        except QuizgenError as error:
            typer.echo(error)
    return exam.variants[0]


def _asked_response(item: Item) -> str:
    question = item.question
    if question.kind is Kind.CARD:
        typer.echo(f"    A full answer to {item.number}: {to_plain(question.key[0])}")
    last = LETTERS[len(question.choices) - 1]
    wanted = {
        Kind.SINGLE: f"A to {last}",
        Kind.MULTI: f"any of A to {last}",
        Kind.ORDER: f"A to {last} in order",
        Kind.TRUEFALSE: "true or false",
        Kind.NUMERIC: "a number",
        Kind.SHORT: "words",
        Kind.CARD: f"your points, 0 to {figure_of(item.points)}",
    }[question.kind]
    while True:
        mark = mark_item(item, typed := typer.prompt(f"{item.number:>2} ({wanted})", "", show_default=False))
        if not mark.unreadable:
            return str(typed)
        typer.echo(f"    {mark.unreadable}")


def _summary(paper: MarkedPaper) -> list[str]:
    score = f"{figure_of(paper.score)} out of {figure_of(paper.out_of)} ({rounded(paper.percent, 0)}%)"
    lines = ["", f"You scored {score}."]
    for mark in paper.marks:
        if mark.points < mark.out_of and mark.item.question.kind is not Kind.CARD:
            mistake = f" ({mark.verdict.mistake})" if mark.verdict and mark.verdict.mistake else ""
            given = f"not {mark.response}{mistake}" if mark.verdict else "left blank"
            lines.append(f"  {mark.item.number:>2}  The answer is {key_of(mark.item.question)}; {given}")
    if weak := [syllabus().title(each.topic) for each in paper.by_topic if each.score < each.out_of]:
        lines.append(f"To work on first: {'; '.join(weak[:3])}.")
    return lines
