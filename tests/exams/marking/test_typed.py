import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.marking.typed import MAX_TYPED_LENGTH, read_typed_answers
from tests.exams.marking.exams import variant_of
from tests.samples import sample

PAPER = variant_of(*map(sample, ["single", "numeric", "multi", "short"]))
ANSWERS = {1: "B", 2: "0.375", 3: "A, C", 4: "pasting"}


@pytest.mark.parametrize(
    "text",
    [
        "1 B\n2 0.375\n3 A, C\n4 pasting",
        "1. B\r\n2. 0.375\r\n\r\n3. A, C\r\n4. pasting\r\n",
        "1.B\n2.0.375\n3.A, C\n4.pasting",
        "1) B\n(2) 0.375\n3: A, C\n4 = pasting",
        "Q1: B\nq2 0.375\nQuestion 3. A, C\n#4\tpasting",
        "1 - B\n2 - 0.375\n3 - A, C\n4 - pasting",
        "4 pasting\n3 A, C\n1B\n2 0.375",
        "1 B 2 0.375 3 A, C 4 pasting",
        "1. B, 2. 0.375, 3. A, C, 4. pasting",
        "1B; 2 0.375; 3 A, C;4 pasting",
        "B\n0.375\nA, C\npasting",
        "B; 0.375; A, C; pasting",
        "```\n- 1 B\n- 2 0.375\n- 3 A, C\n- 4 pasting\n```",
        f"Form {PAPER.code}\n1 B\n2 0.375\n3 A, C\n4 pasting",
    ],
)
def test_ways_of_typing_the_same_answers(text):
    assert read_typed_answers(text, PAPER) == ANSWERS


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("1 B\n2 -0.5", "-0.5"),
        ("1 B\n2 .375", ".375"),
        ("1 B\n2 1 - 3 / 4", "1 - 3 / 4"),
        ("1 B\n2 1 + 3 sqrt(2)", "1 + 3 sqrt(2)"),
        ("1 B\n2 0,3", "0,3"),
        ("1 B\n2 3", "3"),
        ("1 B\n2 3.5", "3.5"),
        ("1 - B\n2 - -0.5", "-0.5"),
        ("1.B\n2.375", "375"),
        ("1 B\n2\n3 A", ""),
        ("B\n2.375\n-\n-", "2.375"),
        ("2 0.5", "0.5"),
    ],
)
def test_a_number_keeps_its_sign_and_digits(text, second):
    assert read_typed_answers(text, PAPER)[2] == second


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "No answers"),
        ("1 B\n2.375", "two ways"),
        ("1. B\n2.375", "two ways"),
        ("1 B\n2 - 0.5", "two ways"),
        ("1 B\n1 C", "Question 1 is answered twice"),
        ("1 B\n9 C", "no question 9"),
        ("1 B\n2 0.5\npasting", "'pasting' has no question number"),
        ("B\n0.375\npasting", "not clear which"),
        pytest.param("B" * (MAX_TYPED_LENGTH + 1), "limit", id="too long"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(QuizgenError, match=cause):
        read_typed_answers(text, PAPER)


@pytest.mark.parametrize("text", ["BCA", "B C A", "B,C,A", "1B,2C,3A", "1B 2C 3A"])
def test_letters_in_a_row(text):
    assert read_typed_answers(text, variant_of(*[sample()] * 3)) == {1: "B", 2: "C", 3: "A"}
