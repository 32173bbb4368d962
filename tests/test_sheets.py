import datetime
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from quizgen import sheets
from quizgen.errors import QuizgenError
from quizgen.sheets import read_sheets, write_csv, write_xlsx


def cells(data):
    return [row.cells for row in read_sheets(data, "table")[0].rows]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_separator_encoding_titles_and_empty_rows_change_nothing(separator, encoding):
    text = 'Week 3, group B\r\n\r\nname@score\r\n@\r\n"Zoé, the first"@"0,5"\r\nAl@1@@\r\n'
    (sheet,) = read_sheets(text.replace("@", separator).encode(encoding), "table")
    header, rows = sheet.split_at_header(lambda row: row.cell(0) == "name")
    assert header.number == 3
    assert [row.cells for row in rows] == [("Zoé, the first", "0,5"), ("Al", "1")]
    assert sheet.place(rows[1], 27) == "row 6, column AB"
    assert sheet.decimal_comma == (separator == ";")


def test_an_unclosed_quote_is_named_and_swallows_nothing():
    with pytest.raises(QuizgenError, match="row 2: a quotation mark"):
        cells(b'a,b\n"c,d\ne,f\n')


def test_tab_separated_text_may_start_a_cell_with_a_quotation():
    assert cells(b'a\tb\n"Bagging" means\tthis\n')[1] == ('"Bagging" means', "this")


def test_workbook_cells_read_as_their_author_sees_them():
    workbook = Workbook()
    sheet = workbook.active
    sheet.append([])
    sheet.append([0.1 + 0.2, 3.0, 0.375, 1.1, 42, True, datetime.datetime(2024, 3, 8), 1e-7])
    sheet["C2"].number_format, sheet["D2"].number_format, sheet["E2"].number_format = "0%", "0.00", "0000"
    out = io.BytesIO()
    workbook.save(out)
    (row,) = read_sheets(out.getvalue(), "table")[0].rows
    assert row.cells == ("0.3", "3", "37.5%", "1.10", "0042", "True", "2024-03-08", "0.0000001")
    assert (row.number, row.dates) == (2, {6})


def test_written_cells_never_run_as_formulas():
    row = ["=1+1", "@x", "+1-2", "-0.5", "'=a"]
    assert write_csv([row]).decode("utf-8-sig") == "'=1+1,'@x,'+1-2,-0.5,''=a\r\n"
    assert {cell.data_type for cell in load_workbook(io.BytesIO(write_xlsx([row]))).active[1]} == {"s"}
    assert cells(write_xlsx([row])) == [tuple(row)]


@given(st.lists(st.text("ab=+-@'\",\n1 ", min_size=1).map(str.strip).filter(bool), min_size=2, max_size=2))
def test_the_reader_undoes_the_writer(row):
    assert cells(write_csv([["first", "second"], row]))[1] == tuple(row)


def test_limits_and_damage_get_a_message(monkeypatch):
    with pytest.raises(QuizgenError, match="damaged"):
        cells(write_xlsx([["a"]])[:-40])
    monkeypatch.setattr(sheets, "MAX_ROWS", 3)
    with pytest.raises(QuizgenError, match="more than 3 rows"):
        cells(b"a,b\n" * 4)
    monkeypatch.setattr(sheets, "MAX_SHEET_BYTES", 10_000)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 20_000)
    with pytest.raises(QuizgenError, match="unpacks to more than"):
        cells(out.getvalue())
