import datetime
import io

import pytest
from openpyxl import Workbook

from quizgen.errors import QuizgenError
from quizgen.formats.readers.spreadsheet.template import template_bytes
from quizgen.questions.model import Kind
from quizgen.sheets import write_xlsx
from tests.formats.reading import keys, only, read


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_the_template_has_a_sound_example_of_each_kind(suffix):
    reading = read(template_bytes(suffix), f"template{suffix}")
    assert [question.kind for question in reading.questions] == list(Kind)
    assert not reading.skipped
    assert not reading.notes
    assert reading.questions[4].grade("decision stump").outcome == "right"


@pytest.mark.parametrize(
    "table",
    [
        "Question,A,B,C,Answer\nWhich?,x,y,z,b",
        "Week 1;;\n\nFRAGE;Antwort 1;Antwort 2;Richtig\nWhich?;x;y;2",
        "question\toption_a\toption_b\tcorrect_answer\nWhich?\tx\ty\ty",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWhich?,y,x,z",
        "answer,choice D,choice B,choice A,question\nD,y,z,x,Which?",
        'question\tA\tB\tanswer\n"Which?"\tx\ty\tB',
        "question,options,answer\nWhich?,x | y | z,y",
        "Question Text,Question Type,Option 1,Option 2,Correct Answer\nWhich?,Multiple Choice,x,y,2",
    ],
)
def test_home_made_layouts(table):
    assert keys(read(table, "sheet.csv")) == [("single", "Which?", "y")]


def test_kahoot_numbers_are_positions_even_among_numbers():
    header = ["Question - max 120 characters", "Answer 1 - max 75", "Answer 2 - max 75", "Answer 3 - max 75"]
    rows = [
        [None, "Quiz template"],
        [],
        [None, *header, "Time limit (sec)", "Correct answer(s) - choose one"],
    ]
    rows += [
        [1, "Half of 4?", 2, 1, 3, 20, 1],
        [2, "Odd?", 1, 2, 3, 20, 1.3],
        [3, None, None, None, None, 20],
    ]
    reading = read(write_xlsx(rows), "kahoot.xlsx")
    assert keys(reading) == [("single", "Half of 4?", "2"), ("multi", "Odd?", ["1", "3"])]
    assert not reading.skipped


def test_the_column_tells_whether_a_number_is_a_position_or_a_text():
    table = "question,option 1,option 2,answer\nHalf of 4?,2,1,2\n"
    assert "could be a choice's number or its text" in read(table).skipped[0].reason
    assert keys(read(table + "Twice 4?,8,6,8"))[0][2] == "2"
    assert keys(read(table + "Twice 4?,8,6,1"))[0][2] == "1"
    assert keys(read(table + "Twice 4?,8,6,choice A"))[0][2] == "8"


def test_a_mistyped_key_a_stray_comma_and_a_date_are_skipped():
    reading = read("question,A,B,answer\nOne?,x,y,w\nTwo, really?,x,y,A\nThree?,x,y,A\n")
    assert [skipped.where for skipped in reading.skipped] == ["row 2", "row 3"]
    workbook, out = Workbook(), io.BytesIO()
    workbook.active.append(["question", "answer"])
    workbook.active.append(["Gini?", datetime.date(2025, 3, 8)])
    workbook.save(out)
    assert "column B" in read(out.getvalue(), "a.xlsx").skipped[0].reason


def test_a_semicolon_file_has_decimal_commas():
    assert only("kind;question;answer\nnumeric;How much?;1,250").answer == "1.250"


def test_cards_saved_by_a_spreadsheet_lose_its_quotes():
    assert keys(read('cafe\u0301\t"an\xa0end, or\ntip"\nroot\tthe top'))[0] == (
        "card",
        "café",
        "an end, or\ntip",
    )


def test_without_a_header_only_two_columns_are_read():
    assert keys(read('leaf,"an end, or tip"\nroot,the top', "a.csv"))[0] == ("card", "leaf", "an end, or tip")
    with pytest.raises(QuizgenError, match="needs a header"):
        read("Which?,x,y,1\nWhat?,x,y,2", "a.csv")
