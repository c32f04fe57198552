"""Reads an .xlsx or .ods workbook with calamine, after a scan of its XML.

calamine fills in the whole rectangle around a sheet's cells, so one far cell costs gigabytes. It
also gives bare values, without a cell's unit or error and without saying which rows are hidden.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from posixpath import join, normpath, split
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from igroteka.models.limits import MAX_PICTURE_BYTES
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS
from igroteka.models.tables.workbook.sheet import Sheet, SheetCell, format_unit, within_limits

MOST_UNPACKED = 8_000_000
_MOST_FILES = 1000
_MOST_ELEMENTS = 300_000
_TRUE = ("1", "true")
_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
}


class _Archive:
    """Holds a workbook's unpacked files, by their names in small letters."""

    def __init__(self, data: bytes, room_for_pictures: int) -> None:
        self.files: dict[str, bytes] = {}
        self.repacked = io.BytesIO()
        """This is a new archive of what was measured here, as a zip's own sizes can be false."""
        self._elements, room = 0, MOST_UNPACKED
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(self.repacked, "w") as new:
            for info in old.infolist():
                name = info.filename.replace("\\", "/")
                if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Unreadable(Cause.NOT_TEXT)
                spare = room_for_pictures if "media/" in name or "Pictures/" in name else 0
                with old.open(info) as file:
                    content = file.read(room + spare + 1)
                room_for_pictures -= min(spare, len(content))
                room -= max(0, len(content) - spare)
                if room < 0 or len(old.infolist()) > _MOST_FILES:
                    raise Unreadable(Cause.FILE_TOO_LARGE)
                if name.lower() not in self.files:
                    self.files[name.lower()] = content
                    new.writestr(name, content)
        self.repacked.seek(0)

    def tree(self, name: str, *, is_required: bool = False) -> Element:
        """Parse a file, and drop the prefixes of its names. A missing file counts as empty."""
        if name.lower() not in self.files and not is_required:
            return Element("")
        builder, parser = TreeBuilder(), expat.ParserCreate()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            if self._elements > _MOST_ELEMENTS:
                raise Unreadable(Cause.FILE_TOO_LARGE)
            bare = {key.rpartition(":")[2]: text for key, text in attributes.items()}
            builder.start(tag.rpartition(":")[2], bare)

        def refuse_entities(*_: object) -> None:
            raise Unreadable(Cause.NOT_TEXT)

        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = builder.data
        parser.EntityDeclHandler = refuse_entities
        parser.Parse(self.files[name.lower()], True)
        return builder.close()

    def links(self, path: str, kind: str = "") -> dict[str, str]:
        """Return, by id, the files of that kind which a file of the archive links to."""
        folder, name = split(path)
        return {
            link.attrib["Id"]: normpath(join("/", folder, link.attrib["Target"])).lstrip("/")
            for link in self.tree(join(folder, "_rels", f"{name}.rels"))
            if link.get("Type", "").endswith(kind)
        }


def read(data: bytes, with_pictures: bool) -> Iterator[Sheet]:
    archive = _Archive(data, with_pictures * MAX_PICTURE_BYTES)
    is_ods = "content.xml" in archive.files
    # calamine must not open another workbook in the archive than the one that is scanned.
    is_xlsx = "_rels/.rels" in archive.files or "xl/workbook.xml" in archive.files
    if is_ods == is_xlsx or "xl/workbook.bin" in archive.files:
        raise Unreadable(Cause.NOT_TEXT)
    sheets = within_limits((_scan_ods if is_ods else _scan_xlsx)(archive, with_pictures))
    with CalamineWorkbook.from_filelike(archive.repacked) as book:
        for index, (about, sheet) in enumerate(zip(book.sheets_metadata, sheets, strict=True)):
            if about.visible == SheetVisibleEnum.Visible:
                sheet.name = about.name
                source = sheet.cells and book.get_sheet_by_index(index, load_merged_cells=False)
                values = source.to_python(skip_empty_area=False) if source else []
                for (row, column), cell in sheet.cells.items():
                    with suppress(IndexError):
                        cell.value = values[row][column]
                yield sheet


