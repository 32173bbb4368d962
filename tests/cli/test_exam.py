import csv
import io
import re
import shutil
import statistics
import subprocess
import sys

import pytest

from quizgen.bank.saving import save_questions
from quizgen.cli.printing import progress_bar
from quizgen.exams.exam_file import load_exam
from quizgen.sheets import read_sheets
from tests.exams.pages import pages_of, reader_of, text_of
from tests.samples import ENTRIES, sample

OWN = ("--bank", "bank", "--no-builtin")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_questions(tmp_path / "bank", "own", list(map(sample, ENTRIES)))
    return tmp_path


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_no_options_make_a_numbered_exam(cli, here):
    (here / "exam-07").mkdir()
    assert "exam-08" in cli("exam").stdout
    assert {path.name for path in (here / "exam-08").iterdir()} == {
        *("paper-01.pdf", "solutions-01.pdf", "print.pdf", "key.pdf", "key.csv", "exam.json", "responses.csv")
    }
    assert len(rows_of(here / "exam-08" / "key.csv")) == 20


def test_each_key_matches_its_own_paper(cli, here):
    questions = [
        sample(id=f"q{n}", prompt=f"Ask{n}x", choices=[{"right": "Yes"}, {"wrong": "No"}, {"wrong": "Half"}])
        for n in range(20)
    ]
    save_questions(here / "twenty", "own", questions)
    cli("exam", "--bank", "twenty", "--no-builtin", "--variants", 2, "--out", "out")
    key = rows_of(here / "out" / "key.csv")
    assert list(key[0]) == ["variant", "number", "id", "answer"]
    printed = [
        {"variant": str(variant), "number": number, "id": f"q{n}", "answer": letter}
        for variant in (1, 2)
        for number, n, letter in re.findall(
            r"(\d+)\. ?\[1\] ?Ask(\d+)x.*?\((\w)\) ?Yes", text_of(here / "out" / f"paper-0{variant}.pdf")
        )
    ]
    assert len(printed) == 40
    assert printed == key


def test_the_key_runs_no_formula_and_keeps_negative_numbers(cli, here):
    save_questions(here / "odd", "own", [sample("numeric", answer="-0.5"), sample("short", answer=["=1+1"])])
    cli("exam", "--bank", "odd", "--only", "numeric", "--only", "short", "--out", "out")
    assert [row["answer"] for row in rows_of(here / "out" / "key.csv")] == ["-0.5", "'=1+1"]


def test_a_roster_gives_named_papers_a_duplex_file_and_a_responses_sheet(cli, here):
    (here / "class.csv").write_text("name,id\nAsh,1\n=Elm,2\n")
    cli("exam", *OWN, "--roster", "class.csv", "--variants", 3, "--answer-sheet", "--out", "out")
    out, exam = here / "out", load_exam("out")
    papers = [pages_of(out / f"paper-0{number}.pdf") for number in (1, 2, 3)]
    assert all("Ash" in page for page in papers[0])
    assert [len(pages) for pages in papers] == [3, 3, 3]
    assert pages_of(out / "print.pdf") == [page for pages in papers for page in [*pages, ""]]
    for name in ("responses.csv", "responses.xlsx"):
        assert [row.cells for row in read_sheets((out / name).read_bytes(), name)[0].rows] == [
            ("student", "variant", *"1234567"),
            ("Ash (1)", exam.variants[0].code),
            ("=Elm (2)", exam.variants[1].code),
        ]


def test_a_long_run_writes_every_variant(cli, here, monkeypatch):
    monkeypatch.setattr("quizgen.exams.folder._BACKLOG", 2)
    monkeypatch.setattr("quizgen.exams.folder._FITS_AT_ONCE", 3)
    cli("exam", "--only", "spline-df", "--variants", 12, "--out", "out")
    codes = [variant.code for variant in load_exam("out").variants]
    assert re.findall(r"Form (\w+) Page", text_of(here / "out" / "print.pdf")) == codes
    assert all(code in text_of(here / "out" / f"solutions-{n:02}.pdf") for n, code in enumerate(codes, 1))


def test_an_earlier_exam_is_never_replaced(cli, here):
    cli("exam", *OWN, "--out", "out")
    before = {path: path.read_bytes() for path in (here / "out").iterdir()}
    for again in (cli("exam", *OWN, "--out", "out"), cli("reprint", "out", "--out", "out")):
        assert again.exit_code == 1
        assert "already holds an exam" in again.stderr
    assert {path: path.read_bytes() for path in (here / "out").iterdir()} == before


