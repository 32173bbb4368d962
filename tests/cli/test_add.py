import json

import pytest

from quizgen import load_bank
from tests.questions.examples import PNG

SINGLE = ["--kind", "single", "--prompt", "Which is $x^2$ at 3?", "--choice", "6", "--choice", "9"]


def added(folder):
    return [entry.question for entry in load_bank(folder, builtin=False).written]


@pytest.mark.parametrize(
    ("flags", "answer"),
    [
        ([*SINGLE, "--answer", "b", "--why", "That doubles."], "9"),
        ([*SINGLE, "--answer", "9"], "9"),
        (["--kind", "multi", *SINGLE[2:], "--choice", "3²", "--answer", "B, C"], ["9", "3²"]),
        (["--kind", "truefalse", "--prompt", "So?", "--answer", "no"], "False"),
        (["--kind", "numeric", "--prompt", "How much?", "--answer", "-0.5", "--tolerance", "1%"], "-0.5"),
        (["--kind", "short", "--prompt", "It is ____.", "--answer", "No", "--answer", "Off"], "No"),
        (["--kind", "order", "--prompt", "Sort.", "--answer", "one", "--answer", "two"], ["one", "two"]),
        (["--kind", "card", "--prompt", "Why?", "--answer", "Because:\n\n- so"], "Because:\n\n- so"),
    ],
)
def test_flags_add_each_kind(cli, home, flags, answer):
    result = cli("add", *flags, "--json")
    (question,) = added(home / "questions")
    assert question.answer == answer
    assert json.loads(result.stdout)["id"] == question.id
    assert question.id in cli("list", "--no-builtin").stdout


def test_prompts_keep_what_was_typed_when_a_fault_is_corrected(cli, home):
    first = ["single", r"Find $\nosuch$.", "6", "9", "", "B", "That doubles.", "Square it.", "Powers"]
    second = ["Find $3^2$.", *[""] * 7, "y"]
    result = cli("add", input="\n".join([*first, *second]) + "\n")
    (question,) = added(home / "questions")
    assert r"\nosuch" in result.stderr
    assert "Key: B" in result.stdout
    assert (question.answer, question.choices[0].why, question.topic) == ("9", "That doubles.", "powers")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (SINGLE, "no choice is marked"),
        ([*SINGLE, "--answer", "C"], "letter from A to B"),
        ([*SINGLE[:4], "--choice", "B", "--choice", "A", "--answer", "A"], "a letter or a choice's text"),
        (["--prompt", "What?", "--answer", "1"], "--kind"),
        (["--kind", "card", "--prompt", r"$\nosuch$", "--answer", "1"], r"\nosuch"),
        ([*SINGLE, "--answer", "B", "--id", "confusion-metrics"], "is taken"),
    ],
)
def test_a_faulty_question_writes_nothing(cli, home, flags, cause):
    result = cli("add", *flags)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not list(home.rglob("*.yaml"))


def test_duplicates_are_refused_and_near_ones_noted(cli, tmp_path):
    folder = ["--bank", tmp_path / "new"]
    assert cli("add", *SINGLE, "--answer", "B", *folder).exit_code == 0
    again = cli("add", *SINGLE, "--answer", "A", *folder)
    assert again.exit_code == 1
    assert "duplicate" in again.stderr
    assert "another key" in again.stderr
    assert "much like" in cli("add", *SINGLE, "--choice", "27", "--answer", "B", *folder).stderr
    assert len(added(tmp_path / "new")) == 2


def test_an_image_is_copied_into_the_bank(cli, home, tmp_path):
    (image := tmp_path / "plot.png").write_bytes(PNG)
    cli("add", "--kind", "card", "--prompt", f"![A plot]({image})", "--answer", "x")
    image.unlink()
    assert added(home / "questions")[0].images[0].data == PNG


def test_a_dry_run_only_previews(cli, home):
    assert "x²" in cli("add", *SINGLE, "--answer", "B", "--dry-run").stdout
    assert not list(home.iterdir())
