"""Reads the visible sheets of an .xlsx, .ods or .xls workbook."""

from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import Table
from igroteka.models.tables.workbook import xls, zipped
from igroteka.models.tables.workbook.sheet import within_limits


def read_sheets(data: bytes, *, as_written: bool = False) -> list[Table]:
    """Return a table for each sheet that holds anything, or one empty table if none does."""
    try:
        is_zipped = data.startswith(b"PK")
        sheets = zipped.read(data, as_written) if is_zipped else within_limits(xls.read(data))
        tables = [sheet.table(as_written) for sheet in sheets]
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Damage raises a dozen kinds of error, and a panic in calamine is not even an Exception.
        raise Unreadable(Cause.NOT_TEXT) from error
    return [table for table in tables if table.rows or table.problem] or [Table(())]
