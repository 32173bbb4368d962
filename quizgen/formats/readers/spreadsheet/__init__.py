"""CSV and XLSX with a question in each row: our template, Kahoot's, and home-made sheets."""

import re
from collections.abc import Iterator

from quizgen.errors import QuizgenError
from quizgen.formats.card_lists import is_total, metadata_rows
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.items import Item, excerpt, parts_of
from quizgen.formats.readers.spreadsheet.columns import Columns, is_header
from quizgen.formats.readers.spreadsheet.rows import Table
from quizgen.formats.source import Source
from quizgen.formats.texts import from_plain
from quizgen.sheets import SEPARATORS, Row, Sheet, read_sheets

TITLE = "a spreadsheet"

_HEADER_WITHIN = 50
_TABLE_RULE = re.compile(r"[-:]{4,}")
"""Below the header of a Markdown table."""


def confidence(source: Source) -> float:
    if source.archive:
        return 1 if "xl/workbook.xml" in source.archive.names else 0
    for line in source.head.split("\n")[:_HEADER_WITHIN]:
        for separator in SEPARATORS:
            if is_header(Row(0, tuple(cell.strip('" ') for cell in line.split(separator)))):
                return 0.94
    saved_as_table = any(_is_quoted(source.head, separator) for separator in "\t,;")
    return 0.8 if source.suffix == ".csv" or saved_as_table else 0


def _is_quoted(text: str, separator: str) -> bool:
    """Whether a spreadsheet wrote it: quotes stand only around whole cells, and around all that need them."""
    bare, cells = re.subn(rf'(?<![^\n{separator}])"(?:[^"]|"")*+"(?![^\n{separator}])', "x", text)
    lines = bare.split("\n")
    needed = separator != "\t" or "," not in bare or '""' in text or len(lines) <= text.count("\n")
    regular = sum(separator in line for line in lines) > 0.8 * len(lines)
    return bool(cells) and needed and regular and '"' not in "".join(lines[:-1])


def read(source: Source) -> Iterator[Item]:
    sheets = read_sheets(source.data, source.name, source.options.encoding)
    tables = [(sheet, sheet.split_at_header(is_header)) for sheet in sheets]
    for sheet, table in tables:
        source.assumed_cp1252 |= sheet.assumed_cp1252
        if table and table[0] in sheet.rows[:_HEADER_WITHIN]:
            yield from _questions(sheet, *table, source)
        elif any(table for _, table in tables if table) and len(sheets) > 1:
            source.note(
                f"sheet {sheet.name}", "it has no header that names a question column, and was left out"
            )
        else:
            yield from _cards(sheet, source)


def _questions(sheet: Sheet, header: Row, rows: tuple[Row, ...], source: Source) -> Iterator[Item]:
    rows = _without_total(sheet, rows, source)
    columns = Columns(header, rows)
    # Templates number their empty rows, and give them a time limit.
    rows = tuple(row for row in rows if any(row.cell(column) for column in columns.content))
    rows = tuple(row for row in rows if not _TABLE_RULE.fullmatch("".join(row.cells)))
    convert = source.convert if sheet.separator == "|" else from_plain
    table = Table(sheet, header, columns, rows, source.options.swap, convert)
    if unread := [excerpt(header.cell(c), 30) for c in columns.unknown if any(row.cell(c) for row in rows)]:
        source.note(sheet.place(header), f"these columns were not read: {', '.join(unread[:20])}")
    if table.kinds_are_foreign:
        source.note(sheet.place(header), "its column of types names no kinds of question, and was not read")
    if table.counts_from_zero:
        source.note(sheet.place(header), "some answers are 0, so the choices were counted from 0")
    if table.choices_are_wrong:
        source.note(
            sheet.place(header),
            "the answers are not among the choices, so those were taken as the wrong ones",
        )
    for row in rows:
        yield Item(sheet.place(row), parts_of(table.entry, row), sheet.name)


def _without_total(sheet: Sheet, rows: tuple[Row, ...], source: Source) -> tuple[Row, ...]:
    if len(rows) < 2 or not is_total(rows[-1].cells):
        return rows
    source.note(sheet.place(rows[-1]), "it was taken for a total and left out")
    return rows[:-1]


def _cards(sheet: Sheet, source: Source) -> Iterator[Item]:
    """With no header, only two columns leave no doubt about what is what."""
    start = next((index for index, row in enumerate(sheet.rows) if sum(map(bool, row.cells)) > 1), 0)
    start += metadata_rows([(row.number, row.cell(0)) for row in sheet.rows[start:]])
    rows = _without_total(sheet, sheet.rows[start:], source)
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    if len(used) > 2 and all(row.cell(used[0]).isdigit() for row in rows):
        used = used[1:]
    if rows and len(used) != 2:
        raise QuizgenError(
            f"{source.name}, {sheet.place(rows[0])}: unless it has two columns, it needs a "
            "header row that names them, such as: question, choice A, choice B, answer. "
            "`quizgen import --template FILE.xlsx` writes a sheet to start from. "
            "For flashcards with further fields, use --format anki-text."
        )
    for row in sheet.rows[:start]:
        source.note(sheet.place(row), f"{excerpt(' '.join(row.cells))} was taken for a title and left out")
    for row in rows:
        front, back = (row.cell(column) for column in (used[::-1] if source.options.swap else used))
        yield Item(sheet.place(row), parts_of(flashcard_entry, front, back, from_plain), sheet.name)
