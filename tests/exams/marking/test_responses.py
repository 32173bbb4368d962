import datetime
import io

import pytest
from openpyxl import Workbook

from quizgen.errors import QuizgenError
from quizgen.exams.marking import responses
from quizgen.exams.record import Student
from tests.exams.marking.exams import CODES, exam_of, mark_text, scores_of
from tests.samples import sample

EXAM = exam_of(sample(), sample("numeric"))
NAMED = exam_of(sample(), sample("numeric"), students=(Student("Zoë", "007"), Student("Bo", "042")))
CLEAN = "student,variant,1,2\nZoë,1,A,0.375\nBo,2,0.5,C\n"


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def faults(tmp_path, text, exam=EXAM):
    with pytest.raises(QuizgenError) as raised:
        mark_text(tmp_path, exam, text)
    return str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "Midterm;;;\r\n;;;\r\nStudent;Variant;Q1;Q2\r\nZoë;1,0;a;0,375\r\n;;;\r\nBo;2;0,5;c\r\n",
        f"Question 2,Room,Form code,q01,Name\n3/8,B12,{CODES[0].lower()},(A),Zoë\n c ,B12,{CODES[1]},,Bo\n",
        "Email,variant,1.0,2 (1 pt),3\n---,\nZoë,1.0,A,37.5%\nBo,02,-,C\n",
        workbook(
            Morning=[["student", "variant", 1, 2], ["Zoë", 1.0, "A", 0.125 * 3]],
            Evening=[["Midterm"], ["student", "variant", 1, 2], ["Bo", 2, None, "C"]],
        ),
    ],
    ids=["clean", "cp1252", "utf-16", "german", "reordered", "floats", "workbook"],
)
def test_the_same_sheet_however_it_is_saved(tmp_path, text):
    assert scores_of(mark_text(tmp_path, EXAM, text)) == {"Zoë": 2, "Bo": 1}


def test_every_problem_is_reported_in_one_run(tmp_path):
    rows = [
        "Ann,1,Z,03-Aug",
        "Bo,9,A,1",
        "ann ,1,A,1",
        ",1,A,1",
        "Cy,,A,1",
        "Di,1,A,0,375",
        "1.23457E+11,1,A,1",
    ]
    lines = faults(tmp_path, "\n".join(["Midterm", "student,variant,1,2", *rows])).split("\n")
    expected = {
        "row 3, column C": "'Z' for question 1",
        "row 3, column D": "a date",
        "row 4, column B": "no variant '9'",
        "row 5, column A": "is in row 3 too",
        "row 6, column A": "no student",
        "row 7, column B": "variant is missing",
        "row 8, column E": "no heading",
        "row 9, column A": "rounded the id",
    }
    found = dict(line.strip().split(": ", 1) for line in lines[1:-1])
    assert list(found) == list(expected)
    assert all(cause in found[place] for place, cause in expected.items())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,variant,1\nAnn,1,A", "no column is headed 2"),
        ("student,variant,1,2,Q2\nAnn,1,A,1,1", "question 2 is in column D too"),
        ("student,variant,1,2,3\nAnn,1,A,1,B", "no question 3"),
        ("student,1,2\nAnn,A,1\nBo,A,1", "has 1 problem"),
        ("Pupil,variant,1,2\nAnn,1,A,1", "row 1: no column is headed student"),
        ("Ann,1,A,1", "no header row"),
        ("", "no header row"),
        ("student,variant,1,2\nAnn,1,,", "no answers yet"),
        ("name,id,variant,1,2\nAnn,1,1,A,1\nAnna,1,1,A,1", "in row 2 too"),
        ("name,id,variant,1,2\nAnn,1,1,A,1\nAnn,,1,A,1", "in row 2 too"),
        pytest.param(
            workbook(One=[["student", "variant", 1, 2], ["Ann", 1, "A", datetime.date(2027, 3, 8)]]),
            "row 2, column D: cannot read '2027-03-08' for question 2. That is a date",
            id="date",
        ),
    ],
)
def test_faults(tmp_path, text, cause):
    assert cause in faults(tmp_path, text)


def test_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(responses, "MAX_STUDENTS", 1)
    assert "the limit" in faults(tmp_path, CLEAN)


def test_ids_tell_namesakes_apart(tmp_path):
    text = "Last name,First name,Student ID,variant,1,2\nLee,Ann,01,1,A,\nLee,Ann,02,1,B,"
    assert scores_of(mark_text(tmp_path, EXAM, text)) == {"Ann Lee (01)": 1, "Ann Lee (02)": 0}


@pytest.mark.parametrize("headings", ["Prénom,Nom,Roll No.", "First,Last,SIS User ID"])
def test_a_rosters_headings_serve_for_its_responses(tmp_path, headings):
    text = f"{headings},variant,1,2\nAnn,Lee,01,1,A,\nAnn,Lee,02,1,B,"
    assert scores_of(mark_text(tmp_path, EXAM, text)) == {"Ann Lee (01)": 1, "Ann Lee (02)": 0}


@pytest.mark.parametrize("absentee", ["Bo (042)", "B? (042)"])
def test_an_untouched_roster_row_is_an_absentee(tmp_path, absentee):
    marked = mark_text(tmp_path, NAMED, f"student,variant,1,2\nZoë (007),1,-,\n{absentee},{CODES[1]},,")
    assert scores_of(marked) == {"Zoë (007)": 0, absentee: None}
    assert len(marked.papers) == 1


def test_a_blank_paper_scores_0_but_stays_out_of_the_statistics(tmp_path):
    marked = mark_text(tmp_path, EXAM, CLEAN + "Cy,1,,\nDi,,,")
    assert scores_of(marked) == {"Zoë": 2, "Bo": 1, "Cy": 0, "Di": None}
    assert len(marked.papers) == 2


def test_the_roster_restores_an_id_and_supplies_the_variant(tmp_path):
    marked = mark_text(tmp_path, NAMED, "student,1,2\n42,0.375,C")
    assert scores_of(marked) == {"042": 2}
    assert marked.notes == ("On the roster but not in the sheet: Zoë (007).",)
    assert "in row 2 too" in faults(tmp_path, "student,1,2\n42,1,C\nbo,1,C", NAMED)


def test_a_paper_printed_for_another_is_remarked_on(tmp_path):
    assert CODES[1] in mark_text(tmp_path, NAMED, "student,variant,1,2\nBo,1,A,1").results[0].remark


def test_a_mistyped_variant_number_is_remarked_on(tmp_path):
    header = ",".join(map(str, range(1, 11)))
    text = f"student,variant,{header}\nAnn,1{',C' * 10}\nBo,1{',B' * 10}"
    ann, bo = mark_text(tmp_path, exam_of(*[sample()] * 10), text).results
    assert "fit variant 2" in ann.remark
    assert not bo.remark


def test_an_open_question_without_points_is_remarked_on(tmp_path):
    marked = mark_text(tmp_path, exam_of(sample(), sample("card")), "student,variant,1,2\nAnn,1,A,\nBo,1,A,0")
    assert [result.remark for result in marked.results] == ["no points entered for open question 2", ""]
