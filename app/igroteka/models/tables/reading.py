"""Reads a file or pasted text into tables. Each function may raise `Unreadable`."""

import csv
import re
import unicodedata
from contextlib import suppress

from igroteka.models.limits import MAX_BYTES
from igroteka.models.tables.amounts import money_in, tidy
from igroteka.models.tables.markers import without_markers
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS, Row, Split, Table

MOST_TEXT = 128 * 1024
CODE_PAGES = ("cp1250", "cp1251", "cp1252")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *CODE_PAGES)

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_WEB_PAGE = re.compile(r"\s*(<(!doctype|\?xml|html|head|meta|style|body|div|table)\b|MIME-V)", re.I)
_SEP_LINE = re.compile(r'\s*?"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_DELIMITERS = {"\t": Split.TAB, ";": Split.SEMICOLON, "|": Split.BAR, ",": Split.COMMA}


def read_file(data: bytes, encoding: str | None = None) -> tuple[list[Table], dict[str, str]]:
    """Return the file's tables, and its text in each code page that it may be written in.

    The code page that was used comes first. There is none where the bytes settle the letters.
    """
    is_workbook = data.startswith(_WORKBOOK_STARTS)
    if len(data) > (MAX_BYTES if is_workbook else MOST_TEXT):
        raise Unreadable(Cause.FILE_TOO_LARGE)
    # The readers of workbooks, and chardet with its models, are slow to load.
    if is_workbook:
        from igroteka.models.tables.workbook import read_sheets

        return read_sheets(data), {}
    import chardet

    encoding = encoding or chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable(Cause.NOT_TEXT) from None
    spellings: dict[str, str] = {}
    for page in (encoding.lower().replace("windows-", "cp"), *CODE_PAGES):
        if page not in CODE_PAGES:
            break
        with suppress(UnicodeDecodeError):
            if (spelling := data.decode(page)) not in spellings.values():
                spellings[page] = spelling
    return read_text(text), spellings if len(spellings) > 1 else {}


def read_text(text: str) -> list[Table]:
    """Return a table for each delimiter in the text, and lastly one of whole lines.

    A first line such as `sep=;` names the delimiter, and then there is only that table.
    """
    if len(text) > MOST_TEXT:
        raise Unreadable(Cause.FILE_TOO_LARGE)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise Unreadable(Cause.NOT_TEXT)
    if _WEB_PAGE.match(text):
        raise Unreadable(Cause.WEB_PAGE)
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines())
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        return [_cut(text, declared[1], _DELIMITERS.get(declared[1]))]
    tables = [_cut(text, sign, split) for sign, split in _DELIMITERS.items() if sign in text]
    lines = "\n".join(line.rstrip(",;\t ") for line in text.split("\n"))
    # No text holds this control character, so csv only removes the quotation marks.
    return [*tables, _cut(lines, "\x1f", Split.NOWHERE)]


def _cut(text: str, delimiter: str, split: Split | None) -> Table:
    written = text.split("\n")
    lines = without_markers(written)
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    end, problem = 0, None
    try:
        for cells in reader:
            start, end = end, reader.line_num
            tidied = tuple(map(tidy, cells[:MOST_COLUMNS]))
            gap = delimiter if delimiter.isprintable() else " "
            row = Row(start + 1, tidied, gap, had_marker=lines[start] != written[start])
            if len(rows) == MOST_ROWS or any(cells[MOST_COLUMNS:]):
                problem = Unreadable(Cause.FILE_TOO_LARGE)
                break
            if end - start > 1 and _has_open_quote(lines[start:end], delimiter, len(cells)):
                problem = problem or row.refusal(Cause.OPEN_QUOTE)
            if row.filled:
                rows.append(row)
    except csv.Error:
        raise Unreadable(Cause.FILE_TOO_LARGE) from None
    return Table(tuple(rows), split=split, problem=problem)


def _has_open_quote(lines: list[str], delimiter: str, width: int) -> bool:
    """Tell whether a quoted cell that runs over these lines has swallowed rows of the list."""
    try:
        (cells,) = csv.reader(
            (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
        )
    except csv.Error:
        return True
    inner = [line.split(delimiter) for cell in cells for line in cell.split("\n")[1:]]
    return any(len(parts) == width and any(map(money_in, parts)) for parts in inner)
