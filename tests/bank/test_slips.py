from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.bank.documents import parse_document
from quizgen.errors import QuizgenError


def parse(text):
    return parse_document(f"topic: λάσο 森林 😀\n{text}\n", "mine.yaml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prompt: Which is tree #3?", "from the '#' on"),
        ("right: The # of trees", "from the '#' on"),
        ("right: # of trees", "from the '#' on"),
        ("wrong: 1 - # of errors", "from the '#' on"),
        ("explanation: Count the\n  # of leaves", "from the '#' on"),
        ("title: Quiz  #2", "from the '#' on"),
        ("wrong: &x is an address", "drops '&x'"),
        ("answer: [1,500]", "comma after '1'"),
        ("answer: [Fit f(x, y), Predict]", r"comma after 'Fit f\(x'"),
        ("answer: [Pick $j, k$, Split]", "comma after"),
        ("prompt: Rows\n  | a | b |\n  |---|---|\n  | 1 | 2 |", "write 'prompt: |'"),
        ("prompt: >\n  a | b\n  --|--\n  1 | 2", "joins the lines"),
        (r'prompt: "Find $$2 \times 3$$"', r"backslash of \\times"),
        (r'prompt: "Pay $5 for $\theta$"', r"backslash of \\theta"),
        (r'prompt: "Find $\sigma$"', "single quotes"),
        ("prompt: 'What's bagging?'", "apostrophe twice"),
        ('prompt: "Bagging" is short for what?', 'starts with "'),
        ("prompt: *Bagging* is short for what?", r"starts with \*"),
        ("right: > 5", "starts with >"),
        ("prompt: True or false: it is", "holds ': '"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_what_to_do(text, cause):
    with pytest.raises(QuizgenError, match=rf"mine\.yaml:2: .*{cause}"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("prompt: How many?  # from the notes", "How many?"),
        ("prompt: How many?\n# why: left out", "How many?"),
        ("prompt: 'Tree #3' # quoted", "Tree #3"),
        ("prompt: Is C# typed?", "Is C# typed?"),
        ("answer: 0.375 # checked", "0.375"),
        ("answer: B # checked", "B"),
        ("difficulty: easy # or hard", "easy"),
        ("choices: # shuffled\n  - p", ["p"]),
        ("answer: [$5, $10, 1,2]", ["$5", "$10", "1", "2"]),
        ("prompt: |\n  a | b\n  --|--\n  # x", "a | b\n--|--\n# x\n"),
    ],
)
def test_what_only_looks_like_a_slip_is_read(text, value):
    assert list(parse(text).values())[1] == value


def test_every_changed_text_is_reported_in_one_run():
    with pytest.raises(QuizgenError, match=r":2: .*\n.*:3: "):
        parse("prompt: Tree #1\nanswer: Tree #2")


PIECES = [
    *"\n\t :-#&*!|>'\"[]{},?%$\\λ",
    "\n  ",
    "- ",
    ": ",
    "prompt: ",
    "answer",
    "---",
    "1,000",
    "&a ",
    "*a",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(QuizgenError):
        assert isinstance(parse_document(text, "mine.yaml"), dict | list | str | None)


def test_a_long_run_of_spaces_is_read_in_one_pass():
    assert parse("prompt: a|\n" + " " * 1_000_000 + "b")["prompt"] == "a| b"


def test_text_copied_from_a_web_page_keeps_its_indentation():
    pasted = "questions:\n  - kind: card\n    prompt: Five_kg".replace(" ", "\xa0").replace("_", "\xa0")
    assert parse_document(pasted, "mine.yaml") == {"questions": [{"kind": "card", "prompt": "Five\xa0kg"}]}


def test_a_code_fence_is_named():
    with pytest.raises(QuizgenError, match=r"mine\.yaml:1: delete the ``` lines"):
        parse_document("```yaml\ntopic: trees\n```\n", "mine.yaml")
