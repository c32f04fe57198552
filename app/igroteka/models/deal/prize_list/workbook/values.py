"""Opens a workbook with calamine, and writes each cell as the text that it stands for."""

import io
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from igroteka.models.deal.money import CENT, LARGEST
from igroteka.models.deal.prize_list.notation import tidy
from igroteka.models.deal.prize_list.refusal import Cause, Unreadable
from igroteka.models.deal.prize_list.sheet import Row
from igroteka.models.deal.prize_list.workbook import NO_RESULT, ods, xls, xlsx
from igroteka.models.deal.prize_list.workbook.archive import Archive
from igroteka.models.deal.prize_list.workbook.survey import Cell, Cells, Survey


def read(data: bytes, most_rows: int) -> dict[str, list[Row]]:
    try:
        data, survey = _surveyed(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return {
                about.name: _rows(_values(book, at), cells, most_rows)
                for at, (about, cells) in enumerate(
                    zip(book.sheets_metadata, survey.sheets, strict=True)
                )
                if cells
                and about.typ == SheetTypeEnum.WorkSheet
                and about.visible == SheetVisibleEnum.Visible
            }
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Damage raises a dozen kinds of error, and a panic in calamine is not even an Exception.
        raise Unreadable(Cause.NOT_TEXT) from error


def _surveyed(data: bytes) -> tuple[bytes, Survey]:
    if not data.startswith(b"PK"):
        return data, xls.survey(data)
    archive = Archive(data)
    is_ods = "content.xml" in archive
    if is_ods == ("xl/workbook.xml" in archive) or "xl/workbook.bin" in archive:
        raise Unreadable(Cause.NOT_TEXT)
    survey = ods.survey(archive) if is_ods else xlsx.survey(archive)
    return archive.repacked(), survey


def _values(book: CalamineWorkbook, index: int) -> Sequence[Sequence[object]]:
    sheet = book.get_sheet_by_index(index, load_merged_cells=False)
    return sheet.to_python(skip_empty_area=False)


def _rows(values: Sequence[Sequence[object]], cells: Cells, most_rows: int) -> list[Row]:
    texts: dict[int, dict[int, str]] = {}
    for (row, column), cell in sorted(cells.items()):
        is_there = row < len(values) and column < len(values[row])
        if text := _text(values[row][column] if is_there else "", cell):
            texts.setdefault(row, {})[column] = text
    rows = []
    for row, filled in islice(texts.items(), most_rows):
        line = tuple(filled.get(column, "") for column in range(max(filled) + 1))
        is_computed = any(cells[row, column].is_computed for column in filled)
        rows.append(Row(row + 1, line, "\t", is_computed))
    return rows


def _text(value: object, cell: Cell) -> str:
    if cell.has_failed:
        return NO_RESULT
    if isinstance(value, bool):
        return "#" + str(value).upper()
    if not isinstance(value, int | float):
        return tidy(str(value))
    # A spreadsheet keeps 15 digits; the rest is the noise of floating point.
    number = Decimal(f"{value:.15g}") * (100 if cell.unit == "%" else 1)
    if cell.is_computed and abs(number) < LARGEST:
        # A third of 100 is 33.33 in money.
        number = number.quantize(CENT, ROUND_HALF_UP)
    # Written with just three places, 1.234 would be read as thousands.
    digits = re.sub(r"(\.\d{3})$", r"\g<1>0", f"{number.normalize():f}")
    return f"{digits} {cell.unit}".strip()
