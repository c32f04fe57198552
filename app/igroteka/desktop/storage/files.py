"""This module knows where the app keeps its files, and reads and writes them safely."""

import contextlib
import errno
import os
import shutil
import stat
import time
import uuid
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QStorageInfo

from igroteka.models.errors import ReadOnlyFile
from igroteka.models.limits import MAX_BYTES

FOLDER_VARIABLE = "IGROTEKA_FOLDER"
TEMPORARY, SET_ASIDE = ".igroteka-*.tmp", "*.damaged-*"
"""These are the patterns of the names of a file that is being written, and of a damaged one."""
_HELD_POLL_S = 0.02
_LONGEST_NAME = 255
_ANYBODY_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def data_folder() -> Path:
    return _folder(QStandardPaths.StandardLocation.AppDataLocation)


def config_folder() -> Path:
    return _folder(QStandardPaths.StandardLocation.AppConfigLocation)


def documents_folder() -> Path:
    folder = _folder(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if folder.is_dir() else Path.home()


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    # Windows has no variable of its own that moves these folders.
    return Path(os.environ.get(FOLDER_VARIABLE) or QStandardPaths.writableLocation(location))


def of_earlier_releases(data: Path) -> list[Path]:
    """Return the files in which releases 1.0.0 and 2.0.0 kept what the library has now.

    If deleting them in this order is cut short, the rest still tell a pupil's result from others.
    """
    first = ("statistics.json", "results.sqlite3", "boards.json", "trials.json", "lessons.json")
    paths = (data / name for name in (*first, "sittings.sqlite3", "classes.json"))
    return [path for path in paths if path.is_file()]


def exists(path: Path) -> bool:
    """Return whether the path exists. A name that the system cannot hold gives False."""
    return os.path.exists(path)  # noqa: PTH110


def read(path: Path, limit: int | None = MAX_BYTES) -> bytes:
    """Read up to one byte past the limit, so that the caller can refuse a larger file."""
    if path.exists() and not path.is_file():
        # Reading a pipe or a device could block for ever.
        raise IsADirectoryError(errno.EISDIR, "not a regular file", str(path))
    with path.open("rb") as file:
        return file.read(-1 if limit is None else limit + 1)


def write(path: Path, data: bytes, patience: float = 0) -> None:
    """Replace the file atomically and flush it to the disk, or raise OSError and leave it be.

    If another program holds the file, wait for up to `patience` seconds. No folder is made.
    QSaveFile would do the same, but does not say why it failed.
    """
    with replacing(path, patience) as draft, draft.open("xb") as file:
        file.write(data)
        file.flush()
        _flush_to_disk(file.fileno())


def write_own(path: Path, data: bytes, patience: float) -> None:
    """Write one of the app's own files, and make its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write(path, data, patience)


@contextlib.contextmanager
def replacing(path: Path, patience: float = 0) -> Iterator[Path]:
    """Yield the name for a new file, which takes the place of this one if the block succeeds."""
    path = Path(os.path.realpath(path))
    check_writable(path)
    draft = path.parent / TEMPORARY.replace("*", uuid.uuid4().hex[:8])
    try:
        yield draft
        # The file may be new, or on a disk that knows no permissions.
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _replace(draft, path, patience)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def delete(path: Path) -> None:
    """Delete a file, or a folder with all that it holds."""
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def failure(code: int) -> OSError:
    """Return the error that the system raises with that number of `errno`."""
    return OSError(code, os.strerror(code))


def check_writable(path: Path) -> None:
    """Raise OSError for a bad name, or for a file that must not be replaced."""
    if len(path.name) > _LONGEST_NAME:
        raise failure(errno.ENAMETOOLONG)
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return
    if not stat.S_ISREG(mode):
        raise failure(errno.EISDIR)
    if not mode & _ANYBODY_WRITES:
        raise ReadOnlyFile
    if not os.access(path, os.W_OK):
        is_disk = QStorageInfo(str(path.parent)).isReadOnly()
        raise failure(errno.EROFS) if is_disk else ReadOnlyFile


def _flush_to_disk(handle: int) -> None:
    try:
        os.fsync(handle)
    except OSError as error:
        # Not every file system can flush. A network disk may report only now that it is full.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise


def _replace(draft: Path, path: Path, patience: float) -> None:
    """Rename the draft over the file. Windows refuses that while any program has either open."""
    deadline = time.monotonic() + patience
    while True:
        try:
            draft.replace(path)
            return
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
            if time.monotonic() >= deadline:
                raise failure(errno.EBUSY) from error
            time.sleep(_HELD_POLL_S)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, to a name that nothing else has."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
