import base64
import json

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import decode_exam, encode_exam, load_exam
from quizgen.exams.record import Student
from tests.exams.pages import exam_of
from tests.samples import png, sample


def test_an_exam_survives_storage():
    exam = exam_of(students=[Student("Zoë", "007")], variants=2)
    assert decode_exam(encode_exam(exam)) == exam


def test_an_image_is_stored_once():
    exam = exam_of(sample(prompt="Which? ![a patch](blue)"), variants=5)
    stored = encode_exam(exam)
    assert stored.count(base64.b64encode(png("blue"))) == 1
    assert decode_exam(stored) == exam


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
