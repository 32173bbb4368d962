"""A bar chart of answers, for a phone. Typst draws it in milliseconds, so that a room does not wait."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from quizgen.render.typesetter import PREAMBLE, to_png_pages
from quizgen.render.typst import quoted

_PPI = 216
_STYLES = PREAMBLE + files("quizgen.templates").joinpath("bars.typ").read_text(encoding="utf-8")


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    count: int
    right: bool = False


def bars_png(bars: Sequence[Bar]) -> bytes:
    rows = "".join(f"({quoted(bar.label)},{bar.count},{str(bar.right).lower()})," for bar in bars)
    return to_png_pages(f"{_STYLES}#bars(({rows}))", ppi=_PPI)[0]


def bars_text(bars: Sequence[Bar]) -> str:
    """The same in words, for alt text."""
    return "; ".join(f"{bar.label}{' (right)' * bar.right}: {bar.count}" for bar in bars)
