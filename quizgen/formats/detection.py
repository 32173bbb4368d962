"""Which reader a file belongs to."""

import re

from quizgen.errors import QuizgenError
from quizgen.formats.other_texts import refuse_logs_and_code
from quizgen.formats.readers import readers
from quizgen.formats.source import Source

PLAUSIBLE = 0.5
DISTINCTIVE = 0.8
"""Below this, a reader has seen only lines or separators that any text may have."""
CLOSE = 0.055

_ALIASES = {"csv": "spreadsheet", "xlsx": "spreadsheet", "apkg": "anki", "moodle-xml": "moodle"}
_FOREIGN = (
    (rb"%PDF", "a PDF. Copy its text into a .txt file"),
    (rb"\{\\rtf", "rich text. Save it as plain text"),
    (rb"\xd0\xcf\x11\xe0", "an old or password-protected Office file. Save it as .xlsx, .csv or plain text"),
    (rb"\x1f\x8b", "a gzip file, perhaps a Moodle backup. Export the question bank as Moodle XML"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture"),
    (rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html))", "a web page. Copy its text into a .txt file"),
)


def format_of(source: Source) -> str:
    if source.options.format:
        name = source.options.format.lower().replace("_", "-")
        if (name := _ALIASES.get(name, name)) not in readers():
            raise QuizgenError(f"There is no format '{name}'. The formats are {', '.join(readers())}.")
        return name
    for signature, what in _FOREIGN:
        if re.match(signature, source.data[:1000]):
            raise QuizgenError(f"{source.name} is {what}.")
    if not source.data.strip() or not (source.archive or source.text.strip()):
        raise QuizgenError(f"{source.name} is empty.")
    ranked = sorted(((reader.confidence(source), name) for name, reader in readers().items()), reverse=True)
    (best, name), (second, other) = ranked[:2]
    if not best:
        raise QuizgenError(_unrecognized(source))
    if best < DISTINCTIVE:
        refuse_logs_and_code(source)
    if second >= PLAUSIBLE and best - second <= CLOSE:
        source.note("", f"this could also be {readers()[other].TITLE}; if so, use --format {other}")
    return name


def _unrecognized(source: Source) -> str:
    if source.archive and "word/document.xml" in source.archive.names:
        return f"{source.name} is a Word document. Save it as plain text (.txt) and import that."
    if source.archive and "mimetype" in source.archive.names:
        return f"{source.name} is an OpenDocument file. Save it as .xlsx, .csv or plain text."
    return f"{source.name} is in none of the formats that can be imported: {', '.join(readers())}."
