"""Compile Typst source to PDF or PNG."""

import re
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.questions.model import Image
from quizgen.render import compiler
from quizgen.render.fonts import font_folder_for

# Typst reads it anew for each PDF, so comments and indents are left out.
PREAMBLE = re.sub(
    r"(?m)^ *//.*\n|^ +", "", files("quizgen.render").joinpath("preamble.typ").read_text(encoding="utf-8")
)
"""The styles and functions that `to_typst`'s markup needs. A source starts with it."""

# Typst would download the package. In a question's text the quote is escaped, so that never matches.
_PACKAGE_IMPORT = re.compile(r'\b(?:import|include)[\s(]*"(@[\w-]+/[^"]*)"')
_SVG_TEXT = re.compile(rb"<text\b.*", re.DOTALL)


class TypesettingError(QuizgenError):
    def __init__(self, message: str, diagnostic: str = "") -> None:
        super().__init__(message)
        self.diagnostic = diagnostic
        """Typst's own account, with the line of the source."""


def to_pdf(source: str, images: Iterable[Image] = (), *, tagged: bool = True) -> bytes:
    """With the PREAMBLE, which leaves the date out, the same source gives the same bytes.

    Tags serve screen readers, and make the file three times as large.
    """
    return _compile(source, images, format="pdf", pdf_tags=tagged)[0]


def to_png_pages(source: str, images: Iterable[Image] = (), ppi: float = 144) -> list[bytes]:
    return _compile(source, images, format="png", ppi=ppi)


def _compile(source: str, images: Iterable[Image], **options: Any) -> list[bytes]:
    if '"@' in source and (package := _PACKAGE_IMPORT.search(source)):
        raise TypesettingError(f"Typst packages such as {package[1]} cannot be imported.")
    shown = {image.name: image.data for image in images if image.name in source}
    labels = (_SVG_TEXT.search(data) for name, data in shown.items() if name.endswith(".svg"))
    font_folder = font_folder_for(
        source + "".join(text[0].decode(errors="ignore") for text in labels if text)
    )
    outcome = compiler.run(compiler.Job(_without_places(source), options, shown, font_folder))
    if isinstance(outcome, compiler.Failure):  # once more as written, for the line at fault
        outcome = compiler.run(compiler.Job(source, options, shown, font_folder))
    if isinstance(outcome, compiler.Failure):
        raise TypesettingError(
            f"Typesetting failed: {outcome.message.removeprefix('assertion failed: ')}", outcome.diagnostic
        )
    return outcome


def _without_places(source: str) -> str:
    """The same document. Typst caches a paragraph's layout by its place in the file, unless it has none."""
    literal = source.replace("\\", "\\\\").replace('"', '\\"')
    return f'#eval("{literal}", mode: "markup")'
