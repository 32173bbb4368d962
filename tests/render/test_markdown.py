import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.render.document import (
    CodeBlock,
    CodeSpan,
    Emphasis,
    Formula,
    ItemList,
    LineBreak,
    Paragraph,
    Picture,
    Text,
    walk,
)
from quizgen.render.markdown import MAX_TEXT_LENGTH, escape, image_names, parse
from tests.render.texts import AS_TYPED, markdownish


def formulas_in(text):
    return [node.latex for node in walk(parse(text)) if isinstance(node, Formula)]


@pytest.mark.parametrize("text", AS_TYPED)
def test_ordinary_typing_is_not_markup(text):
    assert parse(text) == (Paragraph((Text(text),)),)
    assert escape(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"A ticket costs $5 or $10. Find $\bar{x}$.", [r"\bar{x}"]),
        ("$5 for each x_i, so $y$ in all", ["y"]),
        ("From $5-$10", []),
        ("From 5$-10$, or 5 $ and 6 $", []),
        ("Fit df$y on df$x, then `a$b$` and $z$", ["z"]),
        (r"\$x\$ and $\$5$", [r"\$5"]),
        (r"$ x^2 $ and $\alpha $ and the $k$th, $2$", ["x^2", r"\alpha", "k", "2"]),
        (r"\(a\) \[b\] $$c$$ $d$$e$", ["a", "b", "c", "d", "e"]),
        (r"$\text{if $x$ is odd}$", [r"\text{if $x$ is odd}"]),
        ("$$\na\n- b\n+ c\n$$", ["a\n- b\n+ c"]),
        ("$a\n\nb$", []),
        ("$$a\n\nb$$", ["a\n\nb"]),
        ("```r\nx$a$\n```\n$b$", ["b"]),
        (r"\begin{align}a&=b\end{align}", [r"\begin{align}a&=b\end{align}"]),
        ("|$P(A|B)$|n|\n|-|-|\n|$|x|$|$a*b*c$|", ["P(A|B)", "|x|", "a*b*c"]),
    ],
)
def test_formulas_are_told_from_prices_and_code(text, expected):
    assert formulas_in(text) == expected


def test_a_newline_breaks_the_line_and_a_blank_stays_a_blank():
    assert parse("Name:\n____\n---") == (
        Paragraph((Text("Name:"), LineBreak(), Text("____"), LineBreak(), Text("---"))),
    )


def test_emphasis_code_and_images():
    (paragraph,) = parse("**Not** _one_ `x` ![a $y$ plot](é.png)")
    assert paragraph.parts[::2] == (
        Emphasis((Text("Not"),), strong=True),
        Emphasis((Text("one"),), strong=False),
        CodeSpan("x"),
        Picture("é.png", "a $y$ plot"),
    )
    assert image_names("![](a.png) `![](b.png)` ![again](a.png)") == ["a.png"]


def test_lists_and_code_blocks():
    assert parse("3. a\n4. b\n\n```python\nx = 1\n```") == (
        ItemList(((Paragraph((Text("a"),)),), (Paragraph((Text("b"),)),)), 3),
        CodeBlock("x = 1", "python"),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("x" * (MAX_TEXT_LENGTH + 1), "limit", id="long"),
        pytest.param("a\n" + "> " * 500 + "deep", "nested", id="quotes"),
        pytest.param("a\n" + "- " * 500 + "deep", "nested", id="lists"),
        pytest.param("*a " * 500 + "b* " * 500, "nested", id="emphasis"),
        pytest.param("|a" * 41 + "\n" + "|-" * 41, "columns", id="columns"),
        pytest.param("|a|b|\n|-|-|\n|1|P(A|B)|", "Row 1", id="extra cell"),
    ],
)
def test_what_would_be_cut_short_is_refused(text, cause):
    with pytest.raises(QuizgenError, match=cause):
        parse(text)


def test_escape_touches_only_what_it_must():
    assert escape("*a* costs $5, see a_b") == r"\*a\* costs $5, see a_b"
    assert escape("1. a\n2. b") == "1\\. a\n2\\. b"


@settings(max_examples=500)
@given(markdownish | st.text(st.characters(categories=("L", "N", "P", "S"))))
def test_escaped_text_is_only_text(text):
    nodes = list(walk(parse(escape(text))))
    assert all(isinstance(node, Paragraph | Text | LineBreak) for node in nodes)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    assert [node.text for node in nodes if isinstance(node, Text)] == lines
