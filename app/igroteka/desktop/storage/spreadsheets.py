"""This module writes a table as a workbook, or as the CSV that this computer's Excel expects."""

import datetime
import io
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter
from PySide6.QtCore import QLocale
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.image import Image

from igroteka.desktop.storage import files
from igroteka.models.spreadsheet import Cell, Day, Share, to_csv

# In characters. A formatted number that does not fit its column is shown as ###.
_NARROWEST_COLUMN, _WIDEST_COLUMN = 18, 74
_WIDEST_TEXT = 40
# In pixels.
_PICTURE_WIDTH, _PICTURE_HEIGHT = 160, 100


def to_regional_csv(rows: Sequence[Sequence[Cell]]) -> bytes:
    """Return CSV for this region's Excel, which wants semicolons where decimals have a comma."""
    mark = QLocale.system().decimalPoint()
    return to_csv(rows, delimiter=";" if mark == "," else ",", decimal_mark=mark)


def to_xlsx(rows: Sequence[Sequence[Cell]]) -> bytes:
    return stream_workbook(("Sheet1", row) for row in rows)


def to_xlsx_of_texts(rows: Sequence[Sequence[str | bytes]]) -> bytes:
    """Return a workbook whose cells wrap, and stay text when they are edited.

    Bytes are a picture, which is shown small but stored unchanged.
    """
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.freeze_panes(1, 0)
        style = {"num_format": "@", "text_wrap": True, "valign": "top"}
        plain, bold = workbook.add_format(style), workbook.add_format(style | {"bold": True})
        for column, cells in enumerate(zip(*rows, strict=True)):
            longest = max(len(each) for each in cells if isinstance(each, str))
            sheet.set_column(column, column, min(longest * 1.15 + 2, _WIDEST_TEXT), plain)
            for row, cell in enumerate(cells):
                if isinstance(cell, bytes):
                    image = Image(io.BytesIO(cell))
                    fit = min(_PICTURE_WIDTH / image.width, _PICTURE_HEIGHT / image.height)
                    scales = {"x_scale": fit * image.x_dpi / 96, "y_scale": fit * image.y_dpi / 96}
                    sheet.set_row_pixels(row, _PICTURE_HEIGHT + 8)
                    sheet.insert_image(row, column, image, scales | {"y_offset": 4})
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for its own markup, and not escape it.
                    sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], plain)
                elif cell:
                    sheet.write_string(row, column, cell, plain if row else bold)
    return data.getvalue()


def stream_workbook(
    rows: Iterable[tuple[str, Sequence[Cell]]], work_in: Path | None = None
) -> bytes:
    """Add each row to the sheet that it names. A sheet's first row is its heading.

    With `work_in`, the workbook is put together in that folder and not in memory, and OSError is
    raised if it cannot be written there.
    """
    data = io.BytesIO()
    with ExitStack() as cleanup:
        options: dict[str, object] = {"in_memory": True}
        if work_in:
            # Named so that the next start finds it after a crash.
            prefix, suffix = files.TEMPORARY.split("*")
            folder = TemporaryDirectory(suffix, prefix, work_in, ignore_cleanup_errors=True)
            options = {"constant_memory": True, "tmpdir": cleanup.enter_context(folder)}
        workbook = xlsxwriter.Workbook(data, options)
        cleanup.callback(_close_temporary_files, workbook)
        sheets: dict[str, _Sheet] = {}
        for name, cells in rows:
            if name not in sheets:
                sheets[name] = _Sheet(workbook, name)
            sheets[name].add(cells)
        for sheet in sheets.values():
            sheet.fit_columns()
        try:
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
    return data.getvalue()


def _close_temporary_files(workbook: xlsxwriter.Workbook) -> None:
    """Close what an unfinished workbook holds open, as Windows cannot delete an open file."""
    for sheet in workbook.worksheets():
        for file in filter(None, (sheet.row_data_fh, sheet.fh)):
            with suppress(OSError):
                file.close()


def _width_for(length: int) -> float:
    # The unit is a digit's width, and Cyrillic and bold letters are wider.
    return length * 1.15 + 1


class _Sheet:
    def __init__(self, workbook: xlsxwriter.Workbook, name: str) -> None:
        self._sheet = workbook.add_worksheet(name)
        self._sheet.freeze_panes(1, 0)
        self._heading = workbook.add_format({"bold": True})
        self._wrapped = workbook.add_format({"text_wrap": True})
        # Built-in formats, which a spreadsheet shows in the way of its own region.
        self._formats = [workbook.add_format({"num_format": n}) for n in (3, 4, 10, 14)]
        self._row = 0
        self._longest: dict[int, int] = {}

    def add(self, cells: Sequence[Cell]) -> None:
        """Write the next row. Text stays text, even if it looks like a sum."""
        sheet, row, longest = self._sheet, self._row, self._longest
        whole, cents, percent, date = self._formats
        for column, cell in enumerate(cells):
            match cell:
                case None | "":
                    pass
                case str():
                    style = self._wrapped if _width_for(len(cell)) > _WIDEST_COLUMN else None
                    sheet.write_string(row, column, cell, style if row else self._heading)
                case int() | float():
                    sheet.write_number(row, column, cell)
                case Day():
                    sheet.write_datetime(row, column, datetime.date(*cell), date)
                case Share(value):
                    sheet.write_number(row, column, float(value), percent)
                case _:
                    number = float(cell)
                    sheet.write_number(row, column, number, cents if number % 1 else whole)
            longest[column] = max(longest.get(column, 0), len(cell) if isinstance(cell, str) else 0)
        self._row += 1

    def fit_columns(self) -> None:
        """Widen each column to its texts. XlsxWriter's autofit sees only the rows in memory."""
        for column, length in self._longest.items():
            width = min(max(_width_for(length), _NARROWEST_COLUMN), _WIDEST_COLUMN)
            self._sheet.set_column(column, column, width)
