"""Reads an .xls workbook with xlrd, which unlike calamine tells of formats and hidden rows."""

import io
from functools import partial
from typing import Any

from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import Table
from igroteka.models.tables.workbook.sheet import MOST_AREA, Cell, Sheet, check_size, format_unit

_TEXT, _NUMBER, _DATE, _BOOLEAN, _ERROR = range(1, 6)
# Python has no date for a later day.
_LAST_DAY = 2_900_000
# The currency of these built-in formats follows the computer's region, though xlrd writes $.
_REGIONAL_FORMATS = (5, 6, 7, 8, 42, 44)


def read(data: bytes) -> list[Table]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    units = {
        key: format_unit(each.format_str or "")
        for key, each in book.format_map.items()
        if key not in _REGIONAL_FORMATS
    }

    def value_at(source: Any, sheet: Sheet, row: int, column: int) -> object:
        kind, value = source.cell_type(row, column), source.cell_value(row, column)
        if kind == _DATE and 0 <= value < _LAST_DAY:
            return xlrd.xldate_as_datetime(value, book.datemode)
        # xlrd does not say which cells hold formulas, so any long fraction is taken for a result.
        if kind == _NUMBER and round(value, 6) != round(value, 12):
            return round(value, 4 if sheet.cells[row, column].unit == "%" else 2)
        return bool(value) if kind == _BOOLEAN else value

    tables, sheets, area, characters = [], [], 0, 0
    for index in range(book.nsheets):
        source, sheet = book.sheet_by_index(index), Sheet()
        book.unload_sheet(index)
        sheets.append(sheet)
        area += sum(map(source.row_len, range(source.nrows)))
        if area > MOST_AREA:
            raise Unreadable(Cause.FILE_TOO_LARGE)
        sheet.hidden_rows = {row for row, about in source.rowinfo_map.items() if about.hidden}
        for row in range(0 if source.visibility else source.nrows):
            for column, kind in enumerate(source.row_types(row)):
                if _TEXT <= kind <= _ERROR:
                    unit = units.get(book.xf_list[source.cell_xf_index(row, column)].format_key, "")
                    sheet.add(row, column, Cell(unit, has_failed=kind == _ERROR))
                    characters += len(str(source.cell_value(row, column)))
        check_size(sheets, characters)
        tables.append(sheet.table(source.name, partial(value_at, source, sheet)))
    return tables
