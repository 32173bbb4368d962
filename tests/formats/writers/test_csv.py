import csv
import io
from random import Random

import pytest
from PIL import Image

from quizgen.errors import QuizgenError
from quizgen.formats.exporting import export_questions
from quizgen.questions.written import build_question
from tests.samples import sample


def rows(export):
    return list(csv.DictReader(io.StringIO(export.data.decode("utf-8-sig"))))


def with_a_photograph():
    out = io.BytesIO()
    Image.frombytes("L", (200, 200), Random(0).randbytes(40_000)).save(out, "PNG")
    entry = {"id": "photo", "kind": "card", "prompt": "![noise](a.png)", "answer": "Noise"}
    return build_question(entry, image=lambda _: out.getvalue())


def test_the_answer_is_the_letter_of_the_right_choice():
    (row,) = rows(export_questions([sample()], "csv"))
    assert row[f"choice {row['answer']}"] == "Those grown without it"


def test_no_cell_runs_as_a_formula_or_turns_into_a_date():
    questions = [sample("card", prompt="=1+1", answer="@SUM(A1)"), sample("numeric", answer="3/8")]
    card, number = rows(export_questions(questions, "csv"))
    assert (card["question"], card["answer"], number["answer"]) == ("'=1+1", "'@SUM(A1)", "0.375")


def test_a_question_whose_picture_fits_no_cell_is_left_out_and_named():
    export = export_questions([with_a_photograph(), sample()], "csv")
    assert [row["id"] for row in rows(export)] == ["single"]
    assert (export.exported, [skipped.where for skipped in export.skipped]) == (1, ["photo"])
    with pytest.raises(QuizgenError, match="photo: it has a picture too large"):
        export_questions([with_a_photograph()], "csv")
