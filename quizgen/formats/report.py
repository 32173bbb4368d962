"""What an import did, in plain words for a terminal or a message."""

from collections import Counter

from quizgen.formats.importing import Reading
from quizgen.formats.readers import readers
from quizgen.render.markdown import printable

PLACES_SHOWN = 5


def summary(reading: Reading) -> str:
    kinds = Counter(question.kind.value for question in reading.questions)
    found = f"Read {_counted(reading.items, 'item')} as {readers()[reading.format].TITLE}"
    if reading.extra_parts:
        found += f", or {reading.items + reading.extra_parts:,} with each gap and pair as its own question"
    new = _counted(len(reading.questions), "new question")
    if kinds:
        new += f" ({', '.join(f'{count:,} {kind}' for kind, count in kinds.most_common())})"
    return f"{found}: {new}, {_counted(reading.duplicates, 'duplicate')}, {len(reading.skipped):,} skipped."


def remarks(reading: Reading) -> list[str]:
    """A line for each skipped item, and one for each different note."""
    lines = [f"Skipped {skipped.where}: {skipped.reason.rstrip('.')}." for skipped in reading.skipped]
    places: dict[str, list[str]] = {}
    for note in reading.notes:
        places.setdefault(note.text, []).append(note.where)
    for text, wheres in places.items():
        shown = "; ".join(wheres[:PLACES_SHOWN])
        if len(wheres) > PLACES_SHOWN:
            shown += f" and {len(wheres) - PLACES_SHOWN:,} more"
        lines.append(f"Note on {shown}: {text}." if shown else f"Note: {text}.")
    return [printable(line) for line in lines]


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
