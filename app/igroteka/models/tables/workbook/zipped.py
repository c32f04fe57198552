"""Reads an .xlsx or .ods workbook with calamine, after a scan of its XML.

calamine fills in the whole rectangle around a sheet's cells, so one far cell costs gigabytes. It
also gives bare values, without a cell's unit or error and without saying which rows are hidden.
"""

import io
import re
from collections.abc import Sequence
from functools import partial
from itertools import product
from posixpath import join, normpath, split
from xml.etree.ElementTree import Element

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS, Table
from igroteka.models.tables.workbook.archive import Archive
from igroteka.models.tables.workbook.sheet import MOST_AREA, Cell, Sheet, check_size, format_unit

_TRUE = ("1", "true")
_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}


def read(data: bytes) -> list[Table]:
    archive = Archive(data)
    is_ods = "content.xml" in archive
    # calamine must not open another workbook in the archive than the one that is scanned.
    is_xlsx = "_rels/.rels" in archive or "xl/workbook.xml" in archive
    if is_ods == is_xlsx or "xl/workbook.bin" in archive:
        raise Unreadable(Cause.NOT_TEXT)
    sheets, tables = _scan_ods(archive) if is_ods else _scan_xlsx(archive), []
    with CalamineWorkbook.from_filelike(io.BytesIO(archive.repacked())) as book:
        for index, (about, sheet) in enumerate(zip(book.sheets_metadata, sheets, strict=True)):
            if about.visible == SheetVisibleEnum.Visible and (sheet.cells or sheet.problem):
                source = sheet.cells and book.get_sheet_by_index(index, load_merged_cells=False)
                values = source.to_python(skip_empty_area=False) if source else []
                tables.append(sheet.table(about.name, partial(_value_at, values)))
    return tables


def _value_at(values: Sequence[Sequence[object]], row: int, column: int) -> object:
    return values[row][column] if row < len(values) and column < len(values[row]) else ""


def _scan_xlsx(archive: Archive) -> list[Sheet]:
    path = next(iter(_links(archive, "", "officeDocument").values()), "xl/workbook.xml")
    book, folder, targets = archive.tree(path), split(path)[0], _links(archive, path)
    # A program that writes formulas without calculating them asks for this, and stores zeros.
    is_stale = any(each.get("fullCalcOnLoad") in _TRUE for each in book.iter("calcPr"))
    styles = archive.tree(join(folder, "styles.xml"))
    codes = _PERCENT_FORMATS | {
        each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iter("numFmt")
    }
    by_format = {number: format_unit(code) for number, code in codes.items()}
    units = {
        str(index): by_format.get(style.get("numFmtId", ""), "")
        for index, style in enumerate(styles.iterfind("cellXfs/xf"))
    }
    texts = archive.tree(join(folder, "sharedStrings.xml"))
    lengths = {str(index): sum(map(len, text.itertext())) for index, text in enumerate(texts)}
    sheets, characters = [], 0
    for entry in book.iter("sheet"):
        sheets.append(sheet := Sheet())
        row = column = -1
        for each in archive.tree(targets[entry.attrib["id"]], is_required=True).iter():
            if each.tag == "row":
                row, column = int(each.get("r", row + 2)) - 1, -1
                if each.get("hidden") in _TRUE:
                    sheet.hidden_rows.add(row)
            elif each.tag == "c":
                row, column = _place(each.attrib["r"]) if "r" in each.attrib else (row, column + 1)
                if len(each):
                    kind, value = each.get("t"), each.findtext("v") or ""
                    has_formula = each.find("f") is not None
                    is_pending = (not value and kind != "str") or (is_stale and value == "0")
                    has_failed = kind == "e" or (has_formula and is_pending)
                    unit = units.get(each.get("s", "0"), "")
                    sheet.add(row, column, Cell(unit, has_formula, has_failed))
                    # A text that is stored once is copied into each cell that shows it.
                    characters += lengths.get(value, 0) * (kind == "s")
        check_size(sheets, characters)
    return sheets


def _links(archive: Archive, path: str, kind: str = "") -> dict[str, str]:
    """Return, by id, the files of that kind which a file of the archive links to."""
    folder, name = split(path)
    return {
        link.attrib["Id"]: normpath(join("/", folder, link.attrib["Target"])).lstrip("/")
        for link in archive.tree(join(folder, "_rels", f"{name}.rels"))
        if link.get("Type", "").endswith(kind)
    }


def _place(name: str) -> tuple[int, int]:
    """Return the row and the column of a cell such as `B7`, both from 0."""
    ((letters, digits),) = re.findall(r"^([A-Z]{1,7})(\d{1,10})$", name.upper())
    column = sum(26**power * (ord(each) - ord("@")) for power, each in enumerate(letters[::-1]))
    return int(digits) - 1, column - 1


def _scan_ods(archive: Archive) -> list[Sheet]:
    sheets, characters, area = [], 0, 0
    for table in archive.tree("content.xml").iter("table"):
        sheets.append(sheet := Sheet())
        top = bottom = right = 0
        for row in table.iter("table-row"):
            height, left = _count(row, "number-rows-repeated"), 0
            for cell in row:
                width = _count(cell, "number-columns-repeated")
                if len(cell) or {"value-type", "value", "formula"} & {*cell.attrib}:
                    kind, has_formula = cell.get("value-type"), "formula" in cell.attrib
                    has_failed = kind == "error" or (has_formula and not kind and not len(cell))
                    unit = "%" if kind == "percentage" else cell.get("currency", "")
                    # One step past the limit is enough to refuse the sheet.
                    rows = range(top, top + min(height, MOST_ROWS + 1))
                    columns = range(left, left + min(width, MOST_COLUMNS + 1))
                    for place in () if sheet.problem else product(rows, columns):
                        sheet.add(*place, Cell(unit, has_formula, has_failed))
                        if row.get("visibility", "visible") != "visible":
                            sheet.hidden_rows.add(place[0])
                    spaces = sum(_count(run, "c") for run in cell.iter("s"))
                    text = "".join(cell.itertext()) + cell.get("string-value", "")
                    characters += height * width * (spaces + len(text))
                    bottom, right = top + height, max(right, left + width)
                left += width
            top += height
        # calamine loads every sheet of an .ods file, also one that is too large to be used.
        area += bottom * right
        if area > MOST_AREA:
            raise sheet.problem or Unreadable(Cause.FILE_TOO_LARGE)
        check_size(sheets, characters)
    return sheets


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(name, 1)))
