"""Compile Typst source to PDF or PNG."""

import tempfile
import threading
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

from quizgen.errors import QuizgenError
from quizgen.questions.model import Image

PREAMBLE = files("quizgen.render").joinpath("preamble.typ").read_text(encoding="utf-8")
_lock = threading.Lock()


class TypesettingError(QuizgenError):
    def __init__(self, message: str, diagnostic: str = "") -> None:
        super().__init__(message)
        self.diagnostic = diagnostic


def to_pdf(source: str, images: Iterable[Image] = ()) -> bytes:
    return _compile(source, images, format="pdf", timestamp=0)


def to_png_pages(source: str, images: Iterable[Image] = (), ppi: float = 144) -> list[bytes]:
    pages = _compile(source, images, format="png", ppi=ppi)
    return pages if isinstance(pages, list) else [pages]


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=False))


def _compile(source: str, images: Iterable[Image], **options: Any) -> Any:
    with _lock, tempfile.TemporaryDirectory(prefix="quizgen-") as root:
        for image in images:
            Path(root, Path(image.name).name).write_bytes(image.data)
        try:
            return _compiler().compile(source.encode(), root=root, **options)
        except typst.TypstError as error:
            raise TypesettingError(f"Cannot typeset this: {error.message}", error.diagnostic) from None
