"""Pictures of text, for what a chat message cannot show."""

import io
from collections.abc import Iterable
from importlib.resources import files

from quizgen.errors import QuizgenError
from quizgen.questions.model import Image
from quizgen.render.typesetter import PREAMBLE, to_png_pages
from quizgen.render.typst import quoted, to_typst

MAX_CARD_POINTS = 3_000

_CARD_PPI = 216
_DRAWING_PPI = 144
_LONGEST_DRAWING_POINTS = 1_000
_STYLES = PREAMBLE + files("quizgen.templates").joinpath("picture.typ").read_text(encoding="utf-8")


def to_png(text: str, images: Iterable[Image] = ()) -> bytes:
    return to_png_pages(f"{_STYLES}#card({MAX_CARD_POINTS}pt)[{to_typst(text)}]", images, _CARD_PPI)[0]


def png_of(image: Image) -> bytes:
    if image.name.endswith(".png"):
        return image.data
    if image.name.endswith(".svg"):
        source = f"{_STYLES}#alone({quoted(image.name)},{_LONGEST_DRAWING_POINTS}pt)"
        return to_png_pages(source, [image], _DRAWING_PPI)[0]
    import PIL.Image
    import PIL.ImageOps

    file = io.BytesIO()
    try:
        with PIL.Image.open(io.BytesIO(image.data)) as opened:
            upright = PIL.ImageOps.exif_transpose(opened)
            upright.convert("RGBA" if upright.has_transparency_data else "RGB").save(file, "PNG")
    except (OSError, ValueError, PIL.Image.DecompressionBombError):
        raise QuizgenError(f"The image {image.name} is damaged or too large.") from None
    return file.getvalue()
