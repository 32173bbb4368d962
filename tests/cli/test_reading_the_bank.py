"""`list`, `show`, `topics` and `check`."""

import json
import os
import subprocess
import sys

import pytest

from tests.generators.test_checks import SOUND


def in_new_process(*args, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "quizgen", *args]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", check=True, env=os.environ | environment
    )


@pytest.mark.parametrize("command", ["--help", "list", "topics"])
def test_light_commands_import_no_heavy_library(command):
    imported = {line.rpartition("|")[2].strip() for line in in_new_process(command).stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"sklearn", "sympy", "numpy", "matplotlib", "discord", "sqlalchemy"}


def test_list_gives_each_entry(cli, bank):
    rows = {row["id"]: row for row in json.loads(cli("list", "--json").stdout)}
    assert rows.keys() == bank.entries.keys()
    generator, question = rows["node-gini"], bank.written[0].question
    assert generator["generator"]
    assert generator["prompt"] is generator["choices"] is generator["answer"] is None
    assert (rows[question.id]["prompt"], rows[question.id]["answer"]) == (question.prompt, question.answer)


def test_show_draws_successive_seeds_the_same_in_any_process(cli):
    args = ["show", "split-gini", "--seed", "7", "--count", "5", "--kind", "single", "--json"]
    rows = json.loads(cli(*args).stdout)
    assert rows == json.loads(in_new_process(*args, PYTHONHASHSEED="12").stdout)
    assert [row["seed"] for row in rows] == [7, 8, 9, 10, 11]
    for row in rows:
        assert row["answer"] in row["choices"]
        assert row["oracle"] == pytest.approx(row["value"])


def test_with_no_kind_named_a_generator_takes_a_number(cli, bank):
    for row in json.loads(cli("show", "split-gini", "--seed", 5, "--count", 6, "--json").stdout):
        question = bank.draw("split-gini", seed=row["seed"])
        assert (question.kind, question.prompt) == ("numeric", row["prompt"])
        assert question.grade(str(row["value"])).outcome == "right"


def test_a_mistyped_command_gets_a_suggestion(cli):
    result = cli("practise")
    assert result.exit_code == 2
    assert "did you mean practice?" in result.stderr


def test_the_help_cuts_no_summary_short(cli):
    assert "...\n" not in cli("--help").stdout.partition("Commands:")[2]


def test_show_code_runs_and_prints_the_key(cli, bank, capsys):
    exec(cli("show", "node-gini", "--seed", "3", "--code").stdout, {})
    assert bank.draw("node-gini", 3, "numeric").grade(capsys.readouterr().out).outcome == "right"


def test_an_unknown_id_fails_on_standard_error(cli):
    result = cli("show", "node-ginny", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "did you mean node-gini" in result.stderr


def test_topics_counts_everything_once(cli, bank):
    listed = json.loads(cli("topics", "--json").stdout)
    assert sum(topic["questions"] + topic["generators"] for topic in listed["topics"]) == len(bank)
    assert len(listed["courses"]) == 5
    assert "srm-trees" in cli("topics").stdout


def test_check_finds_faults_of_form_and_of_typesetting_in_one_run(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "- {kind: card, prompt: a}\n- {kind: card, prompt: $\\oops$, answer: x}\n"
    )
    result = cli("check", "--bank", tmp_path, "--no-builtin")
    assert result.exit_code == 1
    assert "mine.yaml:1: 'answer' is missing" in result.stderr
    assert "mine.yaml:2: " in result.stderr
    assert "\\oops" in result.stderr


def test_check_reports_cues_in_a_users_bank(cli, tmp_path):
    items = (f"- {{kind: truefalse, prompt: Claim {n}, answer: true}}\n" for n in range(12))
    (tmp_path / "mine.yaml").write_text("".join(items))
    assert "Cue in your questions: 100%" in cli("check", "--bank", tmp_path, "--bank-only").stdout


def test_check_holds_a_users_generator_to_the_same_checks(cli, home):
    (home / "generators").mkdir()
    (home / "generators" / "mean.py").write_text(SOUND.replace("p.a + p.b, 2)", "p.a + p.b, 3)"))
    result = cli("check", "--no-builtin", "--seeds", "10")
    assert result.exit_code == 1
    assert "mean: failed 'agrees with its fit'" in result.stderr


def test_your_question_wins_over_a_generator_of_its_id(cli, tmp_path):
    (tmp_path / "own.yaml").write_text("- {id: node-gini, kind: truefalse, prompt: Mine?, answer: true}")
    assert "Mine?" in cli("show", "node-gini", "--bank", tmp_path).stdout
    assert "Mine?" not in cli("show", "node-gini").stdout
