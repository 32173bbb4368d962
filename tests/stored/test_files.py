"""Files that users keep, as each release wrote them. A new format gets a new folder; none is ever edited."""

import csv
import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen import load_bank, load_exam, read_blueprint
from quizgen.exams.exam_file import encode_exam
from quizgen.questions.model import Kind
from quizgen.questions.written import entry_of
from tests.exams.pages import text_of

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture
def exam(tmp_path):
    return Path(shutil.copytree(FORMAT_1 / "exam", tmp_path / "exam"))


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def is_within(old, new):
    """A later release may add fields, but not lose or change one."""
    if isinstance(old, dict):
        return all(name in new and is_within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_an_exam_opens_whole(exam):
    stored = json.loads((exam / "exam.json").read_bytes())
    assert is_within(stored, json.loads(encode_exam(load_exam(exam))) | {"format": 1})


def test_a_question_file_still_gives_the_questions_that_were_set_from_it(exam):
    def meaning(question):
        entry = entry_of(question)
        return entry | {"choices": sorted(entry.get("choices", []), key=str), "images": question.images}

    read = [entry.question for entry in load_bank(FORMAT_1 / "questions", builtin=False).written]
    printed = [item.question for item in load_exam(exam).variant(1).items if not item.question.generated]
    assert {each.id: meaning(each) for each in read} == {each.id: meaning(each) for each in printed}
    assert {question.kind for question in read} == set(Kind)
    assert read[0].images[0].data == (FORMAT_1 / "questions/images/patch.png").read_bytes()


def test_a_blueprint_still_gives_the_exam_that_was_set_from_it(exam):
    blueprint, printed = read_blueprint(FORMAT_1 / "blueprint.yaml"), load_exam(exam)
    assert (blueprint.cover, blueprint.layout) == (printed.cover, printed.layout)
    assert [(each.size, each.points, each.partial_credit) for each in blueprint.sections] == [
        (8, Fraction(3, 2), True),
        (1, 3, False),
        (1, 1, False),
    ]


def test_an_exam_reprints(cli, exam):
    assert cli("reprint", exam).exit_code == 0
    again = exam / "reprint-01"
    key = [row["answer"] for row in rows_of(again / "key.csv") if row["variant"] == "2"]
    assert (key[0], *key[6:]) == ("0.375", "A, C", "A, C, B", "0.400", "A")
    paper = text_of(again / "paper-01.pdf")
    assert all(text in paper for text in ("Student One", "DHXHJN", "14 March", "Why prune a tree?"))
    assert "To lower its variance" in text_of(again / "solutions-02.pdf")


def test_an_exam_is_marked_with_its_corrections(cli, exam):
    assert cli("mark", exam).exit_code == 0
    one, two = rows_of(exam / "scores.csv")
    assert (one["score"], one["out_of"]) == ("14.5", "14.5")
    points = [two[f"points_{number}"] for number in range(1, 11)]
    assert points == ["1.5", "0", "0.5", "0.75", "0", "0.5", "1.5", "", "0", "1"]
    assert two["mistakes"] == "In-bag for out-of-bag; Purity for impurity; Accuracy for error"
    assert "The wording allowed it." in text_of(exam / "scores-feedback" / "Student-Two.pdf")
