"""Reads a file or pasted text into tables. Each function may raise `Unreadable`."""

import csv
import re
import unicodedata
from contextlib import suppress

from igroteka.models.limits import MAX_BYTES, MAX_PICTURE_BYTES
from igroteka.models.tables.amounts import money_in, tidy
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

# Word's own bullets arrive as characters for private use.
_BULLET = re.compile("^ *[•◦▪▫■□●○◆‣⁃·∙➢➤►→✓✔\uf000-\uf0ff]")
# These may also be a sign, or a label.
_DASH = re.compile(r"^ *[-–—*+o](?=[ \t]+\S)")
_NUMBER = re.compile(
    r"^ *\(?(\d\d?|[a-zçëа-ш]|dh|gj|ll|nj|rr|sh|th|xh|zh)(?:\)|\.(?!\d))(?=[ \t]*[^ \t,;])",
    re.IGNORECASE,
)
_ALBANIAN = "a b c ç d dh e ë f g gj h i j k l ll m n nj o p q r rr s sh t th u v x xh y z zh"
_SEQUENCES = (
    [str(number) for number in range(1, 100)],
    list("abcdefghijklmnopqrstuvwxyz"),
    _ALBANIAN.split(),
    list("абвгдѓежзѕијклљмнњопрстќуфхцчџш"),
)
_FEWEST_MARKERS = 3


def read_file(
    data: bytes, encoding: str | None = None, *, as_written: bool = False
) -> tuple[list[Table], dict[str, str]]:
    """Return the file's tables, and its text in each code page that it may be written in.

    The code page that was used comes first. There is none where the bytes settle the letters.
    With `as_written`, no text is tidied, numbers are as a sheet shows them, and pictures come too.
    """
    is_workbook = data.startswith(_WORKBOOK_STARTS)
    if len(data) > (MAX_BYTES + as_written * MAX_PICTURE_BYTES if is_workbook else MOST_TEXT):
        raise Unreadable(Cause.FILE_TOO_LARGE)
    # The readers of workbooks, and chardet with its models, are slow to load.
    if is_workbook:
        from igroteka.models.tables.workbook import read_sheets

        return read_sheets(data, as_written=as_written), {}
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
    return read_text(text, as_written=as_written), spellings if len(spellings) > 1 else {}


def read_text(text: str, *, as_written: bool = False) -> list[Table]:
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
    cut = _cut_as_written if as_written else _cut
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        return [cut(text, declared[1], _DELIMITERS.get(declared[1]))]
    tables = [cut(text, sign, split) for sign, split in _DELIMITERS.items() if sign in text]
    if as_written:
        rows = (Row(at, (line,)) for at, line in enumerate(text.split("\n"), 1) if line.strip())
        return [*tables, Table(tuple(rows), split=Split.NOWHERE)]
    lines = "\n".join(line.rstrip(",;\t ") for line in text.split("\n"))
    # No text holds this control character, so csv only removes the quotation marks.
    return [*tables, _cut(lines, "\x1f", Split.NOWHERE)]


def _cut(text: str, delimiter: str, split: Split | None) -> Table:
    written = text.split("\n")
    lines = [f"{line}\n" for line in _without_markers(written)]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    end, problem, gap = 0, None, delimiter if delimiter.isprintable() else " "
    try:
        for cells in reader:
            start, end = end, reader.line_num
            tidied = tuple(map(tidy, cells[:MOST_COLUMNS]))
            row = Row(start + 1, tidied, gap, had_marker=lines[start][:-1] != written[start])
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


def _cut_as_written(text: str, delimiter: str, split: Split | None) -> Table:
    """Cut the text into cells that keep their bullets, line breaks and quotations."""
    # csv would drop the marks of a cell that only begins with a quotation, as a question may.
    sign = re.escape(delimiter)
    cell = re.compile(rf'(?: *"((?:[^"]|"")*+)" *|([^{sign}\n]*))({sign}|\n|\Z)')
    rows: list[Row] = []
    cells: list[str] = []
    number, problem = 1, None
    for quoted, bare, end in cell.findall(text):
        cells.append((quoted.replace('""', '"') or bare).strip())
        if bare.lstrip().startswith('"') and bare.count('"') == 1:
            problem = problem or Unreadable(Cause.OPEN_QUOTE, bare, number)
        if end != delimiter:
            if len(rows) == MOST_ROWS or any(cells[MOST_COLUMNS:]):
                return Table(tuple(rows), split=split, problem=Unreadable(Cause.FILE_TOO_LARGE))
            if any(cells):
                rows.append(Row(number, tuple(cells[:MOST_COLUMNS])))
            number, cells = number + 1 + "".join(cells).count("\n"), []
    return Table(tuple(rows), split=split, problem=problem)


def _has_open_quote(lines: list[str], delimiter: str, width: int) -> bool:
    """Tell whether a quoted cell that runs over these lines has swallowed rows of the list."""
    try:
        (cells,) = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    except csv.Error:
        return True
    inner = [line.split(delimiter) for cell in cells for line in cell.split("\n")[1:]]
    return any(len(parts) == width and any(map(money_in, parts)) for parts in inner)


def _without_markers(lines: list[str]) -> list[str]:
    """Remove the bullets. A dash or a number is removed only where the whole list has them."""
    lines = [_BULLET.sub("", line) for line in lines]
    for marker, marked in ((_DASH, _dashed(lines)), (_NUMBER, _numbered(lines))):
        if len(marked) >= _FEWEST_MARKERS:
            return [marker.sub("", line) if at in marked else line for at, line in enumerate(lines)]
    return lines


def _dashed(lines: list[str]) -> set[int]:
    dashed = {at for at, line in enumerate(lines) if _DASH.match(line)}
    first = min(dashed, default=0)
    # Beside an amount without a dash, a dash is a minus.
    others = (
        re.match(r"\W*\d[\d\W]*$" if at < first else r"\W*\d", line)
        for at, line in enumerate(lines)
        if at not in dashed and not re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", line)
    )
    return set() if any(others) else dashed


def _numbered(lines: list[str]) -> set[int]:
    marks = [
        (at, mark[1].lower()) for at, line in enumerate(lines) if (mark := _NUMBER.match(line))
    ]
    # The first may be a title, such as "5. одделение".
    for run in (marks, marks[1:]):
        if any([mark for _, mark in run] == sequence[: len(run)] for sequence in _SEQUENCES):
            return {at for at, _ in run}
    return set()
