"""Commands that are killed, run twice at once, or given a damaged exam."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from quizgen import files

QUESTIONS = "".join(f"- {{kind: single, prompt: Q{n}, choices: [p, q], answer: A}}\n" for n in range(3))
EXAM = ("exam", "--bank", "bank", "--no-builtin", "--questions", "3", "--variants", "2", "--out", "exam")
MARK = ("mark", "exam", "answers.csv", "--scores-only")
KILLED_AT_FIRST_RENAME = """
import os, sys
from quizgen.cli.main import main
sys.dont_write_bytecode = True
sys.addaudithook(lambda event, _: event == "os.rename" and os._exit(9))
main()
"""


@pytest.fixture(autouse=True)
def _class_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bank").mkdir()
    Path("bank/mine.yaml").write_text(QUESTIONS)
    Path("answers.csv").write_text("student,variant,1,2,3\nfirst,1,A,B,A\nsecond,2,A,A,A\n")


def killed(*args):
    assert subprocess.run([sys.executable, "-c", KILLED_AT_FIRST_RENAME, *args]).returncode == 9


def test_a_killed_add_leaves_the_bank_as_it_was(cli):
    add = ("add", "--bank", "bank", "--no-builtin", "--topic", "mine", "--kind", "card")
    killed(*add, "--prompt", "Why?", "--answer", "Because")
    assert Path("bank/mine.yaml").read_text() == QUESTIONS
    assert cli(*add, "--prompt", "Why?", "--answer", "Because").exit_code == 0


def test_an_exam_killed_while_it_fills_a_folder_can_be_reprinted(cli):
    Path("exam").mkdir()
    killed(*EXAM)
    assert cli("reprint", "exam").exit_code == 0


def test_marking_waits_for_another_run_and_changes_nothing_meanwhile(cli, monkeypatch):
    cli(*EXAM)
    monkeypatch.setattr(files, "LOCK_SECONDS", 0)
    hold = "from quizgen.files import *\nwith locked(Path('exam')): input('held\\n')"
    with subprocess.Popen(
        [sys.executable, "-c", hold], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        refused = cli(*MARK, "--drop", "1")
        other.communicate(b"\n")
    assert "Another quizgen command" in refused.stderr
    assert not Path("exam/corrections.yaml").exists()
    assert cli(*MARK, "--drop", "1").exit_code == 0
    assert Path("exam/scores.csv").read_bytes().startswith(b"student,score,out_of,")


@pytest.mark.parametrize(
    "damage",
    [
        lambda items: items.pop(),
        lambda items: items[0].update(slot=9),
        lambda items: items[0].update(number=2),
        lambda items: items[0]["question"].update(key=["gone"]),
        lambda items: items[0]["question"].update(kind="numeric"),
        lambda items: items[0]["question"]["choices"].append({"id": "new", "text": "r"}),
        lambda items: items[0].update(points="9" * 400),
    ],
)
def test_an_exam_that_is_still_json_but_damaged_marks_nobody(cli, damage):
    cli(*EXAM)
    stored = json.loads(Path("exam/exam.json").read_text())
    damage(stored["exam"]["variants"][1]["sections"][0]["items"])
    Path("exam/exam.json").write_text(json.dumps(stored))
    result = cli(*MARK)
    assert result.exit_code == 1
    assert "exam.json: The stored data is damaged" in result.stderr
    assert not Path("exam/scores.csv").exists()


def test_a_sheet_named_in_place_of_the_exam_is_not_called_damaged(cli):
    assert "answers.csv is not an exam. First name the folder" in cli("mark", "answers.csv").stderr


def test_a_reprint_says_that_it_leaves_out_the_corrections(cli):
    cli(*EXAM)
    assert "corrections" not in cli("reprint", "exam").stdout
    assert "out of 1 " in cli(*MARK, "--drop", "1, 3").stdout
    assert "corrections.yaml" in cli("reprint", "exam").stdout


def test_a_quiz_with_no_standard_input_just_ends():
    script = "import sys; sys.stdin = None; from quizgen.cli.main import main; main()"
    practice = [sys.executable, "-c", script, "practice", "--bank", "bank", "--no-builtin"]
    assert b"No questions answered" in subprocess.run(practice, capture_output=True, check=True).stdout


def test_an_error_of_the_system_is_a_message(cli):
    result = cli("list", "--bank", "x" * 300)
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: ")


def test_adding_to_a_file_asks_for_a_folder(cli):
    result = cli("add", "--bank", "bank/mine.yaml", "--kind", "card", "--prompt", "Why?", "--answer", "So")
    assert "Name a folder" in result.stderr


def test_topics_lists_a_topic_that_is_all_reserved(cli):
    Path("bank/final.yaml").write_text("- {kind: card, prompt: Why, answer: So, reserved: true}")
    assert "final" in cli("topics", "--bank", "bank", "--no-builtin").stdout


def test_scores_never_show_a_correction_that_was_not_kept(cli):
    cli(*EXAM)
    killed(*MARK, "--drop", "1")
    assert not Path("exam/scores.csv").exists()
    (draft,) = [path for path in Path("exam").glob(".quizgen-*.part") if path.is_file()]
    assert "drop: true" in draft.read_text()


def test_a_database_damaged_past_its_header_is_a_message(cli, home):
    practice = ("practice", "--bank", "bank", "--no-builtin")
    cli(*practice, input="A\n")
    with closing(sqlite3.connect(home / "quizgen.db")) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'quizzes'").fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with (home / "quizgen.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"x" * size)
    assert "quizgen.db: database disk image is malformed" in cli(*practice, input="A\n").stderr
