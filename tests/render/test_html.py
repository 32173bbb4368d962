import html

import pytest

from quizgen.render.html import to_html
from tests.render.texts import AS_TYPED


def written(text):
    return to_html(text, lambda name: f"files/{name}")


@pytest.mark.parametrize("text", AS_TYPED)
def test_text_stays_text(text):
    assert written(text) == html.escape(text, quote=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"A ticket costs $5 or $10. Find $\bar{x}$.", r"A ticket costs $5 or $10. Find \(\bar{x}\)."),
        ("$$a \\neq\nb < c$$", r"\[a \neq b &lt; c\]"),
        (r"$\Var(X) \Rightarrow 5% \%$", r"\(\operatorname{Var}(X) \Rightarrow 5\% \%\)"),
        (r"$\def\R{r}\R$", r"\(\def\R{r}\R\)"),
        (r"\\(x\\)", r"<span>\</span>(x\)"),
        ('![a "b"](c.png)', '<img src="files/c.png" alt="a &quot;b&quot;">'),
        ("[a](javascript:alert(1))", "[a](javascript:alert(1))"),
        ("a\nb\n\n- **c**", "<p>a<br>b</p><ul><li><strong>c</strong></li></ul>"),
        ("```r\nx <- 1\n```", '<pre><code class="language-r">x &lt;- 1</code></pre>'),
    ],
)
def test_markup(text, expected):
    assert written(text) == expected


def test_a_table_keeps_its_header_and_alignment():
    table = written("|a|b|\n|-|-:|\n|1|2|")
    assert (table.count("</th>"), table.count("</td>"), table.count("text-align:right")) == (2, 2, 2)
