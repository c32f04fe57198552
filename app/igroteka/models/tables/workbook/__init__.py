"""Reads the visible sheets of an .xlsx, .ods or .xls workbook."""

from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import Table
from igroteka.models.tables.workbook import xls, zipped
from igroteka.models.tables.workbook.sheet import within_limits


def read_sheets(data: bytes) -> list[Table]:
    """Return a table for each sheet that holds anything, or one empty table if none does."""
    try:
        sheets = zipped.read(data) if data.startswith(b"PK") else within_limits(xls.read(data))
        tables = [sheet.table() for sheet in sheets]
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Damage raises a dozen kinds of error, and a panic in calamine is not even an Exception.
        raise Unreadable(Cause.NOT_TEXT) from error
    return [table for table in tables if table.rows or table.problem] or [Table(())]
