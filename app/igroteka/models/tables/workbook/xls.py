"""Reads an .xls workbook with xlrd, which unlike calamine tells of formats and hidden rows."""

import io
import re
from collections.abc import Iterator

import xlrd

from igroteka.models.tables.workbook.sheet import (
    MOST_AREA,
    Sheet,
    SheetCell,
    format_unit,
    shown_number,
)

# Python has no date for a later day.
_LAST_DAY = 2_900_000
# The currency of these built-in formats follows the computer's region, though xlrd writes $.
_REGIONAL_FORMATS = (5, 6, 7, 8, 42, 44)
# xlrd skips drawings, so this finds the header of an entry in the workbook's store of pictures.
_PICTURE = re.compile(rb"\x01\xf0.{4}.\x00\x07\xf0", re.DOTALL)


def read(data: bytes) -> Iterator[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    codes = {key: each.format_str or "" for key, each in book.format_map.items()}
    codes |= dict.fromkeys(_REGIONAL_FORMATS, "")
    units = {key: format_unit(code) for key, code in codes.items()}
    has_pictures = bool(_PICTURE.search(data))
    for index, source in enumerate(book):
        book.unload_sheet(index)
        sheet = Sheet(source.name, area=sum(map(source.row_len, range(source.nrows))))
        sheet.has_unread_pictures = has_pictures
        sheet.hidden_rows = {row for row, about in source.rowinfo_map.items() if about.hidden}
        for row in range(0 if source.visibility or sheet.area > MOST_AREA else source.nrows):
            for column, kind in enumerate(source.row_types(row)):
                if kind in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    continue
                value = source.cell_value(row, column)
                key = book.xf_list[source.cell_xf_index(row, column)].format_key
                unit, code, shown = units.get(key, ""), codes.get(key, ""), ""
                if kind == xlrd.XL_CELL_DATE and 0 <= value < _LAST_DAY:
                    value = xlrd.xldate_as_datetime(value, book.datemode)
                elif kind == xlrd.XL_CELL_NUMBER and round(value, 6) != round(value, 12):
                    # xlrd does not mark formulas, so any long fraction is taken for a result.
                    shown = shown_number(value, code)
                    value = round(value, 4 if unit == "%" else 2)
                elif kind == xlrd.XL_CELL_BOOLEAN:
                    value = bool(value)
                has_failed = kind == xlrd.XL_CELL_ERROR
                sheet.add(row, column, SheetCell(unit, False, has_failed, value, code, shown))
                sheet.characters += len(str(value))
        yield sheet
