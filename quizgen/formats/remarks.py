"""What an import or an export could not keep, in plain words."""

from collections.abc import Iterable

from quizgen.formats.items import Note, Skipped
from quizgen.render.markdown import printable

PLACES_SHOWN = 5


def remark_lines(skipped: Iterable[Skipped], notes: Iterable[Note]) -> list[str]:
    """A line for each skipped item, and one for each different note."""
    lines = [f"Skipped {item.where}: {item.reason.rstrip('.')}." for item in skipped]
    places: dict[str, list[str]] = {}
    for note in notes:
        places.setdefault(note.text, []).append(note.where)
    for text, wheres in places.items():
        shown = "; ".join(wheres[:PLACES_SHOWN])
        if len(wheres) > PLACES_SHOWN:
            shown += f" and {len(wheres) - PLACES_SHOWN:,} more"
        lines.append(f"Note on {shown}: {text}." if shown else f"Note: {text}.")
    return [printable(line) for line in lines]
