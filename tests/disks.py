"""Real failures of the file system."""

import contextlib

import pytest


@contextlib.contextmanager
def room_for(size):
    """The system lets no file grow past that size, so that writes stop as on a full disk."""
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextlib.contextmanager
def blocked(folder):
    """A file stands in the folder's place, which stops an administrator too, on any system."""
    away = folder.with_name(f"{folder.name}-away")
    folder.mkdir(parents=True, exist_ok=True)
    folder.rename(away)
    folder.touch()
    try:
        yield
    finally:
        folder.unlink()
        away.rename(folder)
