"""CSV and XLSX files as people really save them, and a writer whose cells are safe to open."""

import codecs
import csv
import datetime
import io
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

from quizgen.archives import Archive, is_zip
from quizgen.errors import QuizgenError
from quizgen.files import MIB, decode

MAX_SHEET_BYTES = 64 * MIB
MAX_ROWS = 200_000
MAX_CELLS = 3_000_000
SEPARATORS = "\t;,|"
"""On a tie the earlier wins, being the less likely to turn up inside a cell."""

_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\U0010fff0\U0010fff1]")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n])"(?:[^"]|"")*+(?:"(?![^,;\t|\n])|\Z)')
_FORMULA_START = re.compile(r"['\s]*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"-\d+(\.\d+)?")
_UNCALCULATED_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet numbers it: from 1, empty rows included."""
    cells: tuple[str, ...]
    """Trimmed, and without the empty ones at the end."""
    dates: frozenset[int] = frozenset()
    """Columns that the workbook holds as dates (given in ISO form). Spreadsheets do that to a typed 3/8."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]
    """Only those that hold something."""
    name: str = ""
    """Empty unless the workbook has several sheets."""
    separator: str = ""
    """Empty for a workbook."""
    assumed_cp1252: bool = False

    @property
    def decimal_comma(self) -> bool:
        """Spreadsheets separate with semicolons where the comma is the decimal mark."""
        return self.separator == ";"

    def place(self, row: Row, column: int | None = None) -> str:
        place = f"sheet {self.name}, row {row.number}" if self.name else f"row {row.number}"
        return place if column is None else f"{place}, column {column_letters(column)}"

    def split_at_header(self, is_header: Callable[[Row], bool]) -> tuple[Row, tuple[Row, ...]] | None:
        """The first row that passes for the header, and the rows below it. Titles above it are dropped."""
        for index, row in enumerate(self.rows):
            if is_header(row):
                return row, tuple(below for below in self.rows[index + 1 :] if below.cells != row.cells)
        return None


def column_letters(column: int) -> str:
    """A for 0, AA for 26."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def as_seen(text: str) -> str:
    """Without differences that nobody sees: split accents, a no-break space between words, control codes."""
    if text.isascii() and text.isprintable():
        return text
    return _UNSEEN.sub("", re.sub(r"(?<=\S)\xa0(?!\xa0)", " ", unicodedata.normalize("NFC", text)))


def read_sheets(data: bytes, where: str, encoding: str | None = None) -> list[Sheet]:
    """The one sheet of a CSV file, or every visible sheet of a workbook that holds something."""
    if len(data) > MAX_SHEET_BYTES:
        raise QuizgenError(f"{where} is larger than {MAX_SHEET_BYTES // MIB} MiB, the limit for a table.")
    if data.startswith(_OLD_EXCEL):
        raise QuizgenError(f"{where} is an old or password-protected Office file. Save it as .xlsx or .csv.")
    if is_zip(data):
        return _read_workbook(data, where)
    decoded = decode(data, where, encoding)
    text = as_seen(decoded.text)
    if fenced := re.fullmatch(r"```\w*(\r?\n.*\n)```\s*", text, re.DOTALL):  # As copied from a chat.
        text = fenced[1]
    if declared := re.match(r'"?sep=([^"\r\n])"?[,;\t]*\r?\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = separator_of(text)
    rows = _kept_rows(_csv_rows(text, separator, where), where)
    return [Sheet(rows, separator=separator, assumed_cp1252=decoded.assumed_cp1252)]


def separator_of(text: str) -> str:
    # To a wrong separator, the lines of one quoted cell would look like rows.
    sample = _QUOTED_CELL.sub("cell", text[:100_000])
    return max(SEPARATORS, key=lambda candidate: _regularity(sample, candidate))


def write_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs. A cell that would run as a formula gets an apostrophe."""
    out = io.StringIO()
    csv.writer(out).writerows([_guarded("" if cell is None else str(cell)) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def write_results_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """For a file that scripts read. They trip on the mark, and Excel needs it only beyond ASCII."""
    marked = write_csv(rows)
    plain = marked.removeprefix(codecs.BOM_UTF8)
    return plain if plain.isascii() else marked


def write_xlsx(rows: Iterable[Sequence[object]], widths: Sequence[int] = ()) -> bytes:
    """A workbook with a bold header. Text is stored as text, and so is what is later typed in `widths`."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.freeze_panes = "A2"
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for column, width in enumerate(widths):
        dimension = sheet.column_dimensions[column_letters(column)]
        dimension.width, dimension.number_format = width, "@"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, int | float):
                cell.value = value
            elif value is not None:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", str(value))
                cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
            if number == 1:
                cell.font = bold
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA_START.match(cell) and not _PLAIN_NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:].strip() if cell.startswith("'") and _FORMULA_START.match(cell) else cell


def _records(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, **dialect)


def _regularity(text: str, separator: str) -> int:
    """How many of the first rows the separator splits, counting twice those that it splits alike."""
    records = islice(_records(text, separator), 200)
    widths = Counter(len(record) for record in records if len(record) > 1)
    return widths.total() + max(widths.values(), default=0)


def _csv_rows(text: str, separator: str, where: str, quoting: int = csv.QUOTE_MINIMAL) -> list[Row]:
    rows: list[Row] = []
    number = cells = 0
    try:
        for number, record in enumerate(_records(text, separator, strict=True, quoting=quoting), 1):
            cells += len(record)
            if any(record):
                rows.append(Row(number, tuple(_unguarded(cell.strip()) for cell in record)))
            _check_size(len(rows), cells, where)
    except csv.Error as error:
        if separator == "\t" and quoting != csv.QUOTE_NONE:  # Tab-separated text often quotes nothing.
            return _csv_rows(text, separator, where, csv.QUOTE_NONE)
        raise QuizgenError(
            f"{where}, row {number + 1}: a quotation mark is unclosed or out of place ({error}). "
            'Put the whole cell in quotes and double those inside it: "a ""b"" c".'
        ) from None
    return rows


def _check_size(rows: int, cells: int, where: str) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise QuizgenError(f"{where} has more than {MAX_ROWS:,} rows or {MAX_CELLS:,} cells, the limit.")


def _kept_rows(rows: Iterable[Row], where: str) -> tuple[Row, ...]:
    kept = []
    total = 0
    for row in rows:
        width = len(row.cells)
        total += width or 1
        while width and not row.cells[width - 1]:
            width -= 1
        if width:
            kept.append(Row(row.number, row.cells[:width], row.dates))
        _check_size(len(kept), total, where)
    return tuple(kept)


def _read_workbook(data: bytes, where: str) -> list[Sheet]:
    archive = Archive(data, where, MAX_SHEET_BYTES)
    if "xl/workbook.xml" not in archive.names:
        raise QuizgenError(f"{where} is not an Excel workbook. Save it as .xlsx or .csv.")
    # Reading every part first holds the workbook to the limit, which openpyxl knows nothing of.
    parts = [name for name in archive.names if not name.startswith("xl/media/")]
    uncalculated = sum(bool(_UNCALCULATED_FORMULA.search(archive.read(name))) for name in parts)

    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions that we never use.
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=not uncalculated)
            visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            filled = [(sheet.title, _kept_rows(_workbook_rows(sheet), where)) for sheet in visible]
    except QuizgenError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part happens to raise.
        raise QuizgenError(f"{where} is a damaged workbook ({error}). Save it again.") from None
    filled = [(title, rows) for title, rows in filled if rows]
    return [Sheet(rows, name=title if len(filled) > 1 else "") for title, rows in filled] or [Sheet(())]


def _workbook_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # The declared size is often wrong, in either direction.
    for number, cells in enumerate(sheet.iter_rows(), 1):
        dates = frozenset(column for column, cell in enumerate(cells) if cell.value and cell.is_date)
        yield Row(number, tuple(_shown(cell) for cell in cells), dates)


def _shown(cell: Any) -> str:
    """The cell as its author sees it, except that no digit is rounded away."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return as_seen(str(value).replace("_x000D_", "")).strip()
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    layout = re.fullmatch(r"(0+)(?:\.(0+))?(%?)", cell.number_format or "")
    if not layout:
        return f"{number:f}"
    whole, _, decimals = f"{(number * 100 if layout[3] else number).normalize():f}".partition(".")
    decimals = decimals.ljust(len(layout[2] or ""), "0")
    return whole.zfill(len(layout[1])) + (f".{decimals}" if decimals else "") + layout[3]
