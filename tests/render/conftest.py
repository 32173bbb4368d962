import io

import pytest
from pypdf import PdfReader

from quizgen.render.typesetter import PREAMBLE, to_pdf
from quizgen.render.typst import to_typst


@pytest.fixture(scope="session")
def printed():
    """The pages of a text's PDF."""

    def pages(text, images=()):
        return PdfReader(io.BytesIO(to_pdf(PREAMBLE + to_typst(text), images))).pages

    return pages