def _scan_xlsx(archive: _Archive, with_pictures: bool) -> Iterator[Sheet]:
    path = next(iter(archive.links("", "officeDocument").values()), "xl/workbook.xml")
    book, folder, targets = archive.tree(path), split(path)[0], archive.links(path)
    # A program that writes formulas without calculating them asks for this, and stores zeros.
    is_stale = any(each.get("fullCalcOnLoad") in _TRUE for each in book.iter("calcPr"))
    styles = archive.tree(join(folder, "styles.xml"))
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iter("numFmt")}
    by_format = {
        key: (format_unit(code), code) for key, code in (_BUILT_IN_FORMATS | codes).items()
    }
    formats = enumerate(styles.iterfind("cellXfs/xf"))
    units = {str(at): by_format.get(each.get("numFmtId"), ("", "")) for at, each in formats}
    texts = archive.tree(join(folder, "sharedStrings.xml"))
    lengths = {str(index): sum(map(len, text.itertext())) for index, text in enumerate(texts)}
    for entry in book.iter("sheet"):
        sheet, row, column = Sheet(), -1, -1
        if with_pictures:
            sheet.pictures = _pictures(archive, targets[entry.attrib["id"]])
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
                    unit, code = units.get(each.get("s", "0"), ("", ""))
                    sheet.add(
                        row, column, SheetCell(unit, has_formula, has_failed, number_format=code)
                    )
                    # A text that is stored once is copied into each cell that shows it.
                    sheet.characters += lengths.get(value, 0) * (kind == "s")
        yield sheet


def _pictures(archive: _Archive, sheet_path: str) -> dict[int, bytes]:
    """Return the first picture that begins in each row of a sheet."""
    found: dict[int, bytes] = {}
    for drawing in archive.links(sheet_path, "/drawing").values():
        images = archive.links(drawing, "/image")
        for anchor in archive.tree(drawing):
            row, image = anchor.findtext("from/row"), anchor.find("pic/blipFill/blip")
            if row and image is not None and (path := images.get(image.get("embed", ""))):
                found.setdefault(int(row), archive.files.get(path.lower(), b""))
    return found


def _place(name: str) -> tuple[int, int]:
    """Return the row and the column of a cell such as `B7`, both from 0."""
    ((letters, digits),) = re.findall(r"^([A-Z]{1,7})(\d{1,10})$", name.upper())
    column = sum(26**power * (ord(each) - ord("@")) for power, each in enumerate(letters[::-1]))
    return int(digits) - 1, column - 1


def _scan_ods(archive: _Archive, with_pictures: bool) -> Iterator[Sheet]:
    for table in archive.tree("content.xml").iter("table"):
        sheet, top, right = Sheet(), 0, 0
        sheet.has_unread_pictures = table.find("shapes//image") is not None
        for row in table.iter("table-row"):
            height, left = _count(row, "number-rows-repeated"), 0
            if with_pictures and (image := row.find(".//image")) is not None:
                sheet.pictures[top] = archive.files.get(image.get("href", "").lower(), b"")
                sheet.has_unread_pictures |= not sheet.pictures[top]
            for cell in row:
                width = _count(cell, "number-columns-repeated")
                if len(cell) or {"value-type", "value", "formula"} & {*cell.attrib}:
                    kind, has_formula = cell.get("value-type"), "formula" in cell.attrib
                    has_failed = kind == "error" or (has_formula and not kind and not len(cell))
                    unit = "%" if kind == "percentage" else cell.get("currency", "")
                    shown = "".join(
                        part for p in cell.findall("p") for part in p.itertext()
                    ).strip()
                    # One step past the limit is enough to refuse the sheet.
                    rows = range(top, top + min(height, MOST_ROWS + 1))
                    columns = range(left, left + min(width, MOST_COLUMNS + 1))
                    for place in () if sheet.problem else product(rows, columns):
                        sheet.add(*place, SheetCell(unit, has_formula, has_failed, shown=shown))
                        if row.get("visibility", "visible") != "visible":
                            sheet.hidden_rows.add(place[0])
                    spaces = sum(_count(run, "c") for run in cell.iter("s"))
                    text = "".join(cell.itertext()) + cell.get("string-value", "")
                    sheet.characters += height * width * (spaces + len(text))
                    # calamine loads every sheet, also one that is too large to be used.
                    right = max(right, left + width)
                    sheet.area = (top + height) * right
                left += width
            top += height
        yield sheet


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(name, 1)))
