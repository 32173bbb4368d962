import base64
import json
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import decode_exam, encode_exam, load_exam
from quizgen.exams.papers import solutions_pdf
from quizgen.exams.record import Student
from tests.exams.pages import exam_of, text_of
from tests.samples import png, sample


def test_an_exam_survives_storage():
    exam = exam_of(students=[Student("Zoë", "007")], variants=2)
    assert decode_exam(encode_exam(exam)) == exam


def test_an_image_is_stored_once():
    exam = exam_of(sample(prompt="Which? ![a patch](blue)"), variants=5)
    stored = encode_exam(exam)
    assert stored.count(base64.b64encode(png("blue"))) == 1
    assert decode_exam(stored) == exam


def test_a_file_of_format_1_still_prints_and_marks():
    exam = load_exam(Path(__file__).parent / "format-1")
    questions = {item.question.id: item.question for item in exam.variant(2).items}
    assert questions["numeric"].grade("3/8").outcome == "right"
    assert questions["single"].answer == "Those grown without it"
    assert "To lower its variance" in text_of(solutions_pdf(exam, exam.variant(2)))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda stored: stored | {"format": 2}, "Upgrade quizgen"),
        (lambda stored: stored | {"images": {}}, "is missing"),
        (lambda stored: stored | {"exam": stored["exam"] | {"variants": []}}, "damaged"),
        (lambda stored: [], "damaged"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, damage, message):
    stored = json.loads(encode_exam(exam_of(sample(prompt="Which? ![a patch](blue)"))))
    (tmp_path / "exam.json").write_text(json.dumps(damage(stored)))
    with pytest.raises(QuizgenError, match=f"exam.json: .*{message}"):
        load_exam(tmp_path)
