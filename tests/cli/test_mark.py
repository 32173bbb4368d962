import csv

import pytest

from quizgen.cli import own_paper
from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import encode_exam
from quizgen.exams.marking import outputs
from quizgen.sheets import read_sheets
from tests.exams.marking.exams import CODES, exam_of
from tests.exams.pages import text_of
from tests.samples import sample

SHEET = "student,variant,1,2\nAnn,1,B,0.375\n=1+1,2,3/8,C\nAbsentee,,,\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "exam.json").write_bytes(encode_exam(exam_of(sample(), sample("numeric"))))
    (tmp_path / "responses.csv").write_text(SHEET)
    return tmp_path


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def files_of(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def test_from_a_blueprint_to_a_marked_class_set(cli, tmp_path):
    (tmp_path / "class.csv").write_text("name,id\nAnn Lee,007\nBo Ek,042\n")
    exam, out = tmp_path / "exam", tmp_path / "marks" / "SCORES.csv"
    assert (
        cli(
            "exam", "--out", exam, "--questions", 4, "--seed", 1, "--roster", tmp_path / "class.csv"
        ).exit_code
        == 0
    )
    header, ann, bo = (exam / "responses.csv").read_text("utf-8-sig").splitlines()
    key = [f'"{row["answer"]}"' for row in rows_of(exam / "key.csv") if row["variant"] == "1"]
    (exam / "responses.csv").write_text("\n".join([header, ",".join([ann.rstrip(","), *key]), bo]))
    assert cli("mark", exam, "--out", out).exit_code == 0
    assert [(row["student"], row["id"], row["percent"], row["status"]) for row in rows_of(out)] == [
        ("Ann Lee (007)", "007", "100.0", "marked"),
        ("Bo Ek (042)", "042", "", "absent"),
    ]
    assert [path.name for path in (out.parent / "SCORES-feedback").iterdir()] == ["Ann-Lee-007.pdf"]


def test_what_is_written(cli, folder):
    result = cli("mark", folder)
    assert "Marked 2 papers. The mean is 1.5 out of 2 (75%). Absent or with no answers: 1." in result.stdout
    ann, formula, absentee = rows_of(folder / "scores.csv")
    assert list(ann.values()) == [
        "Ann",
        "1",
        "2",
        "50.0",
        "marked",
        "1",
        "",
        "In-bag for out-of-bag",
        "0",
        "1",
    ]
    assert (formula["student"], absentee["score"], absentee["status"]) == ("'=1+1", "", "absent")
    feedback = text_of(folder / "scores-feedback" / "Ann.pdf")
    assert "1 out of 2" in feedback
    assert "=1+1" not in feedback
    assert "2 students" in text_of(folder / "scores-report.pdf")
    chosen = [(row["answer"], row["response"]) for row in rows_of(folder / "scores-answers.csv")]
    assert chosen == [("B", "B"), ("Right", "0.375"), ("A", "C"), ("Right", "3/8")]


def test_scores_only_as_a_workbook(cli, folder):
    for _ in range(2):
        assert cli("mark", folder, "--scores-only", "--out", folder / "s.xlsx").exit_code == 0
    assert {path.name for path in folder.glob("[!.]*")} == {"exam.json", "responses.csv", "s.xlsx"}
    assert read_sheets((folder / "s.xlsx").read_bytes(), "")[0].rows[2].cells[:3] == ("=1+1", "2", "2")


def test_a_correction_is_kept_and_shown(cli, folder):
    record = (folder / "exam.json").read_bytes()
    assert "B is 'Those grown with it'" in cli("mark", folder, "--key", "1=B", "--scores-only").stdout
    assert cli("mark", folder, "--drop", "2").exit_code == 0
    assert [row["score"] for row in rows_of(folder / "scores.csv")] == ["1", "0", ""]
    for path in (folder / "scores-report.pdf", folder / "scores-feedback" / "Ann.pdf"):
        assert "The key was corrected to B" in text_of(path)
        assert "was dropped" in text_of(path)
    assert (folder / "exam.json").read_bytes() == record


def test_a_faulty_sheet_changes_nothing(cli, folder):
    cli("mark", folder)
    (folder / "responses.csv").write_text(SHEET + "Cy,1,Z,1\n")
    before = files_of(folder)
    result = cli("mark", folder, "--drop", "2")
    assert (result.exit_code, files_of(folder)) == (1, before)
    assert "row 5, column C" in result.stderr


def test_a_failure_while_typesetting_changes_nothing(cli, folder, monkeypatch):
    cli("mark", folder)
    before = files_of(folder)

    def fail(*_, **__):
        raise QuizgenError("No.")

    monkeypatch.setattr(outputs, "prepare_feedback", fail)
    assert (cli("mark", folder, "--drop", "2").exit_code, files_of(folder)) == (1, before)


@pytest.mark.parametrize(
    "name", ["responses.csv", "responses.xlsx", "key.csv", "exam.json", "roster.csv", "mine.csv"]
)
def test_the_scores_replace_nothing_else(cli, folder, name):
    (folder / "roster.csv").write_text("name\nAnn\n")
    (folder / "mine.csv").write_text("student,score,out_of,bonus\nAnn,1,2,5\n")
    before = files_of(folder)
    assert (cli("mark", folder, "--out", folder / name).exit_code, files_of(folder)) == (1, before)


def test_marking_again_leaves_no_stale_sheet_and_loses_nobodys_work(cli, folder):
    cli("mark", folder)
    sheets = folder / "scores-feedback"
    (sheets / "mine.pdf").write_text("The instructor's own")
    (folder / "responses.csv").write_text(SHEET.replace("Ann", "Anna"))
    cli("mark", folder)
    assert {path.name for path in sheets.iterdir()} == {"Anna.pdf", "1-1.pdf", "mine.pdf"}
    cli("mark", folder, "--scores-only")
    assert (sheets / "Anna.pdf").exists()
    (sheets / "Anna.pdf").write_text("With comments")
    assert "Anna.pdf is in the way" in cli("mark", folder).stderr
    assert "were removed" in cli("mark", folder, "--scores-only", "--drop", "1").stdout
    assert {path.name for path in sheets.iterdir()} == {"Anna.pdf", "mine.pdf"}
    assert not (folder / "scores-report.pdf").exists()


@pytest.mark.parametrize(
    ("sheets", "options", "cause"),
    [
        ({"responses.csv": "student,variant,1,2"}, [], "--mine"),
        ({"responses.xlsx": SHEET}, [], "Name the one"),
        ({}, ["--key", "1"], "7=C"),
        ({}, ["--mine", "--drop", "1"], "only DIR"),
    ],
)
def test_refusals(cli, folder, sheets, options, cause):
    for name, text in sheets.items():
        (folder / name).write_text(text)
    result = cli("mark", folder, *options)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_ones_own_paper_piped_in(cli, folder):
    for number in (1, 2):
        result = cli("mark", folder, "--mine", input=f"{CODES[1]}\n1. 3/8\n2. B\n")
        assert "You scored 1 out of 2 (50%)" in result.stdout
        assert "The answer is C; not B (In-bag for out-of-bag)" in result.stdout
        assert "1 out of 2" in text_of(folder / f"marked-0{number}.pdf")


def test_ones_own_paper_at_a_terminal_asks_again(cli, folder, monkeypatch):
    monkeypatch.setattr(own_paper, "at_terminal", lambda: True)
    result = cli("mark", folder, "--mine", input="9\n1\nZ\nA\n\n")
    assert "There is no variant '9'" in result.stdout
    assert "Answer with one letter from A to C" in result.stdout
    assert "The answer is 0.375; left blank" in result.stdout
