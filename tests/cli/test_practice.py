import itertools
import os
import pty
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from quizgen.bank.saving import save_questions
from quizgen.cli import keyboard, terminal_quiz
from tests.samples import sample


@pytest.fixture
def practice(cli, home):
    def run(questions, typed, *options):
        save_questions(home / "questions", "mine", questions)
        result = cli("practice", "--no-builtin", *options, input=typed)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("single", "a"),
        ("multi", "a b"),
        ("truefalse", "false"),
        ("numeric", "3/8"),
        ("short", "Pasting"),
        ("card", "\ny"),
    ],
)
def test_each_kind_can_be_answered(practice, kind, typed):
    shown = practice([sample(kind, shuffle="false")], typed + "\n")
    assert "Worked solution." in shown
    assert "Score: 1/1" in shown


def test_an_order_is_typed_as_letters_and_a_seed_repeats_the_quiz(practice, cli):
    key = re.search(r"Answer: (\w, \w, \w)", practice([sample("order")], "skip\n", "--seed", 3))[1]
    assert "Score: 1/1" in cli("practice", "--no-builtin", "--seed", 3, input=key).stdout


def test_an_unreadable_answer_is_explained_and_asked_again(practice):
    shown = practice([sample("numeric")], b"abc\n\xff\n0.375\n")
    assert "not a number" in shown
    assert "Score: 1/1" in shown


def test_a_late_answer_does_not_count(practice, monkeypatch):
    monkeypatch.setattr(terminal_quiz, "time", SimpleNamespace(time=itertools.count(100, 6).__next__))
    shown = practice([sample("numeric")], "0.375\n", "--seconds", 5)
    assert "Time is up" in shown
    assert "Score: 0/1" in shown


@pytest.mark.parametrize("ending", ["", "stop\nskip\n"])
def test_ending_early_gives_a_summary(practice, ending):
    assert "Score: 0/1" in practice([sample(), sample("short")], "skip\n" + ending)


def test_ctrl_c_gives_a_summary(practice, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(terminal_quiz, "read_line", interrupt)
    assert "No questions answered" in practice([sample()], "")


def test_a_command_word_that_is_the_key_is_an_answer(practice):
    assert "Score: 1/1" in practice([sample("short", answer=["skip"])], "skip\n")


def test_a_figure_can_be_opened(practice, monkeypatch):
    question, opened = sample("numeric", prompt=r"Find $\alpha^2$. ![a plot](red)"), []
    monkeypatch.setattr("typer.launch", lambda path: opened.append(Path(path).read_bytes()))
    assert "α²" in practice([question], "open\n")
    assert opened == [question.images[0].data]


def test_an_unknown_topic_is_named(cli):
    result = cli("practice", "--topic", "baging")
    assert result.exit_code == 1
    assert "bagging" in result.stderr


def test_at_a_terminal_the_deadline_ends_the_wait_and_drops_half_an_answer(monkeypatch):
    keys, terminal = pty.openpty()
    with os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(keyboard, "is_interactive", lambda: True)
        os.write(keys, b"0.3")
        assert keyboard.read_line("> ", deadline=0) is None
        os.write(keys, b"B\n")
        assert keyboard.read_line("> ", deadline=2e9) == "B"
    os.close(keys)


def test_a_quiz_without_calculations_imports_nothing_heavy(cli):
    cli("practice", "--kind", "truefalse", input="")  # creates the tables
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", "practice", "--kind", "truefalse"]
    run = subprocess.run(command, input="true\n", capture_output=True, text=True, check=True)
    assert "Question 2 of" in run.stdout
    assert not re.findall(r"\| +(sklearn|sympy|alembic|matplotlib|discord)\b", run.stderr)
