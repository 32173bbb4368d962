"""A marked paper as a PDF: the score, then each question with its solution and the mistake made."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from quizgen.bank.syllabus import syllabus
from quizgen.exams.marking.marks import Amendment, Mark, MarkedPaper
from quizgen.exams.record import Exam, Layout
from quizgen.exams.templating import figure_of, markdown, prepare
from quizgen.exams.views import question_view
from quizgen.questions.model import Kind, Question
from quizgen.questions.rounding import rounded
from quizgen.render.fonts import MissingGlyph, font_folder_for
from quizgen.render.markdown import printable

_LONGEST_SHOWN = 200


def feedback_pdf(exam: Exam, paper: MarkedPaper, student: str = "") -> bytes:
    """It holds nothing of any other student or variant."""
    return prepare_feedback(exam, paper, student)()


def prepare_feedback(
    exam: Exam, paper: MarkedPaper, student: str, *, tagged: bool = True
) -> Callable[[], bytes]:
    """Does Python's part of the work now. What it returns does Typst's, on any thread."""
    cover, layout = exam.cover, exam.layout
    values = {
        "title": cover.title,
        "paper": layout.paper.value,
        "large_print": layout.large_print,
        "form_code": paper.variant.code,
        "student": legible(student),
        "score": paper.score,
        "out_of": paper.out_of,
        "percent": rounded(paper.percent, 0),
        "topics": [(syllabus().title(each.topic), each.score, each.out_of) for each in paper.by_topic],
        "marks": [_mark_view(mark, layout) for mark in paper.marks],
    }
    images = [image for mark in paper.marks for image in mark.item.question.images]
    return prepare("feedback.typ.j2", values, images, tagged=tagged)


def legible(typed: str) -> str:
    """A name or response to print. A character that no font has must not cost anyone their feedback."""
    text = printable(typed if len(typed) <= _LONGEST_SHOWN else typed[:_LONGEST_SHOWN] + "…")
    while True:
        try:
            font_folder_for(text)
        except MissingGlyph as missing:
            text = text.replace(missing.character, f"[U+{ord(missing.character):04X}]")
        else:
            return text


def amendment_sentences(amendment: Amendment) -> list[str]:
    """With the letters of the variant that the amendment belongs to."""
    sentences = []
    if amendment.dropped:
        sentences.append("This question was dropped: it counts for nobody.")
    elif amendment.credited:
        sentences.append("Everyone gets the points for this question.")
    if amendment.rekeyed:
        sentences.append(f"The key was corrected to {key_of(amendment.rekeyed)}.")
    if amendment.also_right:
        sentences.append(f"Also accepted: {'; '.join(map(key_of, amendment.also_right))}.")
    return [*sentences, *amendment.notes]


def key_of(question: Question) -> str:
    """As a student would write it."""
    return str(question.answer) if question.kind is Kind.TRUEFALSE else question.typed_key


def _mark_view(mark: Mark, layout: Layout) -> dict[str, Any]:
    view, verdict = question_view(mark.item, layout, solved=True), mark.verdict
    assert view.solution
    letters = {choice.id: letter for letter, choice in mark.item.question.lettered}
    chosen = ", ".join(letters[each] for each in verdict.chosen) if verdict else ""
    return {
        # The student's own mistake is explained; the others would only bury it.
        "question": replace(view, solution=replace(view.solution, mistakes=[])),
        "points": f"{figure_of(mark.points)}/{figure_of(mark.out_of)}",
        "result": _result(mark),
        "dropped": mark.amendment.dropped,
        "by_hand": mark.by_hand,
        "response": chosen or legible(mark.response),
        "mistake": verdict.mistake if verdict else "",
        "why": markdown(verdict.feedback if verdict else ""),
        "correction": " ".join(amendment_sentences(mark.amendment)),
    }


def _result(mark: Mark) -> str:
    if not mark.verdict:
        return "blank"
    return "right" if mark.share == 1 else "partly" if mark.share else "wrong"
