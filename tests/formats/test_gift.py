import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.render.plain import to_plain
from tests.formats.reading import keys, notes, only, read

TEXTS = st.text("ab n{}=~#:\\%*_<>&é", min_size=1, max_size=12).map(
    lambda text: " ".join(f"x{text}x".split())
)
TEXTS = TEXTS.filter(lambda text: not re.search(r"<\w|&\w", text))


def escaped(text):
    return re.sub(r"[\\{}=~#:]", r"\\\g<0>", text)


@given(TEXTS, st.lists(TEXTS, min_size=2, max_size=6, unique=True), TEXTS, st.data())
def test_an_escaped_question_comes_back_as_typed(prompt, choices, feedback, data):
    right = data.draw(st.sets(st.sampled_from(choices), min_size=1))
    gap, title = data.draw(st.sampled_from([" ", "\n", "\r\n\t"])), data.draw(st.sampled_from(["", "::T::"]))
    marks = ("=", "~") if len(right) == 1 else (f"~%{100 / len(right):.5f}%", "~%-100%")
    answers = gap.join(marks[choice not in right] + escaped(choice) for choice in choices)
    question = only(f"{title}{escaped(prompt)} {{{gap}{answers}####{escaped(feedback)}}}", "quiz.gift")
    assert (to_plain(question.prompt), to_plain(question.explanation)) == (prompt, feedback)
    assert [to_plain(choice.text) for choice in question.choices] == choices
    assert {to_plain(choice.text) for choice in question.choices if choice.id in question.key} == right


@given(st.decimals(-1000, 1000, places=3), st.decimals(0, 10, places=3), st.booleans())
def test_a_number_accepts_exactly_its_range(value, margin, as_range):
    written = f"{value - margin}..{value + margin}" if as_range else f"{value}:{margin}"
    number = only(f"How much? {{#{written}}}").number
    assert (number.value, number.tolerance) == (Fraction(value), Fraction(margin))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            r"Is $\frac{a}{b} \neq 1$? {=$a = b^{2}$ ~$\{1\}$}",
            ("single", r"Is $\frac{a}{b} \neq 1$?", "$a = b^{2}$"),
        ),
        (r"Is \\(\\frac\{a\}\{b\} \\neq 1\\)? {T}", ("truefalse", r"Is \(\frac{a}{b} \neq 1\)?", "True")),
        (
            r"Is $$\nabla f \= \frac\{a\}\{b\}$$? {F}",
            ("truefalse", r"Is $$\nabla f = \frac{a}{b}$$?", "False"),
        ),
        ("It was $5. Now? {=$10 ~$20}", ("single", "It was $5. Now?", "$10")),
        ("Bagging cuts {=variance ~bias} most.", ("single", "Bagging cuts ____ most.", "variance")),
        ("Which?\n{\n~m = 1\n\n=y ~ x\n}", ("single", "Which?", "y ~ x")),
        ("Which? {~%100%a ~%-100%b}", ("multi", "Which?", ["a"])),
        ("Name it. {=%50%tree =stump#Yes}", ("short", "Name it.", "stump")),
        ("How many? {#=%0%5 =9 ~#No}", ("numeric", "How many?", "9")),
        (r"[html]<p>One\n<b>two</b></p>{TRUE}", ("truefalse", "One **two**", "True")),
    ],
)
def test_forms(text, expected):
    assert keys(read(text)) == [expected]


def test_categories_matching_and_forgotten_blank_lines():
    reading = read("$CATEGORY: $course$/top/Trees\nOne {T}\nTwo {F}\n\nPair. {=a -> 1 =b -> 2 = -> 3}")
    assert (reading.items, reading.extra_parts) == (3, 1)
    assert {question.topic for question in reading.questions} == {"trees"}
    assert [choice.text for choice in reading.questions[3].choices] == ["1", "2", "3"]
    assert keys(reading)[3] == ("single", "Pair.\n\nb → ____", "2")


def test_faulty_items_are_skipped_with_their_line_and_spoil_no_other():
    reading = read("A {~a ~b}\n\nB {=a ~b\n\nC {}\n\nD {#x}\n\nE {=a ~%50%b ~c}\n", "quiz.gift")
    assert [skipped.where for skipped in reading.skipped] == ["line 1", "line 3", "line 5", "line 7"]
    assert keys(reading) == [("single", "E", "a")]
    assert "part marks" in notes(reading)
