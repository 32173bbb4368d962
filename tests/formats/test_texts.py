import pytest

from quizgen.formats.html_text import from_html
from quizgen.formats.texts import from_plain
from quizgen.render.plain import to_plain


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4 and *stars*",
        "a_b_c and _x_",
        "`tick`",
        "<html> & co",
        "# one\n> two",
        "[a](http://b)",
        "$5 or $10",
    ],
)
def test_plain_text_stays_as_typed(text):
    assert to_plain(from_plain(text)) == text


def test_plain_text_keeps_its_maths_and_its_indented_code():
    assert from_plain(r"*Pay* $5 or $10 for $a*b*c_1$") == r"\*Pay\* $5 or $10 for $a*b*c_1$"
    assert from_plain("for x in y:\n  f(x)") == "for x in y:\n\xa0\xa0f(x)"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (r"<p>Is \(a_1 &lt; b*c\)<br>true?</p>", "Is $a_1 < b*c$\ntrue?"),
        (r"<b>Is</b> \(a<b\) or \(c>d\)?", "**Is** $a<b$ or $c>d$?"),
        (r"\(n\)th", r"\(n\)th"),
        ("<div>a</div><div>b</div>", "a\nb"),
        ("<b>T</b>erm and <i>this </i>one", "Term and *this* one"),
        ("x<sup>2</sup> + H<sub>0</sub>", "x² + H₀"),
        ("[$]x^2[/$] and $$y$$ in line", "$x^2$ and $y$ in line"),
        ("<style>p {}</style><pre>a_b\n  \\(c\\)</pre>", "```\na_b\n  \\(c\\)\n```"),
        ("<table><tr><td>a|b</td></tr><tr><td>1</td></tr></table>", "| a\\|b |\n| --- |\n| 1 |"),
        ("<ul><li>a</li><li>b</li></ul>", "- a\n- b"),
    ],
)
def test_html(html, markdown):
    assert from_html(html) == markdown
