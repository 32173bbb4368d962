import io
import unicodedata

import PIL.Image
import PIL.ImageOps
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.render.markdown import escape, image_names
from quizgen.render.typesetter import PREAMBLE, to_png_pages
from quizgen.render.typst import to_typst
from tests.render.texts import AS_TYPED, markdownish


def squeezed(pages):
    return "".join("".join(page.extract_text() for page in pages).replace("\u200b", "").split())


@pytest.mark.parametrize("text", [*AS_TYPED, "Éléonore Жук αβγ"])
def test_text_prints_as_typed(printed, text):
    assert squeezed(printed(text)) == text.replace(" ", "")


def test_two_prices_and_one_formula(printed):
    text = squeezed(printed(r"A ticket costs $5 or $10. Find $\bar{x}$."))
    assert text.startswith("Aticketcosts$5or$10.Find")
    assert text.count("$") == 2
    assert "𝑥" in text


def test_text_in_a_formula_is_not_code(printed):
    assert '#read("x")' in squeezed(printed(r'$\text{a" #read("x") "}$'))
    assert "#panic(" in unicodedata.normalize("NFKC", squeezed(printed('$#panic("x")$')))


@given(markdownish | st.text(st.characters(min_codepoint=32, max_codepoint=126)))
def test_any_escaped_text_prints_as_typed(printed, text):
    assert squeezed(printed(escape(text))) == "".join(text.split())


@settings(max_examples=200)
@given(markdownish)
def test_any_text_compiles_or_is_refused_before_typst(printed, text):
    try:
        to_typst(text)
    except QuizgenError:
        return
    assert image_names(text) or printed(text)


WIDE = {
    "table": "|".join(["Heading"] * 15) + "\n" + "|-" * 15 + "\n" + "|0.125" * 15,
    "prose table": "|a|b|\n|-|-|\n|" + "many words " * 30 + "|1|",
    "code": "```\n" + "fit(a, b) " * 30 + "\n" + "x" * 200 + "\n```",
    "word": "x" * 200,
    "display": "$$" + "+".join(["x_i"] * 60) + "$$",
    "inline": r"so $\frac{" + "+".join(["x_i"] * 60) + "}{2}$",
}


@pytest.mark.parametrize("text", WIDE.values(), ids=WIDE)
def test_wide_things_stay_inside_the_margins(text):
    page_style = "#set page(width: 500pt, height: auto, margin: 50pt)\n"
    (page,) = to_png_pages(PREAMBLE + page_style + to_typst(text), ppi=72)
    left, _, right, _ = PIL.ImageOps.invert(PIL.Image.open(io.BytesIO(page)).convert("L")).getbbox()
    assert 49 <= left < 350 < right <= 451


LONG = {
    "table": "|n|square|\n|-|-|\n" + "|2|4|\n" * 80 + "|9|81|",
    "code": "```\n" + "x = 1\n" * 90 + "y = 81\n```",
    "derivation": r"$$\begin{aligned}" + r"x &= 1 \\" * 70 + r"&= 81\end{aligned}$$",
}


@pytest.mark.parametrize("text", LONG.values(), ids=LONG)
def test_long_things_break_across_pages(printed, text):
    first, *rest = printed(text)
    assert "81" not in squeezed([first])
    assert squeezed(rest).endswith("81")


@pytest.mark.parametrize(("width", "side_by_side"), [("16cm", True), ("5cm", False)])
def test_a_figure_stands_beside_the_table_before_it_where_both_fit(width, side_by_side):
    image = image_of(b'<svg xmlns="http://www.w3.org/2000/svg" width="100pt" height="100pt"/>')
    page = f"#set page(width: {width}, height: auto, margin: 0pt)\n"
    text = f"| x | y |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n\n![A plot]({image.name})"
    (png,) = to_png_pages(PREAMBLE + page + to_typst(text), [image], ppi=72)
    assert (PIL.Image.open(io.BytesIO(png)).height < 110) == side_by_side


def test_a_small_table_is_not_split(printed):
    table = "|n|square|\n|-|-|\n|first|1|\n" + "|2|4|\n" * 6 + "|last|81|"
    for lines in range(20, 40, 4):
        pages = [page.extract_text() for page in printed("Line.\n\n" * lines + table)]
        assert all(("first" in page) == ("last" in page) for page in pages)
