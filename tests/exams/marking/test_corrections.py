from dataclasses import replace

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam
from quizgen.exams.marking.corrections import Action, Correction, amended
from quizgen.exams.marking.corrections_file import FILE_NAME, load_corrections
from quizgen.exams.marking.marks import mark_paper
from quizgen.questions.model import Kind
from quizgen.questions.rounding import unrounded
from tests.exams.marking.exams import exam_of, mark_text, scores_of
from tests.samples import sample

KEY, ACCEPT, DROP, CREDIT = Action
EXAM = exam_of(sample(), sample("numeric"))
# Each pair chose the same text: the key, then "with it", then "deepest".
SHEET = "student,variant,1,2\na1,1,A,\na2,2,,C\nb1,1,B,\nb2,2,,B\nc1,1,C,\nc2,2,,A\nblank,1,-,"


@pytest.mark.parametrize(
    ("corrections", "scores", "out_of"),
    [
        ([], "1100000", 2),
        ([("1", KEY, "C")], "0000110", 2),
        ([("2:2", KEY, "a")], "0000110", 2),
        ([("single", KEY, "The deepest ones")], "0000110", 2),
        ([("1", ACCEPT, "C")], "1100110", 2),
        ([("Q1", KEY, "B, C")], "0011110", 2),
        ([("1", KEY, "C"), ("1", KEY, "A")], "1100000", 2),
        ([("1", DROP)], "0000000", 1),
        ([("2:1", DROP)], "1100000", 1),
        ([("1", CREDIT)], "1111111", 2),
        ([("1", DROP), ("1", KEY, "C")], "0000110", 2),
    ],
)
def test_a_correction_reaches_variants_with_other_letters(tmp_path, corrections, scores, out_of):
    marked = mark_text(tmp_path, EXAM, SHEET, *(Correction(*each) for each in corrections))
    assert "".join(map(str, scores_of(marked).values())) == scores
    assert {paper.out_of for paper in marked.papers} == {out_of}


@pytest.mark.parametrize(
    ("question", "key", "right", "wrong"),
    [
        (sample("multi"), "A, C", "A C", "B C"),
        (sample("order"), "B A C", "B C A", "C B A"),
        (sample("truefalse"), "true", "A", "false"),
        (sample("short"), "subagging", "Subagging", "pasting"),
        (sample("numeric"), "0.4", "0.4004", "0.375"),
        (sample("numeric"), "40%", "0.4004", "0.401"),
        (sample("numeric"), "0.4 +- 0.01", "0.41", "0.42"),
        (sample("numeric"), "200 ± 1%", "202", "203"),
        (sample("numeric", answer="37.5%"), "40", "40%", "0.4"),
    ],
)
def test_a_new_key_of_each_kind_on_the_other_variant(question, key, right, wrong):
    exam = exam_of(question)
    amendments = amended(exam, {}, Correction("1", KEY, key))
    papers = [mark_paper(exam.variants[1], {1: typed}, amendments) for typed in (right, wrong)]
    assert [paper.score for paper in papers] == [1, 0]
    assert not papers[0].marks[0].item.question.explanation


@pytest.mark.parametrize(
    ("question", "correction", "cause"),
    [
        (sample(), ("2", DROP), "no question 2"),
        (sample(), ("5:1", DROP), "no variant"),
        (sample(), ("oob", DROP), "no question 'oob'"),
        (sample(), ("1", KEY, "F"), "from A to C"),
        (sample("numeric"), ("1", KEY, "B"), "not a number"),
        (sample("numeric", answer="3"), ("1", KEY, "2/3"), "how near"),
        (sample("short"), ("1", KEY, "B"), "no choices"),
        (sample("card"), ("1", ACCEPT, "x"), "open question"),
    ],
)
def test_corrections_that_make_no_sense(question, correction, cause):
    with pytest.raises(QuizgenError, match=cause):
        amended(exam_of(question), {}, Correction(*correction))


@pytest.fixture(scope="module")
def generated(bank):
    blueprint = practice_blueprint(only=["split-gini"], questions=1)
    section = blueprint.sections[0]
    section = replace(section, selection=replace(section.selection, kinds=(Kind.NUMERIC,)))
    return make_exam(replace(blueprint, sections=(section,)), bank, variants=3, seed=1)


def test_a_named_mistake_is_accepted_in_each_variants_own_numbers(generated):
    model = generated.variants[0].items[0].question.number.wrong[0]
    for answer in (unrounded(model.value), model.mistake.upper()):
        amendments = amended(generated, {}, Correction("1", ACCEPT, answer))
        for variant in generated.variants:
            for wrong in variant.items[0].question.number.wrong:
                paper = mark_paper(variant, {1: unrounded(wrong.value)}, amendments)
                assert paper.score == (wrong.mistake == model.mistake)


def test_a_bare_number_reaches_only_the_variant_named(generated):
    with pytest.raises(QuizgenError, match="its own numbers"):
        amended(generated, {}, Correction("1", KEY, "77"))
    amendments = amended(generated, {}, Correction("2:1", KEY, "77"))
    assert [mark_paper(each, {1: "77"}, amendments).score for each in generated.variants] == [0, 1, 0]


def test_the_file_keeps_its_comments_and_takes_a_correction_once(tmp_path):
    path, added = tmp_path / FILE_NAME, [Correction("1", KEY, "C"), Correction("2:2", ACCEPT, "B")]
    path.write_text("corrections:\n- question: 2  # misprinted\n  credit: yes\n  note: Sorry.")
    first = load_corrections(EXAM, tmp_path, added)
    path.write_bytes(first.unsaved)
    assert "# misprinted" in path.read_text()
    again = load_corrections(EXAM, tmp_path, added)
    assert (again.amendments, again.unsaved) == (first.amendments, None)
    assert again.amendments[2, 2].notes == ("Sorry.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("corrections:\n  - question: 1\n    kye: B", r"yaml:3: unknown field 'kye'"),
        ("corrections:\n  - question: 9\n    drop: true", r"yaml:2: There is no question 9"),
        ("corrections:\n  - question: 1\n    key:", r"yaml:3: 'key' is missing"),
        ("- question: 1", "start with"),
        ("format: 2", "Upgrade"),
        ("corrections: []", "Cannot add"),
    ],
)
def test_faults_in_the_file(tmp_path, text, cause):
    (tmp_path / FILE_NAME).write_text(text)
    with pytest.raises(QuizgenError, match=cause):
        load_corrections(EXAM, tmp_path, [Correction("1", DROP)])
