from fractions import Fraction

import pytest

from quizgen.questions import codec
from quizgen.questions.model import Question
from tests.questions.examples import to_places, with_choices, written

THREE_EIGHTHS = to_places("3/8", 3)
OUT_OF_BAG = to_places(Fraction(4, 5) ** 5, 3)
COUNT = written("numeric", answer="10201")
SINGLE = with_choices(["Noise"], ["Bias", "Variance", "0.5"])
MULTI = with_choices(["p", "q"], ["r", "s"], "multi")
ORDER = written("order", answer=["grow", "prune", "tune", "test"])
TRUE = written("truefalse", answer="True")
SHORT = written("short", answer=["cross-validation", "CV"])

FILL_IN = written("short", "1 - specificity is known as the ____ rate.", answer="false positive")

CASES = [
    (THREE_EIGHTHS, "right", ["0.375", ".375", "3/8", "0,375", "37.5%", "3.75e-1", " 0.3750 "]),
    (THREE_EIGHTHS, "right", ["1-(1/4)^2-(3/4)^2", "0.374", "0.376"]),
    (THREE_EIGHTHS, "wrong", ["0.38", "-0.375", "375", "0.3739"]),
    (THREE_EIGHTHS, "unreadable", ["", "abc", "0.375 or 0.5", "1/0", "nan", "9^9^9^9", '__import__("os")']),
    (OUT_OF_BAG, "right", ["0.328", "0.327", "0.32768", "(1-1/5)**5"]),
    (COUNT, "right", ["10201", "10,201", "10201.0"]),
    (COUNT, "wrong", ["10200", "10201.4"]),
    (written("numeric", answer="-0.5"), "right", ["−0.5", "-1/2"]),
    (written("numeric", answer="0.3", tolerance="0.1"), "right", ["0.2", "0.4"]),
    (written("numeric", answer="0.3", tolerance="0.1"), "wrong", ["0.40001"]),
    (written("numeric", answer="200", tolerance="1%"), "right", ["198", "202"]),
    (written("numeric", answer="200", tolerance="1%"), "wrong", ["202.1"]),
    (written("numeric", answer="0.30"), "right", ["0.295", "0.305"]),
    (written("numeric", answer="0.30"), "wrong", ["0.31"]),
    (written("numeric", answer="1/3"), "right", ["0.333", "1/3"]),
    (written("numeric", answer="1/3"), "wrong", ["0.33"]),
    (written("numeric", answer="37.5%"), "right", ["37.5", "37.5%"]),
    (written("numeric", answer="37.5%"), "wrong", ["0.375"]),
    (written("numeric", "What percentage is left?", answer="25"), "right", ["25", "25 %"]),
    (SHORT, "right", ["Cross Validation.", "crossvalidation", "the cross–validation", "cv"]),
    (SHORT, "wrong", ["validation", "cross"]),
    (SHORT, "unreadable", ["", "  "]),
    (written("short", answer="n-1"), "wrong", ["n1", "n+1"]),
    (written("short", answer="-1"), "wrong", ["1"]),
    (written("short", answer="n!"), "wrong", ["n"]),
    (written("short", answer="0.5"), "right", [".50", "1/2"]),
    (SINGLE, "right", ["A", "a", " (a) ", "A.", "noise"]),
    (SINGLE, "wrong", ["B", "Bias", "0.5"]),
    (SINGLE, "unreadable", ["", "E", "A, B", "AB", "1"]),
    (MULTI, "right", ["A, B", "ba", "a and b", "B;A"]),
    (MULTI, "wrong", ["A", "A B C", "C"]),
    (MULTI, "unreadable", ["", "A, E"]),
    (ORDER, "right", ["A, B, C, D", "abcd", "A > B > C > D"]),
    (ORDER, "wrong", ["BACD"]),
    (ORDER, "unreadable", ["ABC", "ABCC", "A"]),
    (THREE_EIGHTHS, "right", ["G = 0.375", "p ≈ 3/8", "$0.375$", "`0.375`", "about 0.375", "37.5 percent"]),
    (THREE_EIGHTHS, "right", ["2x0.25x0.75", "3.75 x 10^-1", "0.5 (1 - 1/4 * 1)", "2·0.25·0.75"]),
    (THREE_EIGHTHS, "unreadable", ["0.375 (3/8)", "0·375", "p <= 0.375", "0.5 = 0.375"]),
    (SHORT, "right", ["cross_validation", "Cross-validation!"]),
    (written("short", answer=r"$\lambda$"), "right", ["λ", "lambda"]),
    (written("short", answer="R^2"), "right", ["R²", "$r^2$"]),
    (written("short", answer="x²"), "wrong", ["x₂", "x_2"]),
    (written("short", answer=["naïve Bayes", "λάσο", "森林"]), "right", ["naive bayes", "ΛΑΣΟ", "森林。"]),
    (FILL_IN, "right", ["false positive", "the false positive rate", "known as the false positive"]),
    (FILL_IN, "wrong", ["rate", "true positive rate", "false positive error", "specificity false positive"]),
    (written("short", "Five parts make ____-fold CV.", answer="5"), "right", ["5-fold", "5 fold CV"]),
    (SINGLE, "right", ["Answer: A", "option a", "A) Noise"]),
    (SINGLE, "wrong", ["1/2", ".50"]),
    (SINGLE, "unreadable", ["A) Bias"]),
    (with_choices(["1.0"], ["2.0"]), "unreadable", ["1"]),
    (MULTI, "right", ["p, q", "A-B"]),
    (MULTI, "unreadable", ["A-C", "p, z"]),
    (with_choices(["Bad", "Fair"], ["Good", "Fine"], "multi"), "unreadable", ["Bad"]),
    (ORDER, "right", ["grow, prune, tune, test"]),
    (TRUE, "right", ["true", "T", "TRUE.", "yes", "A"]),
    (TRUE, "wrong", ["false", "f", "B"]),
    (TRUE, "unreadable", ["maybe", ""]),
    (written("card", answer="The back"), "right", ["right"]),
    (written("card", answer="The back"), "wrong", ["wrong"]),
    (written("card", answer="The back"), "unreadable", ["My essay"]),
]


