"""What an import did, in plain words for a terminal or a message."""

from collections import Counter

from quizgen.formats.importing import Reading
from quizgen.formats.readers import readers
from quizgen.formats.remarks import remark_lines
from quizgen.plurals import counted


def summary(reading: Reading) -> str:
    kinds = Counter(question.kind.value for question in reading.questions)
    found = f"Read {counted(reading.items, 'item')} as {readers()[reading.format].TITLE}"
    if reading.extra_parts:
        found += f", or {reading.items + reading.extra_parts:,} with each gap and pair as its own question"
    new = counted(len(reading.questions), "new question")
    if kinds:
        new += f" ({', '.join(f'{count:,} {kind}' for kind, count in kinds.most_common())})"
    return f"{found}: {new}, {counted(reading.duplicates, 'duplicate')}, {len(reading.skipped):,} skipped."


def remarks(reading: Reading) -> list[str]:
    """A line for each skipped item, and one for each different note."""
    return remark_lines(reading.skipped, reading.notes)
