import io
import re
import unicodedata

import PIL.Image
import PIL.ImageOps
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import PdfDocument

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.render.markdown import escape, image_names
from quizgen.render.typesetter import PREAMBLE, to_pdf, to_png_pages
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


def boxes_of(text, width):
    """Where each character is last printed."""
    pdf = to_pdf(f"{PREAMBLE}#set page(width: {width}pt, height: auto, margin: 0pt)\n{to_typst(text)}")
    with PdfDocument(pdf) as document:
        page = document[0].get_textpage()
        boxes = [(page.get_charbox(n), page.get_text_range(n, 1)) for n in range(page.count_chars())]
    return {character: box for box, character in boxes}


def test_a_short_formula_stays_on_one_line():
    for width in range(50, 90, 5):
        boxes = boxes_of("the class ($y = -1$)", width)
        assert abs(boxes["("][1] - boxes[")"][1]) < 1


def test_a_right_to_left_sentence_ends_on_the_left():
    boxes = boxes_of("מהי השונות של Lasso?", 300)
    assert boxes["?"][0] < boxes["L"][0] < boxes["מ"][0]


def test_a_very_wide_table_is_cut_into_parts_and_stays_legible(printed):
    row = "|".join(f"v{n}x.12345" for n in range(20))
    (page,) = printed(f"|Name{'|Column' * 20}|\n{'|-' * 21}|\n|first|{row}|")
    text = page.extract_text()
    assert re.findall(r"v(\d+)x", text) == [str(n) for n in range(20)]
    assert text.count("first") == text.count("Name") > 1
