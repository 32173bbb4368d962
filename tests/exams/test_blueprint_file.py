import re
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.blueprint_file import EXAMPLE, read_blueprint
from quizgen.exams.drawing import make_exam
from tests.samples import bank_of, png, sample


@pytest.fixture
def read(tmp_path):
    def from_text(text):
        (tmp_path / "b.yaml").write_text(text, encoding="utf-8")
        return read_blueprint(tmp_path / "b.yaml")

    return from_text


def test_the_example_can_be_filled(bank):
    exam = make_exam(read_blueprint(EXAMPLE), bank, seed=1)
    concepts, several, calculations = exam.variants[0].sections
    assert not any(item.question.generated for item in concepts.items)
    assert [(item.question.kind, item.partial_credit) for item in several.items] == [("multi", True)] * 2
    assert [item.question.kind for item in calculations.items] == ["numeric"] * 3
    assert (exam.variants[0].points, exam.cover.minutes) == (21, 60)


def test_the_documented_blueprint_can_be_filled(bank, read):
    page = (Path(__file__).parents[2] / "docs" / "instructors.md").read_text(encoding="utf-8")
    source = next(
        block for block in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL) if "sections:" in block
    )
    assert len(make_exam(read(source), bank, seed=1).variants[0].items) == 12


def test_a_file_may_use_reserved_questions(read):
    exam = make_exam(read("sections: [{count: 1, points: 0.5}]"), bank_of(sample(reserved="true")))
    assert exam.variants[0].points == Fraction(1, 2)


def test_filters_may_be_plural_lists_or_comma_separated(read):
    one = read("sections: [{count: 1, topics: [a, b], kinds: [True/False], difficulty: Easy}]")
    other = read("sections: [{count: 1, topic: 'a, b', kind: truefalse, difficulties: [easy]}]")
    assert one == other


@pytest.mark.parametrize("typed", ["90", "90 minutes", "90min", "1 h 30 min", "1.5 hours", "1:30", "1,5 h"])
def test_durations(read, typed):
    assert read(f"duration: {typed}\nsections: [{{count: 1}}]").cover.minutes == 90


def test_all_faults_are_told_with_their_lines(read):
    text = """titel: Midterm
duration: soon
paper: a3
formula_sheet: $\\nosuch{x}$
instructions: "![logo](../outside.png)"
sections:
  - count: many
    points: -1
    kind: essay
  - topic: trees
"""
    with pytest.raises(QuizgenError) as caught:
        read(text)
    faults = dict(re.findall(r"b\.yaml:(\d+): (.*)", str(caught.value)))
    expected = ["did you mean title", "soon", "a3", "nosuch", "outside", None, "many", "-1", "essay", "count"]
    assert len(faults) == 9
    assert all(word in faults[str(line)] for line, word in enumerate(expected, 1) if word)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has 'sections:'"),
        ("title: x", "'sections' is missing"),
        ("format: 2\nsections: [{count: 1}]", "upgrade"),
        ("formula_sheet: formulas.pdf\nsections: [{count: 1}]", "write the text itself"),
    ],
)
def test_what_is_no_blueprint_is_refused(read, text, message):
    with pytest.raises(QuizgenError, match=message):
        read(text)


def test_an_unknown_name_has_its_line_and_a_suggestion(bank, read):
    with pytest.raises(QuizgenError, match=r"b\.yaml:3: .*did you mean bagging"):
        make_exam(read("sections:\n- count: 1\n- {count: 1, topic: baging}"), bank)
    with pytest.raises(QuizgenError, match="did you mean ensembles"):
        read_blueprint("ensemble")


def test_a_formula_sheet_brings_its_images(read, tmp_path):
    (tmp_path / "curve.png").write_bytes(png())
    cover = read("formula_sheet: '![a curve](curve.png)'\nsections: [{count: 1}]").cover
    assert [image.data for image in cover.images if image.name in cover.formula_sheet] == [png()]


def test_one_topic_needs_no_list():
    assert practice_blueprint(topics="trees") == practice_blueprint(topics=["trees"])
