"""Export and import again keeps the prompt, the choices, the key and the tolerance."""

import re
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizgen.formats.exporting import export_questions
from quizgen.formats.variants import draw_variants
from quizgen.formats.writers import writers
from quizgen.questions.model import Kind
from quizgen.questions.responses import plain_words
from quizgen.questions.rounding import rounded
from quizgen.questions.shuffling import keeps_its_order
from quizgen.questions.written import build_question
from quizgen.render.html import to_html
from tests.formats.reading import read
from tests.samples import ENTRIES, png, sample

pytestmark = pytest.mark.parametrize("format", writers())

PIECES = [
    *(
        "tree",
        "Ridge",
        "naïve",
        "λ",
        "True",
        "No",
        "A",
        "B",
        "1",
        "2",
        "010",
        "1.10",
        "-3",
        "50%",
        "a, b",
        "x; y",
    ),
    *(
        "$5 or $10",
        r"$\bar{x}$",
        r"$a \neq b$",
        "$p<1$",
        "$x_1 * x_2$",
        r"$\{a\}$",
        "`a<b`",
        "**bold**",
        "*so*",
    ),
    *(
        "a_b_c",
        "=1+1",
        "@everyone",
        "<@123>",
        "<b>",
        "&amp;",
        "]]>",
        "{{ 7*7 }}",
        "{{c1::x}}",
        "[sound:a.mp3]",
    ),
    *('#panic("x")', "//", "it's", '"so"', "a|b", "____", "![patch](red)"),
]
BLOCKS = [
    "$$\\sum_i x_i^2$$",
    "- one\n- two",
    "1. one\n2. two",
    "| $x$ | y |\n|---|---|\n| 1 | a & b |",
    "```\nif a < b:\n    c()\n```",
]
LINES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map(" ".join)
TEXTS = st.builds(
    lambda line, more: "\n\n".join([line, *more]),
    LINES,
    st.lists(LINES | st.sampled_from(BLOCKS), max_size=2),
)
TYPED = st.sampled_from(
    ["lasso", "cross-validation", "A*", "*", "a|b", "a < b", "R&D", "010", "=x", "naïve Bayes"]
)


@st.composite
def questions(draw):
    kind = draw(st.sampled_from(Kind))
    entry = {"kind": kind, "prompt": draw(TEXTS), "explanation": draw(st.just("") | TEXTS)}
    texts = draw(st.lists(LINES, min_size=2, max_size=6, unique_by=str.casefold))
    if kind in (Kind.SINGLE, Kind.MULTI):
        right = draw(st.sets(st.sampled_from(texts), min_size=1, max_size=1 if kind is Kind.SINGLE else 6))
        entry["choices"] = [{"right": t} if t in right else {"wrong": t, "why": draw(LINES)} for t in texts]
        entry["shuffle"] = draw(st.sampled_from(["true", "false"]))
    elif kind is Kind.NUMERIC:
        value = draw(st.fractions(-1000, 1000, max_denominator=50))
        entry["answer"] = draw(
            st.sampled_from([str(value), rounded(value, 0), rounded(value, 7), f"{rounded(value, 1)}%"])
        )
        entry["tolerance"] = draw(st.sampled_from(["", "0.001", "2.5", "0.0000001", "1%"]))
    else:
        answers = {
            Kind.TRUEFALSE: st.sampled_from(["true", "false"]),
            Kind.SHORT: st.lists(TYPED, min_size=1, max_size=3, unique=True),
            Kind.ORDER: st.just(texts),
            Kind.CARD: TEXTS,
        }
        entry["answer"] = draw(answers[kind])
    return build_question(entry, image=png)


def shown(text):
    """What a student sees. Markdown has several spellings of one thing, and a drawing may become a PNG."""
    return re.sub(r"text-align:\w+", "", " ".join(to_html(text, lambda _: "").split()))


def kept(question):
    texts = [shown(choice.text) for choice in question.choices]
    if question.kind is Kind.SHORT:
        key = (question.key[0], {plain_words(text) for text in question.key})
    elif question.kind is Kind.NUMERIC:
        key = question.number.percent
    elif isinstance(question.answer, str):
        key = shown(question.answer)
    else:
        key = (list if question.kind is Kind.ORDER else sorted)(map(shown, question.answer))
    return question.kind, shown(question.prompt), sorted(texts), key


def assert_kept(question, back):
    assert kept(back) == kept(question)
    if question.kind in (Kind.SINGLE, Kind.MULTI) and keeps_its_order(question):
        assert keeps_its_order(back)
        assert [shown(choice.text) for choice in back.choices] == [shown(c.text) for c in question.choices]
    if key := question.number:
        slack = key.tolerance / 10**6
        assert abs(back.number.value - key.value) <= slack
        assert abs(back.number.tolerance - key.tolerance) <= slack
        assert back.grade(key.shown).outcome == "right"


def round_trip(format, questions):
    export = export_questions(questions, format, reserved=True)
    reading = read(export.data, f"exported{writers()[format].SUFFIX}")
    assert (export.skipped, reading.skipped, reading.duplicates) == ([], [], 0)
    return reading.questions


@settings(max_examples=60)
@given(questions())
def test_any_question_comes_back(format, question):
    assume(len({shown(choice.text) for choice in question.choices}) == len(question.choices))
    (back,) = round_trip(format, [question])
    assert_kept(question, back)


@pytest.fixture(scope="module")
def builtin(bank):
    return draw_variants(bank.entries.values(), 1, seed=0)[0]


def test_the_whole_built_in_bank_comes_back(format, builtin):
    back = round_trip(format, builtin)
    assert len(back) == len(builtin)
    by_asked = {kept(question)[:2] + tuple(kept(question)[2]): question for question in back}
    for question in builtin:
        again = by_asked[kept(question)[:2] + tuple(kept(question)[2])]
        assert_kept(question, again)
        assert (again.topic, len(again.images)) == (question.topic, len(question.images))
        assert shown(question.explanation).replace("<p>", "")[:40] in shown(again.explanation).replace(
            "<p>", ""
        )


@pytest.mark.parametrize("kind", ENTRIES)
def test_solutions_reasons_and_pictures_come_back(format, kind):
    question = sample(kind, prompt="Look: ![tree](red)")
    (back,) = round_trip(format, [question])
    assert (back.explanation, back.images) == (question.explanation, question.images)
    assert {c.text: c.why for c in back.choices} == {c.text: c.why for c in question.choices}


def test_a_select_all_with_one_right_choice_stays_select_all(format):
    (back,) = round_trip(format, [sample("multi", choices=[{"right": "Gini"}, {"wrong": "Depth"}])])
    assert (back.kind, back.answer) == (Kind.MULTI, ["Gini"])


def test_a_mistakes_feedback_comes_back(format):
    (back,) = round_trip(
        format, [sample("numeric", mistakes=[{"answer": "0.625", "why": "That is purity."}])]
    )
    if format == "qti":
        assert "0.625: That is purity." in back.explanation
    else:
        assert [(m.value, m.why) for m in back.number.wrong] == [(Fraction(5, 8), "That is purity.")]


def test_a_table_in_a_prompt_comes_back(format):
    question = sample(prompt="Which?\n\n| x | y |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |")
    assert_kept(question, *round_trip(format, [question]))
