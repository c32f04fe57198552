"""This module tells why a file could not be written."""

import errno
from enum import Enum, auto


class WriteCause(Enum):
    DISK_FULL = auto()
    READ_ONLY_DISK = auto()
    READ_ONLY_FOLDER = auto()
    READ_ONLY_FILE = auto()
    IN_USE = auto()
    """Another program, such as Excel or a virus scanner, has the file open."""
    NAME_TOO_LONG = auto()
    BAD_NAME = auto()
    NO_FOLDER = auto()
    NOT_A_FILE = auto()
    OTHER = auto()


class Unwritable(OSError):
    """A write has failed for a cause that the system's error number does not tell."""

    def __init__(self, cause: WriteCause) -> None:
        super().__init__(cause.name)
        self.cause = cause


_BY_NUMBER: dict[int | None, WriteCause] = {
    errno.ENOSPC: WriteCause.DISK_FULL,
    errno.EDQUOT: WriteCause.DISK_FULL,
    errno.EFBIG: WriteCause.DISK_FULL,
    errno.EROFS: WriteCause.READ_ONLY_DISK,
    errno.EACCES: WriteCause.READ_ONLY_FOLDER,
    errno.EPERM: WriteCause.READ_ONLY_FOLDER,
    errno.ENAMETOOLONG: WriteCause.NAME_TOO_LONG,
    errno.EINVAL: WriteCause.BAD_NAME,
    errno.EILSEQ: WriteCause.BAD_NAME,
    errno.ENOENT: WriteCause.NO_FOLDER,
    errno.ENOTDIR: WriteCause.NO_FOLDER,
    errno.EEXIST: WriteCause.NO_FOLDER,
    errno.EISDIR: WriteCause.NOT_A_FILE,
}
# Python reports Windows' ERROR_FILENAME_EXCED_RANGE as a missing file.
_WINDOWS_NAME_TOO_LONG = 206


def cause_of(error: OSError) -> WriteCause:
    if isinstance(error, Unwritable):
        return error.cause
    if getattr(error, "winerror", None) == _WINDOWS_NAME_TOO_LONG:
        return WriteCause.NAME_TOO_LONG
    return _BY_NUMBER.get(error.errno, WriteCause.OTHER)
