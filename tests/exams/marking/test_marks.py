from fractions import Fraction

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.marking.marks import TopicScore, mark_paper
from tests.exams.marking.exams import variant_of
from tests.samples import sample


def test_points_totals_and_topics():
    questions = [sample(), sample("numeric", topic="gini"), sample("multi"), sample("short")]
    paper = mark_paper(variant_of(*questions, points=2, partial_credit=True), {1: "b", 2: "3/8", 3: "A"})
    assert [mark.points for mark in paper.marks] == [0, 2, 1, 0]
    assert (paper.score, paper.out_of, paper.percent) == (3, 8, Fraction(75, 2))
    assert paper.marks[0].verdict.mistake == "In-bag for out-of-bag"
    assert paper.marks[3].verdict is None
    assert paper.by_topic == [TopicScore("trees", 1, 6), TopicScore("gini", 2, 2)]


def test_every_unreadable_response_is_named_and_no_key():
    with pytest.raises(QuizgenError) as raised:
        mark_paper(variant_of(sample(), sample("numeric", answer="0.77")), {1: "Z", 2: "abc", 3: "A"})
    assert [line[:10] for line in str(raised.value).split("\n")] == ["There is n", "Question 1", "Question 2"]
    assert "0.77" not in str(raised.value)


@pytest.mark.parametrize(
    ("typed", "points"),
    [("3", 3), ("1,5", 1.5), ("0", 0), ("2/3", 2), ("50%", 1.5), ("2 pts", 2), ("right", 3), ("-", 0)],
)
def test_an_open_question_takes_points(typed, points):
    assert mark_paper(variant_of(sample("card"), points=3), {1: typed}).score == points


@pytest.mark.parametrize("typed", ["4", "-1", "1/2", "To lower its variance"])
def test_points_that_an_open_question_cannot_take(typed):
    with pytest.raises(QuizgenError, match="from 0 to 3"):
        mark_paper(variant_of(sample("card"), points=3), {1: typed})


def test_a_student_cannot_award_points_for_a_closed_question():
    assert mark_paper(variant_of(sample("short")), {1: "1 pt"}).score == 0
