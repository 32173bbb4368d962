import io
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.render.fonts import font_folder_for
from quizgen.render.typesetter import PREAMBLE, TypesettingError, to_pdf, to_png_pages
from quizgen.render.typst import to_typst

RARE = "\U0010fff0"
DRAWING = image_of(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="5"/></svg>')


def write_font(path, character):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 500))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = dict.fromkeys((".notdef", "rare"), pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): "rare"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Rare", "styleName": "Regular", "psName": "Rare"})
    font.setupOS2()
    font.setupPost()
    path.parent.mkdir()
    font.save(path)


def test_a_pdf_carries_no_date_and_is_the_same_from_any_thread():
    sources = [f"{PREAMBLE}Paper {number}" for number in range(8)]
    one_by_one = list(map(to_pdf, sources))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(to_pdf, sources)) == one_by_one
    assert b"CreationDate" not in one_by_one[0]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_a_child_process_gives_the_same_pdf(method):
    expected = to_pdf(f"{PREAMBLE}Paper")
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(to_pdf, [f"{PREAMBLE}Paper"]).get(timeout=120) == expected


def test_each_page_is_a_png():
    assert [page[:4] for page in to_png_pages("a #pagebreak() b")] == [b"\x89PNG"] * 2


def test_a_source_reads_no_file_but_its_own_images(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key.txt").write_text("B")
    source = PREAMBLE + to_typst(f"![A dot]({DRAWING.name})")
    assert b"A dot" in to_pdf(source, [DRAWING])
    for reader in (source, '#read("key.txt")', f'#read("../{tmp_path.name}/key.txt")'):
        with pytest.raises(TypesettingError):
            to_pdf(reader)


def test_packages_are_refused():
    with pytest.raises(TypesettingError, match="cannot be imported"):
        to_pdf('#import "@local/mine:1.0.0": *')


def test_european_text_needs_no_system_font():
    assert font_folder_for("Łódź, Ærø, Жук, λόγος, ≤ − ×") is None


@pytest.mark.parametrize("text", [f"a {RARE}", f"$x {RARE}$", f"`{RARE}`"])
def test_a_missing_glyph_is_an_error_until_its_font_is_added(text, tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path))
    source = PREAMBLE + to_typst(text)
    with pytest.raises(QuizgenError, match=r"U\+10FFF0.*fonts under QUIZGEN_HOME"):
        to_pdf(source)
    write_font(tmp_path / "fonts" / "rare.ttf", RARE)
    fonts = PdfReader(io.BytesIO(to_pdf(source))).pages[0]["/Resources"]["/Font"]
    assert any("Rare" in font["/BaseFont"] for font in fonts.values())
