"""This module defines the errors that several packages share."""

import errno

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class IllegalAction(ValueError):
    """The rules do not allow this now. The message is for programmers, not for players."""


class ReadOnlyFile(OSError):
    """The file must not be replaced. A `PermissionError` in writing is its folder's fault."""