def test_a_reprint_needs_only_the_record_and_is_exact(cli, here):
    cli("template", "mine.j2")
    (here / "mine.j2").write_text(
        (here / "mine.j2").read_text("utf-8").replace("Student ID", "Seat"), "utf-8"
    )
    cli("exam", *OWN, "--variants", 2, "--template", "mine.j2", "--paper", "Letter", "--out", "out")
    assert "Seat" in text_of(here / "out" / "paper-01.pdf")
    assert (here / "out" / "template.typ.j2").read_bytes() == (here / "mine.j2").read_bytes()
    shutil.rmtree(here / "bank")
    (here / "mine.j2").unlink()
    (here / "kept").mkdir()
    shutil.copy(here / "out" / "exam.json", here / "kept")
    cli("reprint", "kept")
    for name in ("paper-02.pdf", "solutions-01.pdf", "key.pdf", "key.csv"):
        assert (here / "kept" / "reprint-01" / name).read_bytes() == (here / "out" / name).read_bytes()


def test_one_variant_is_reprinted_in_large_print(cli, here):
    cli("exam", *OWN, "--variants", 3, "--out", "out")
    code = load_exam("out").variants[1].code
    cli("reprint", "out", "--variant", code.lower(), "--large-print", "--out", "large")
    [paper] = (here / "large").glob("paper-*")
    assert code in text_of(paper)
    sizes = []
    reader_of(paper).pages[0].extract_text(
        visitor_text=lambda text, *state: sizes.extend([state[-1]] * len(text))
    )
    assert statistics.mode(sizes) >= 17


def test_a_course_can_be_narrowed_and_shortened(cli):
    cli("exam", "--blueprint", "ensembles", "--topic", "bagging", "--questions", 3, "--out", "out")
    assert [item.question.topic for item in load_exam("out").variants[0].items] == ["bagging"] * 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--questions", 9), "needs 9 questions, but the bank has 7: 2 short"),
        (("--only", "singel"), "did you mean single"),
        (("--blueprint", "absent.yaml"), "Cannot read absent.yaml"),
        (("--blueprint", "prediction", "--only", "single"), "cannot go with"),
        (("--template", "faulty.j2"), "faulty.j2:2: Typesetting failed"),
        (("--out", "faulty.j2"), "is a file"),
    ],
)
def test_a_failure_says_why_and_writes_nothing(cli, here, options, message):
    (here / "faulty.j2").write_text("Text\n#nosuch()")
    result = cli("exam", *OWN, *options)
    assert result.exit_code == 1
    assert message in result.stderr
    assert sorted(path.name for path in here.iterdir()) == ["bank", "faulty.j2"]


def test_copying_out_never_overwrites(cli, here):
    assert cli("template", "--blueprint").exit_code == 0
    assert "sections:" in (here / "blueprint.yaml").read_text()
    assert "already exists" in cli("template", "blueprint.yaml").stderr


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    with progress_bar() as progress:
        progress(30, 60)
    assert "50%" in terminal.getvalue()


TERMINATED_AT_THE_LAST_FILE = """
import signal, sys
from quizgen.cli.main import main
def hook(event, names):
    if event == "os.link" and "print.pdf" in str(names):
        signal.raise_signal(signal.SIGTERM)
sys.addaudithook(hook)
main()
"""


def test_an_exam_that_is_terminated_while_it_fills_a_folder_leaves_it_empty(tmp_path):
    options = ["exam", "--only", "spline-df", "--questions", "1", "--out", str(tmp_path / "out")]
    (tmp_path / "out").mkdir()
    assert subprocess.run([sys.executable, "-c", TERMINATED_AT_THE_LAST_FILE, *options]).returncode == 143
    assert not list((tmp_path / "out").iterdir())


def test_check_names_a_character_that_would_stop_the_printing_and_passes(cli, here):
    save_questions(here / "bank", "rare", [sample(id="rare", prompt="Is \U00011f00 it?")])
    result = cli("check", *OWN)
    assert result.exit_code == 0
    assert re.search(r"rare\.yaml:\d+: Question rare cannot be printed here.*U\+11F00", result.stdout)
