"""The picture of mastery by topic, for a phone."""

from collections.abc import Sequence
from importlib.resources import files
from textwrap import wrap

from quizgen.render.typesetter import PREAMBLE, to_png_pages
from quizgen.render.typst import quoted

_PPI = 216
_LONGEST_WORD = 20
_STYLES = PREAMBLE + files("quizgen.templates").joinpath("mastery.typ").read_text(encoding="utf-8")


def mastery_png(rows: Sequence[tuple[str, int, int, int]]) -> bytes:
    """Each row is a title, and how many concepts are known, to revise and not yet met."""
    typed = "".join(
        f"({quoted(' '.join(wrap(title, _LONGEST_WORD)))},{known},{shaky},{unseen}),"
        for title, known, shaky, unseen in rows
    )
    return to_png_pages(f"{_STYLES}#mastery(({typed}))", ppi=_PPI)[0]
