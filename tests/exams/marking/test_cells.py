import pytest

from quizgen.exams.marking.cells import mark_cell
from quizgen.exams.marking.marks import UNAMENDED, Amendment
from tests.exams.marking.exams import variant_of
from tests.samples import sample

NUMBER = sample("numeric")


def marked(question, cell, amendment=UNAMENDED, is_date=False):
    item = variant_of(question, points=2).items[0]
    return mark_cell(item, cell, amendment, is_date=is_date, decimal_comma=False)


@pytest.mark.parametrize("kind", ["numeric", "short", "card"])
@pytest.mark.parametrize(
    "cell",
    [
        *(
            "03-Aug",
            "8-Mar",
            "Mar-08",
            "03. Aug",
            "08. Mrz",
            "Aug 3, 2027",
            "8/3/2027",
            "3/8/27",
            "03.08.2027",
        ),
        *("2027-03-08", "2027/3/8", "3-8-2027", "03/08", "03.08.", "3/8/2027 0:00"),
    ],
)
def test_a_date_is_never_arithmetic_or_a_wrong_answer(kind, cell):
    assert "date" in marked(sample(kind), cell).unreadable


def test_a_date_shown_as_days():
    assert "date" in marked(NUMBER, "46454").unreadable
    assert marked(sample("numeric", answer="46454"), "46454").points == 2
    assert not marked(sample("numeric", answer="46000"), "46454").unreadable


@pytest.mark.parametrize("cell", ["#NAME?", "#DIV/0!", "#WERT!", "####", "#N/A"])
def test_a_spreadsheet_error_is_no_wrong_answer(cell):
    assert "error" in marked(sample("short"), cell).unreadable


@pytest.mark.parametrize(
    ("question", "cell", "points"),
    [
        *((NUMBER, cell, 2) for cell in ("3/8", "37.5%", "37,50 %", "'3/8", '="3/8"', "1-5/8", "3.75E-01")),
        (NUMBER, "1/8/3", 0),
        (NUMBER, "0.5 pt", 0.5),
        (sample(), "0 pt", 0),
        (sample("numeric", answer="0.3", tolerance="0.1"), "0.4000000000000001", 2),
        (sample("numeric", answer="3"), "2.9999999999999996", 2),
        (sample("numeric", answer="3"), "2.9999", 0),
        (sample("numeric", answer="37.5%"), "37.5%", 2),
        *((sample("truefalse"), cell, 2) for cell in ("FALSE", "FALSCH", "FAUX", "0", "0.0", "b", "F")),
        *((sample("truefalse"), cell, 0) for cell in ("TRUE", "WAHR", "VERDADERO", "1")),
        (sample("short", answer=["10"]), "10.0", 2),
        (sample("short", answer=["2027-03-08"]), "2027-03-08", 2),
        (sample("short", answer=["3 points"]), "3 points", 2),
        (sample("card"), "2.0000000000000004", 2),
    ],
)
def test_what_a_cell_is_worth(question, cell, points):
    mark = marked(question, cell)
    assert (mark.unreadable, mark.points) == ("", points)


def test_a_question_that_no_longer_counts_need_not_be_readable():
    mark = marked(sample(), "none of these", Amendment(credited=True))
    assert (mark.unreadable, mark.points) == ("", 2)
