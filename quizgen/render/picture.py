"""Pictures of text, for what a chat message cannot show."""

from collections.abc import Iterable
from importlib.resources import files

from quizgen.questions.model import Image
from quizgen.render.typesetter import PREAMBLE, to_png_pages
from quizgen.render.typst import quoted, to_typst

PPI = 216

_CARD = files("quizgen.templates").joinpath("picture.typ").read_text(encoding="utf-8")


def to_png(text: str, images: Iterable[Image] = ()) -> bytes:
    return to_png_pages(f"{PREAMBLE}{_CARD}#card[{to_typst(text)}]", images, PPI)[0]


def png_of(image: Image) -> bytes:
    if image.name.endswith(".png"):
        return image.data
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image({quoted(image.name)})"
    return to_png_pages(source, [image], 144)[0]
