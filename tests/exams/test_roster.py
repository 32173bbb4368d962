import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.record import Student
from quizgen.exams.roster import read_roster
from quizgen.sheets import write_xlsx

CLASS = [Student("Zoë Ash", "007"), Student("Bo Elm", "012")]


@pytest.fixture
def read(tmp_path):
    def students(data):
        (tmp_path / "class").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_roster(tmp_path / "class").students

    return students


@pytest.mark.parametrize(
    "data",
    [
        "name,id\n---,---\nZoë Ash,007\nBo Elm,012\n",
        "Students\n\nStudent ID;Group;Full Name\r\n007;1;Zoë  Ash\r\n;;\r\n012;2;Bo Elm".encode("cp1252"),
        "Surname\tFirst name\tID number\tEmail address\nAsh\tZoë\t007\tz@x\nElm\tBo\t012\tb@x".encode(
            "utf-16"
        ),
        "Name,Surname,Student No.\nZoë,Ash,007\nBo,Elm,012\n",
        'Student,ID,SIS User ID\n  Points Possible,,\nZoë Ash,1,007\nBo Elm,2,012\n"Student, Test",3,\n',
        "Student,Name\n007,Zoë Ash\n012,Bo Elm\n",
        write_xlsx([["Class list"], [], ["Name", "ID"], ["Zoë Ash", "007"], ["Bo Elm", "012"]]),
    ],
    ids=["plain", "semicolons", "moodle", "surname", "canvas", "student-is-id", "workbook"],
)
def test_class_lists_as_people_save_them(read, data):
    assert read(data) == CLASS


@pytest.mark.parametrize("text", ["name\nAsh, Zoë\nElm, Bo\n", 'Name\n"Ash, Zoë"\n"Elm, Bo"\n'])
def test_one_column_keeps_its_commas(read, text):
    assert read(text) == [Student("Ash, Zoë"), Student("Elm, Bo")]


def test_namesakes_are_told_apart_by_id(read):
    assert [student.label for student in read("name,id\nBo,1\nBo,2\n")] == ["Bo (1)", "Bo (2)"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Zoë Ash,007\nBo Elm,012\n", "no header row"),
        ("", "no header row"),
        ("name,id\n", "no students"),
        ("name\nBo\nbo\n", "row 3: .* also in row 2"),
        ("name,id\nBo,1\nZoë,1\n", "row 3: the id 1 is also in row 2"),
        ("name,id\nAsh, Zoë,007\n", "row 2: more cells"),
        ("name,group\n,3\n", "row 2: there is neither"),
        ("name\n" + "x" * 300, "limit"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(read, text, message):
    with pytest.raises(QuizgenError, match=message):
        read(text)
