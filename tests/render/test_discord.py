import re

import pytest
from hypothesis import given

from quizgen.render.discord import escape_for_discord, reads_as_text, to_discord
from quizgen.render.markdown import escape
from tests.render.texts import AS_TYPED, markdownish

MENTION = re.compile(r"@everyone|@here|<@[!&]?\d")


def as_shown(message):
    return re.sub(r"\\([^\w\s]|_)", r"\1", message).replace("\u200b", "")


@pytest.mark.parametrize("text", AS_TYPED)
def test_text_is_shown_as_typed(text):
    assert as_shown(to_discord(text)) == text
    assert escape_for_discord(text) == to_discord(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"A ticket costs $5 or $10. Find $\bar{x}$.", "A ticket costs $5 or $10. Find x̄."),
        ("2*3*4 ____ ||a|| ~~b~~", r"2\*3\*4 \_\_\_\_ \|\|a\|\| \~\~b\~\~"),
        ("> 5", r"\> 5"),
        ("# of trees", r"\# of trees"),
        ("1.", r"1\."),
        ("<t:0:R>", r"\<t:0:R>"),
        ("**Not** *one* `a_b`", "**Not** *one* `a_b`"),
        (r"$|x|_{max}$", r"\|x\|\_max"),
        ("See https://a.example/b_c.", "See <https://a.example/b_c>."),
        ("[safe](https://a.example)", "safe (<https://a.example>)"),
        ("|a|b|\n|-|-|\n|1|2|", "```\na  b\n-  -\n1  2\n```"),
    ],
)
def test_only_intended_markup_is_live(text, message):
    assert to_discord(text) == message


@pytest.mark.parametrize("text", ["@everyone", "<@&1>", "`@here`", "@$everyone$", "~~~\n```\n<@1>\n~~~"])
def test_nobody_is_pinged(text):
    assert not MENTION.search(to_discord(text))


def test_code_cannot_close_its_block():
    assert to_discord("~~~\n```\n~~~").count("```") == 2


@given(markdownish.filter(lambda text: "https" not in text))
def test_any_escaped_text_is_shown_as_typed(text):
    message = to_discord(escape(text))
    assert as_shown(message).split() == text.split()
    assert not MENTION.search(message)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"Find $\frac{a+b}{c}$ and $\hat\beta_1^2$.", True),
        ("|a|b|\n|-|-|\n|1|2|", True),
        ("|Heading" * 6 + "\n" + "|-" * 6, False),
        ("![A tree](a.png)", False),
        (r"$\begin{pmatrix}1\\2\end{pmatrix}$", False),
        (r"$\frac{1}{1+\frac{a}{b}}$", False),
    ],
)
def test_what_needs_a_picture(text, expected):
    assert reads_as_text(text) is expected
