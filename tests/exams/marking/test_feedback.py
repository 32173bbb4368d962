from dataclasses import replace

import pytest

from quizgen.exams.marking.corrections import Action, Correction, amended
from quizgen.exams.marking.feedback import feedback_pdf
from quizgen.exams.marking.marks import mark_paper
from quizgen.exams.marking.outputs import feedback_names
from quizgen.exams.record import Layout, Student
from tests.exams.marking.exams import exam_of
from tests.exams.pages import text_of
from tests.samples import ENTRIES, sample


@pytest.mark.parametrize("large_print", [False, True])
def test_it_names_the_mistake_and_gives_the_solutions(large_print):
    exam = exam_of(*(sample(kind, topic=kind) for kind in ENTRIES), students=(Student("Other"), None))
    exam = replace(exam, layout=Layout(large_print=large_print))
    text = text_of(feedback_pdf(exam, mark_paper(exam.variants[0], {1: "b", 4: "3/8", 7: "0.5"}), "Ann"))
    for part in ("Ann", "1.5 out of 7", "In-bag for out-of-bag", "They have seen it.", "Worked solution."):
        assert part in text
    assert "Other" not in text


def test_names_and_responses_stay_text():
    exam = exam_of(sample("short"))
    typed = '#panic("x") {{ 7*7 }} // $a_b$'
    text = text_of(feedback_pdf(exam, mark_paper(exam.variants[0], {1: typed}), typed + " \U0010fffd"))
    assert f"You answered {typed}" in text
    assert f"{typed} [U+10FFFD]" in text


def test_a_correction_shows_in_the_students_own_letters():
    exam = exam_of(sample())
    amendments = amended(exam, {}, Correction("1", Action.KEY, "C", "A misprint."))
    text = text_of(feedback_pdf(exam, mark_paper(exam.variants[1], {1: "A"}, amendments)))
    assert "The key was corrected to A. A misprint." in text
    assert "Worked solution" not in text


def test_file_names_are_safe_and_differ():
    students = ["../../x", "Ann Lee", "ann/lee", "CON", "?", "*", "李" * 200, "Zoë O'Neil (007)"]
    names = feedback_names(students)
    assert len({name.casefold() for name in names}) == len(students)
    assert all(len(name.encode()) < 255 for name in names)
    assert (names[0], names[3], names[-1]) == ("x.pdf", "student-CON.pdf", "Zoë-O-Neil-007.pdf")