@pytest.mark.parametrize(
    ("question", "typed", "outcome"),
    [(question, typed, outcome) for question, outcome, responses in CASES for typed in responses],
)
def test_typed_answers(question, typed, outcome):
    verdict = question.grade(typed)
    assert verdict.outcome == outcome
    assert verdict.score == (outcome == "right")
    assert verdict.feedback or outcome != "unreadable"


def test_an_ambiguous_comma_names_both_readings():
    verdict = to_places("1.25", 2).grade("1,250")
    assert verdict.outcome == "unreadable"
    assert "1.25 or 1250" in verdict.feedback


def test_a_tiny_key_is_right_as_shown():
    question = written("numeric", answer="0.00123456", tolerance="0.000001")
    assert question.grade(question.answer).outcome == "right"


def test_a_known_wrong_number_gets_its_explanation():
    mistakes = [{"answer": "0.672", "why": "That is in the bag.", "mistake": "Complement"}]
    question = written("numeric", answer="0.328", mistakes=mistakes)
    verdict = question.grade("2101/3125")
    assert (verdict.feedback, verdict.mistake) == ("That is in the bag.", "Complement")
    assert question.grade("0.5").feedback == ""


def test_a_wrong_choice_gets_its_explanation_and_never_less_than_zero():
    verdict = SINGLE.grade("B", partial=True)
    assert (verdict.feedback, verdict.score) == ("Not Bias.", 0)


@pytest.mark.parametrize("partial", [False, True])
def test_six_right_choices_score_exactly_one(partial):
    question = with_choices(list("uvwxyz"), ["t"], "multi")
    assert question.grade("ABCDEF", partial=partial).score == 1


@pytest.mark.parametrize(
    ("question", "typed", "score"),
    [
        (MULTI, "A", "1/2"),
        (MULTI, "ABC", "1/2"),
        (MULTI, "ABCD", 0),
        (MULTI, "CD", 0),
        (ORDER, "BACD", "2/3"),
        (ORDER, "DCBA", 0),
    ],
)
def test_part_marks(question, typed, score):
    assert question.grade(typed, partial=True).score == Fraction(score)


@pytest.mark.parametrize("question", [COUNT, OUT_OF_BAG, SINGLE, MULTI, ORDER, TRUE, SHORT])
def test_a_question_is_the_same_after_storage(question):
    assert codec.decode(codec.encode(question), Question) == question
