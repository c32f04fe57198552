"""The .xls and .ods samples are the .xlsx ones as LibreOffice saves them."""

import io
import random
import zipfile

import pytest
import xlsxwriter

from deal_games import money
from exported import to_workbook
from igroteka.models.deal import Ambiguous, Cause, Unreadable, read_prizes
from igroteka.models.tables.workbook.zipped import MOST_UNPACKED
from matches import SAMPLES

every_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def sample(name):
    return (SAMPLES / "workbooks" / name).read_bytes()


def workbook(*sheets, number_format="General"):
    """Each sheet is a column of cells. A pair is a formula and its stored result."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        style = book.add_format({"num_format": number_format})
        for cells in sheets:
            sheet = book.add_worksheet()
            for row, cell in enumerate(cells):
                value, *result = cell if isinstance(cell, tuple) else (cell,)
                sheet.write(row, 0, value, style, *result)
    return data.getvalue()


def rewritten(data, name, old, new):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w", 8) as target:
        assert old in source.read(name)
        for each in source.namelist():
            content = source.read(each)
            target.writestr(each, content.replace(old, new, 1) if each == name else content)
    return packed.getvalue()


def refusal(data):
    with pytest.raises(Unreadable) as error:
        read_prizes(data)
    return error.value


@every_kind
def test_a_sheet_with_a_date_a_currency_formulas_and_a_sum_is_read(kind):
    found = read_prizes(sample(f"prizes.{kind}"))
    labels = ["Бонбона", "Молив", "Книга", "Екскурзија"]
    assert found.prizes == tuple(zip(money("0.50 12.50 1000 25000"), labels, strict=True))
    assert (found.title, found.currency) == ("2026-12-26", "EUR")


@every_kind
def test_percentages_stay_so_and_a_sheet_with_an_error_is_not_passed_over(kind):
    question = refusal(sample(f"two-sheets.{kind}"))
    found, error = question.readings[0].found, question.refusals[0]
    assert (found.amounts, found.currency) == ((5, 10, 50, 100), "%")
    assert (error.sheet, error.cause, error.row) == ("Грешка", Cause.NO_RESULT, 5)


@every_kind
def test_a_far_cell_is_refused_by_name(kind):
    error = refusal(sample(f"far-cell.{kind}"))
    assert (error.cause, error.text) == (Cause.SHEET_TOO_LARGE, "IV65536")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            b"<table:table-row ",
            b'<table:table-row table:number-rows-repeated="999999999" ',
            Cause.SHEET_TOO_LARGE,
        ),
        (
            b"<table:table-cell ",
            b'<table:table-cell table:number-columns-repeated="16000" ',
            Cause.SHEET_TOO_LARGE,
        ),
        (b"<text:p>", b'<text:p><text:s text:c="2000000000"/>', Cause.FILE_TOO_LARGE),
    ],
)
def test_what_an_ods_file_repeats_counts_towards_the_limits(old, new, cause):
    assert refusal(rewritten(sample("prizes.ods"), "content.xml", old, new)).cause is cause


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    padded = b" " * MOST_UNPACKED + b"<sheetData>"
    data = rewritten(workbook([1, 2, 3, 4]), "xl/worksheets/sheet1.xml", b"<sheetData>", padded)
    assert refusal(data).cause is Cause.FILE_TOO_LARGE


def test_each_sheet_with_prizes_is_a_reading_and_notes_are_none():
    assert read_prizes(workbook(["Read me"], [1, 2, 3, 4], [])).amounts == (1, 2, 3, 4)
    question = refusal(workbook([1, 2, 3, 4], [5, 6, 7, 8]))
    assert [each.found.amounts for each in question.readings] == [(1, 2, 3, 4), (5, 6, 7, 8)]


@pytest.mark.parametrize(
    ("cells", "number_format", "cause"),
    [
        ([1, 2, 1.234, 4], "General", Cause.TOO_PRECISE),
        ([1, 2, True, 4, 5], "General", Cause.NOT_A_NUMBER),
        ([1, 2, "=A1*9", 4, 5], "General", Cause.NO_RESULT),
        (["1", "2", 46000, "4", "5"], "d-mmm", Cause.NOT_A_NUMBER),
    ],
)
def test_a_cell_that_is_no_amount_is_refused(cells, number_format, cause):
    error = refusal(workbook(cells, number_format=number_format))
    assert (error.cause, error.row) == (cause, 3)


@pytest.mark.parametrize(
    ("number_format", "currency"),
    [('#,##0\\ "ден."', "MKD"), ("$#,##0.00", "USD"), ("[$£-809]0", "GBP"), ("0.00_)", "")],
)
def test_the_currency_comes_from_the_format(number_format, currency):
    found = read_prizes(workbook([0.1 + 0.2, 2, 3, 4], number_format=number_format))
    assert (found.amounts, found.currency) == (money("0.30 2 3 4"), currency)


def test_a_choice_between_sheets_blames_no_row():
    sheets = {"A": [[1], [2], [5], [9]], "B": [[10], [20], [50], [90]]}
    question = refusal(to_workbook(sheets))
    assert (len(question.readings), question.row) == (2, None)


def test_a_formula_that_sums_the_list_is_not_taken_for_a_prize():
    assert isinstance(refusal(workbook([10, 20, 30, 40, ("=SUM(A1:A4)", 100)])), Ambiguous)


@every_kind
def test_a_damaged_workbook_is_read_or_refused(kind):
    rng, causes = random.Random(1), set()
    for _ in range(100):
        data = bytearray(sample(f"prizes.{kind}"))
        for _ in range(5):
            data[rng.randrange(8, len(data))] = rng.randrange(256)
        try:
            read_prizes(bytes(data))
        except Unreadable as error:
            causes.add(error.cause)
    assert Cause.NOT_TEXT in causes
