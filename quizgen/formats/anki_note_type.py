"""The note type of our Anki decks, for the writer and the reader alike.

Anki updates a note only while its type has the same fields, so these must never change.
"""

import re
from collections.abc import Iterable

FIELDS = ("Question", "Instruction", "Choices", "Answer", "Tolerance", "Explanation", "Mistakes", "Kind")
FIXED_ORDER = ", in fixed order"

_ROW = re.compile(r'<div class="row"><b>([^<>]*)</b>')


def rows_html(rows: Iterable[tuple[str, str]]) -> str:
    """A field that lists labels, such as letters, each with a piece of HTML."""
    return "".join(f'<div class="row"><b>{label}</b> <div>{html}</div></div>' for label, html in rows)


def rows_in(field: str) -> list[tuple[str, str]]:
    pieces = _ROW.split(field)
    htmls = (html.strip().removesuffix("</div>").removeprefix("<div>") for html in pieces[2::2])
    return [(label, html.removesuffix("</div>")) for label, html in zip(pieces[1::2], htmls, strict=True)]
