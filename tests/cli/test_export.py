import json

import pytest

from quizgen.formats.writers import writers
from tests.formats.reading import read

OWN = """
topic: mine
questions:
  - {id: open, kind: short, prompt: Bagging without replacement is ____., answer: [pasting]}
  - {id: kept-back, kind: numeric, prompt: The exam question, answer: 42, reserved: true}
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "mine.yaml").write_text(OWN)
    return "--bank", tmp_path / "bank", "--no-builtin"


def questions_in(path):
    return read(path.read_bytes(), path.name).questions


@pytest.mark.parametrize("format", writers())
def test_reserved_questions_go_out_only_when_asked_for(cli, tmp_path, own, format):
    out = tmp_path / f"out{writers()[format].SUFFIX}"
    result = cli("export", "--out", out, *own)
    assert f"Wrote 1 question to {out} as {writers()[format].TITLE}" in result.stdout
    assert "Left out 1 reserved question" in result.stdout
    assert [question.answer for question in questions_in(out)] == ["pasting"]
    result = cli("export", "--format", format, "--out", out, *own, "--reserved")
    assert "kept-back: it is reserved" in result.stdout
    assert [question.answer for question in questions_in(out)] == ["pasting", "42"]


def test_the_seed_is_fresh_unless_given_and_then_repeats_the_file(cli, tmp_path):
    def export(*options):
        result = cli(
            "export", "--out", tmp_path / "a.xml", "--only", "split-gini", "--variants", 3, "--json", *options
        )
        return json.loads(result.stdout), (tmp_path / "a.xml").read_bytes()

    report, data = export()
    assert (report["exported"], report["format"]) == (3, "moodle")
    assert export()[1] != data
    assert export("--seed", report["seed"])[1] == data


def test_course_topic_and_kind_narrow_the_export(cli, tmp_path):
    def count(*options):
        result = cli(
            "export", "--out", tmp_path / "a.csv", "--variants", 1, "--kind", "truefalse", "--json", *options
        )
        return json.loads(result.stdout)["exported"]

    assert count() > count("--course", "ensembles") > count("--topic", "bagging") > 0
    assert {(q.topic, q.kind) for q in questions_in(tmp_path / "a.csv")} == {("bagging", "truefalse")}


def test_kind_single_asks_a_generator_with_choices(cli, tmp_path):
    cli("export", "--out", tmp_path / "a.zip", "--only", "split-gini", "--variants", 2, "--kind", "single")
    assert [question.kind for question in questions_in(tmp_path / "a.zip")] == ["single", "single"]


def test_a_suffix_that_does_not_fit_the_format_is_pointed_out(cli, tmp_path, own):
    assert "should end in .zip" in cli("export", "--format", "qti", "--out", tmp_path / "a.xml", *own).stdout


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("out.txt", [], "does not tell the format"),
        ("out.xml", ["--format", "gift"], "no export format 'gift'"),
        ("out.xml", ["--topic", "yours"], "no topic 'yours'"),
        ("out.xml", ["--only", "kept-back"], "--reserved"),
        ("out.xml", ["--only", "open", "--kind", "card"], "'open' is not of the"),
        ("out.xml", ["--kind", "card"], "no questions to export"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_the_file_alone(cli, tmp_path, own, name, options, cause):
    (tmp_path / name).write_text("earlier")
    result = cli("export", "--out", tmp_path / name, *own, *options)
    assert (result.exit_code, (tmp_path / name).read_text()) == (1, "earlier")
    assert cause in result.stderr
