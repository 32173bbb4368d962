"""Anki's "Notes in Plain Text" and "Cards in Plain Text" exports, with or without their # header."""

import csv
import html
import io
import re
from collections.abc import Iterator

from quizgen.errors import QuizgenError
from quizgen.formats.html_text import HTML_SIGN
from quizgen.formats.items import Entry, Item, Unusable, parts_of
from quizgen.formats.readers.anki.notes import basic_entry, cloze_entries, field_markdown, has_cloze
from quizgen.formats.source import Source
from quizgen.sheets import separator_of

TITLE = "Anki text"

_HEADER = re.compile(r'"?#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)', re.I)
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}


def confidence(source: Source) -> float:
    if source.count(_HEADER):
        return 0.98
    lines = source.head.split("\n")
    if has_cloze(source.head):
        return 0.85
    if _ends_in_tags(lines):
        return 0.79
    if not HTML_SIGN.search(source.head) or source.head.startswith("<?xml"):
        return 0
    separator = _separator("", source)
    split = sum(separator in line for line in lines) / len(lines)
    return 0.82 if split > (0.5 if separator == "\t" else 0.95) else 0


def _ends_in_tags(lines: list[str]) -> bool:
    """Whether the lines are "front; back; tags", which shows in the few values of the third field."""
    separator = "\t" if "\t" in lines[0] else ";"
    thirds = [fields[2].strip() for line in lines if len(fields := line.split(separator)) == 3]
    return all(thirds) and len(thirds) >= max(5, 0.9 * len(lines), 3 * len(set(thirds)))


def read(source: Source) -> Iterator[Item]:
    header = {}
    for line in source.text[:10_000].split("\n"):
        if line.strip() and not line.startswith(("#", '"#')):
            break
        if setting := _HEADER.match(line):  # A spreadsheet pads these lines with separators.
            header[setting[1].lower()] = setting[2].rstrip('\t,;" ') or setting[2][:1]
    separator = _separator(header.get("separator", ""), source)
    is_html = header["html"].lower() == "true" if "html" in header else bool(HTML_SIGN.search(source.text))
    columns = {
        int(value) - 1: name.removesuffix(" column")
        for name, value in header.items()
        if name.endswith(" column") and re.fullmatch("[0-9]{1,4}", value)
    }
    records = list(_records(source, separator))
    # A note type may have a second field that is seldom used, and the back after it.
    ordinary = [
        [cell for column, cell in enumerate(record) if column not in columns] for _, record in records
    ]
    back_is_later = sum(len(fields) > 2 and not fields[1] for fields in ordinary) * 2 > len(records)
    for (line_number, record), fields in zip(records, ordinary, strict=True):
        special = {columns[column]: cell for column, cell in enumerate(record) if column in columns}
        if back_is_later:
            fields = [*fields[:1], *filter(None, fields[1:])]
        if not is_html:
            fields = [html.escape(cell, quote=False).replace("\n", "<br>") for cell in fields]
        tags = f"{header.get('tags', '')} {special.get('tags', '')}".split()
        deck = (special.get("deck") or header.get("deck", "")).replace("/", " ")
        yield Item(f"line {line_number}", parts_of(_entries, fields, source.options.swap), deck, tags)


def _separator(named: str, source: Source) -> str:
    if named.lower() in _SEPARATORS or len(named) == 1:
        return _SEPARATORS.get(named.lower(), named)
    return separator_of(re.sub(r"&#?\w+;|^#.*", "", source.head, flags=re.MULTILINE))


def _records(source: Source, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Anki quotes a field as CSV does. A file typed by hand may not, and is then split as it stands."""
    error = None
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        records, start = [], 1
        try:
            reader = csv.reader(io.StringIO(source.text), delimiter=separator, quoting=quoting, strict=True)
            for record in reader:
                first = source.lines[start - 1]
                if any(map(str.strip, record)) and not first.startswith("#") and not _HEADER.match(first):
                    records.append((start, record))
                start = reader.line_num + 1
        except (csv.Error, ValueError) as fault:
            error = f"{source.name}, line {start}: {fault}."
        else:
            return iter(records)
    raise QuizgenError(error)


def _entries(fields: list[str], swap: bool) -> Entry | list[Entry | Unusable]:
    clozed = [field for field in fields if has_cloze(field)]
    if clozed:
        return cloze_entries(clozed[0], "<br>".join(field for field in fields if field is not clozed[0]))
    front, back, *others = [*fields, "", ""]
    # The export of cards repeats the front on the back.
    entry = basic_entry(front, re.split(r"<hr id=\"?answer\"?>", back)[-1], swap)
    if any(map(str.strip, others)):
        more = field_markdown("<br>".join(filter(None, others)))
        entry["explanation"] = "\n\n".join(filter(None, [entry.get("explanation"), more]))
    return entry
