"""Aiken, text2qti, qtiConverter and Markdown checklists."""

from fractions import Fraction

import pytest

from tests.formats.reading import keys, only, read

BOTH = [("single", "Which shrinks?", "Ridge"), ("single", "Which averages?", "Bagging")]


@pytest.mark.parametrize(
    ("format", "layout", "end"),
    [
        ("aiken", "{q}\nA. Ridge\nB. Bagging\nANSWER: {key}\n", ""),
        (
            "aiken",
            "{n}. {q}\n\n  a) Ridge\n\n  b) Bagging\n\nCorrect answer: {key}\nExplanation: So.\n\n",
            "",
        ),
        ("aiken", "Question {n}\n{q}\n(A) Ridge\n(B) Bagging\nAnswer: {key}) {text}\n\n", ""),
        ("aiken", "{n}) {q}\nA)Ridge\nB)Bagging\n\n", "Answer key\n1. A  2. B\n"),
        ("text2qti", "Points: 1\n{n}.  {q}\n... So.\n{a}a) Ridge\n{b}b) Bagging\n% remark\n\n", ""),
        ("text2qti", "{n}) {q}\n   {a}A. Ridge\n   {b}B. Bagging\n\n", ""),
        ("qti-converter", "MC\n1. {q}\n{a}A. Ridge\n{b}B. Bagging\n\n", ""),
        ("markdown", "### Q{n}. {q}\n\n- [{a}] Ridge\n- [{b}] Bagging\n\n> So.\n\n", ""),
        ("markdown", "**{n}. {q}**\n* [{a}] A) Ridge\n* [{b}] B) Bagging\n\n---\n", ""),
        ("markdown", "{q}\n\n1. [{a}] Ridge\n2. [{b}] Bagging\n\n", ""),
    ],
)
@pytest.mark.parametrize("title", ["", "Week 3 quiz\n\n"])
def test_layouts(format, layout, end, title):
    title = "" if format == "qti-converter" else "# " * (format == "markdown" and bool(title)) + title
    first = layout.format(n=1, q="Which shrinks?", key="A", text="Ridge", a="*", b="")
    second = layout.format(n=2, q="Which averages?", key="B", text="Bagging", a="", b="*")
    reading = read(title + first + second + end)
    assert (reading.format, keys(reading), reading.skipped) == (format, BOTH, [])


def test_aiken_fragments_are_skipped_and_take_no_other_key():
    reading = read("One\nA. x\nB. y\nTwo\nA. x\nB. y\nANSWER: B\nThree\nA. x\nB. y\nANSWER: C\n\nANSWER: A\n")
    assert keys(reading) == [("single", "Two", "y")]
    assert [skipped.where for skipped in reading.skipped] == ["line 1", "line 8", "line 13"]


def test_aiken_keeps_initials_and_wrapped_choices():
    question = only("A. Turing asked what?\nA. Whether machines\nthink\nB. Nothing\nANSWER: A")
    assert (question.prompt, question.answer) == ("A. Turing asked what?", "Whether machines\nthink")


def test_an_endless_choice_is_skipped_and_not_cut_short():
    reading = read("Which?\nA. x\nB. y\n" + "and more words\n" * 5000 + "ANSWER: B\n", format="aiken")
    assert (reading.questions, len(reading.skipped)) == ([], 1)


def test_text2qti_kinds_and_its_code_is_not_run():
    reading = read(
        "Quiz title: Trees\n\n1. Root of 2?\n= 1.414 +- 1%\n\n2. Between?\n= [1, 2]\n\n"
        "3. Name it.\n\n   ```\n   a) code\n   ```\n* stump\n* one split\n\n"
        "4. Tick.\n[*] a\n[ ] b\n... Not b.\n\n"
        "5. Greedy?\n*a) True\nb) False\n\n6. Discuss.\n____\n\n```{.python .run}\nprint('7. x')\n```\n"
    )
    assert [(kind, key) for kind, _, key in keys(reading)] == [
        *(("numeric", "1.414"), ("numeric", "1.5"), ("short", "stump")),
        *(("multi", ["a"]), ("truefalse", "True")),
    ]
    assert reading.questions[0].number.tolerance == Fraction("0.01414")
    assert reading.questions[3].choices[1].why == "Not b."
    assert ["never run" in skipped.reason for skipped in reading.skipped] == [False, True]


def test_a_checklist_keeps_code_and_skips_a_question_with_no_tick():
    reading = read(
        "## What prints?\n```\n# comment\n- [x] code\n```\n- [ ] 1\n- [x] 2\n\nIt adds.\n\n"
        "## Unticked?\n- [ ] a\n- [ ] b\n\n## Open?\n"
    )
    assert keys(reading) == [("single", "What prints?\n```\n# comment\n- [x] code\n```", "2")]
    assert reading.questions[0].explanation == "It adds."
    assert [skipped.where for skipped in reading.skipped] == ["line 11", "line 15"]
