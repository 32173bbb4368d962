from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy import stats

from quizgen.exams.marking.analysis import analyse
from quizgen.exams.marking.corrections import Action, Correction
from quizgen.exams.marking.findings import doubt_findings
from quizgen.exams.marking.report import prepare_report
from quizgen.questions.model import WrongNumber
from tests.exams.marking.exams import exam_of, mark_text
from tests.exams.pages import text_of
from tests.samples import ENTRIES, sample

TWELVE = exam_of(*(sample(id=f"q{at}") for at in range(12)))


def knowledge(students, seed=1):
    rng = Random(seed)
    abilities = [rng.uniform(0.2, 1) for _ in range(students)]
    return np.array([[rng.random() < ability for _ in range(12)] for ability in abilities], dtype=int)


def sheet_of(known, true_answers="A" * 12):
    """Every other student sits variant 2, where questions and letters are reversed."""
    rows = ["student,variant," + ",".join(map(str, range(1, 13)))]
    for at, row in enumerate(known):
        letters = [true if knows else "B" for true, knows in zip(true_answers, row, strict=True)]
        letters = [{"A": "C", "C": "A"}.get(each, each) for each in letters[::-1]] if at % 2 else letters
        rows.append(f"s{at},{at % 2 + 1},{','.join(letters)}")
    return "\n".join(rows)


def test_questions_are_matched_across_variants(tmp_path):
    text = "student,variant,1,2\nAnn,1,A,9\nBo,2,9,C"
    analysis = analyse(mark_text(tmp_path, exam_of(sample(), sample("numeric")), text))
    assert [question.difficulty for question in analysis.questions] == [1, 0]
    assert [answer.text for answer in analysis.questions[0].answers] == ["A", "A"]


@pytest.mark.parametrize("left_out", [[], [Action.DROP], [Action.CREDIT]])
def test_the_figures_agree_with_scipy(tmp_path, left_out):
    known, corrections = knowledge(41), [Correction("1", action) for action in left_out]
    analysis = analyse(mark_text(tmp_path, TWELVE, sheet_of(known) + "\nAbsent", *corrections))
    counted = known[:, len(left_out) :]
    totals, k = counted.sum(axis=1), counted.shape[1]
    kuder_richardson = k / (k - 1) * (1 - (counted.mean(0) * (1 - counted.mean(0))).sum() / totals.var())
    assert analysis.reliability == pytest.approx(kuder_richardson)
    assert analysis.standard_error == pytest.approx(totals.std(ddof=1) * np.sqrt(1 - kuder_richardson))
    assert analysis.scores.mean == pytest.approx(totals.mean() + (Action.CREDIT in left_out))
    for question, column in zip(analysis.questions[len(left_out) :], counted.T, strict=True):
        assert question.difficulty == pytest.approx(column.mean())
        assert question.discrimination == pytest.approx(stats.pointbiserialr(column, totals - column)[0])
        assert question.mistakes == {"In-bag for out-of-bag": 41 - column.sum()}


def test_a_wrong_key_is_flagged_until_it_is_corrected(tmp_path):
    text = sheet_of(knowledge(40), "AAAACAAAAAAA")
    marked = mark_text(tmp_path, TWELVE, text)
    analysis = analyse(marked)
    assert [(number, remedy) for number, _, remedy in doubt_findings(analysis)] == [(5, "--key 5=C")]
    assert "mark again with --key 5=C" in text_of(prepare_report(marked, analysis)())
    assert not doubt_findings(analyse(mark_text(tmp_path, TWELVE, text, Correction("5", Action.KEY, "C"))))


def test_a_wrong_key_on_one_variant_of_a_generated_question(tmp_path):
    exam = exam_of(replace(sample("numeric"), generated=True))
    rows = [f"a{at},1,0.375\nb{at},2,{'2/3' if at % 2 else '0.667'}" for at in range(10)]
    analysis = analyse(mark_text(tmp_path, exam, "\n".join(["student,variant,1", *rows])))
    assert [remedy for _, _, remedy in doubt_findings(analysis)] == ["--key 2:1=0.667"]


def test_typed_answers_that_mean_the_same_count_together(tmp_path):
    number = sample("numeric")
    number = replace(
        number, number=replace(number.number, wrong=(WrongNumber(Fraction(5, 8), "", "Purity"),))
    )
    text = "student;variant;1;2\na;1;5/8;Out-of-bag\nb;1;0,625;out of bag\nc;1;1,250;pasting"
    numbers, words = analyse(mark_text(tmp_path, exam_of(number, sample("short")), text)).questions
    assert Counter(answer.text for answer in numbers.answers) == {"0.625": 2, "1.25": 1}
    assert numbers.mistakes == {"Purity": 2}
    assert sorted(Counter(words.answers).values()) == [1, 2]


@pytest.mark.parametrize("students", [1, 2, 5])
@pytest.mark.parametrize("answers", ["A,AB,false,3/8,pasting,ABC,1", "B,C,true,9,#panic(),CBA,0.5", "-"])
def test_a_tiny_class_with_no_variance_gets_a_report(tmp_path, students, answers):
    rows = [f"Pupil{at},1,{answers}" for at in range(students)]
    marked = mark_text(
        tmp_path, exam_of(*map(sample, ENTRIES)), "\n".join(["student,variant,1,2,3,4,5,6,7", *rows])
    )
    analysis = analyse(marked)
    assert analysis.reliability is None
    assert {question.discrimination for question in analysis.questions} == {None}
    text = text_of(prepare_report(marked, analysis)())
    assert "Reliability needs at least three students" in text
    assert "nan" not in text.split()
    assert "Pupil" not in text


def test_an_exam_with_every_question_dropped(tmp_path):
    marked = mark_text(
        tmp_path, exam_of(sample()), "student,variant,1\nAnn,1,A", Correction("1", Action.DROP)
    )
    assert "0 points" in text_of(prepare_report(marked, analyse(marked))())
