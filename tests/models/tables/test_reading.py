"""Each filtered sample has a hidden row, an error beside a name, and a sheet of 1,001 rows."""

import io
import zipfile

import pytest
import xlsxwriter

from igroteka.models.lessons.name_list.guess import guess, names_in
from igroteka.models.tables.reading import read_file
from igroteka.models.tables.refusal import Cause, Unreadable
from matches import SAMPLES

PUPILS = ["Mila Trajkova", "Besnik Rexha", "Teo Spasov"]


def register(change=lambda book, sheet: None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["No", "Name", "Photo"])
        for row, name in enumerate(PUPILS, 1):
            sheet.write_row(row, 0, [row, name])
        change(book, sheet)
    return data.getvalue()


def names(data):
    return names_in(guess(read_file(data)[0]).likely[0])


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_hidden_rows_and_an_unused_error_and_a_long_other_sheet_do_not_matter(kind):
    tables, _ = read_file((SAMPLES / "workbooks" / f"filtered.{kind}").read_bytes())
    (layout,) = guess(tables).likely
    assert names_in(layout) == ["Mila Trajkova", "Teo Spasov"]
    assert [row.number for row in layout.left_out if row.is_hidden] == [3]
    assert (tables[1].problem.cause, tables[1].problem.text) == (Cause.SHEET_TOO_LARGE, "A1001")


def test_an_error_in_place_of_a_name_is_refused():
    with pytest.raises(Unreadable) as refusal:
        names(register(lambda book, sheet: sheet.write_formula(2, 1, "=1/0", None, "#DIV/0!")))
    assert (refusal.value.cause, refusal.value.row) == (Cause.NO_RESULT, 3)


def test_a_workbook_need_not_lie_in_the_usual_folder():
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(register())) as source, zipfile.ZipFile(packed, "w") as target:
        for name in source.namelist():
            target.writestr(name.removeprefix("xl/"), source.read(name).replace(b"xl/", b""))
    assert names(packed.getvalue()) == PUPILS


def test_the_stream_of_an_xls_file_may_be_named_in_capitals():
    data = (SAMPLES / "workbooks" / "filtered.xls").read_bytes()
    capitals = data.replace("Workbook".encode("utf-16-le"), "WORKBOOK".encode("utf-16-le"))
    assert capitals != data and names(capitals) == names(data)


@pytest.mark.parametrize(("text", "page"), [("Irène Adler", "cp1252"), ("MANČEV IVO", "cp1250")])
def test_letters_that_the_bytes_leave_open_are_offered_and_can_be_chosen(text, page):
    assert read_file(text.encode(page))[1][page] == text
    assert read_file(text.encode(page), page)[0][0].rows[0].text == text


@pytest.mark.parametrize("data", [b"Ana", "Irène".encode(), "Irène".encode("utf-16")])
def test_no_letters_are_offered_where_the_bytes_settle_them(data):
    assert read_file(data)[1] == {}
