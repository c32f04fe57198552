"""Disks that are full, out of reach, slow or held by another program."""

import contextlib
import errno
import itertools
import os
import threading
from pathlib import Path
from unittest import mock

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
    assert not list(folder.rglob("*.lock")), "Windows moves no folder that has an open file in it"
    away = folder.with_name(f"{folder.name}-away")
    folder.mkdir(parents=True, exist_ok=True)
    folder.rename(away)
    folder.touch()
    try:
        yield
    finally:
        folder.unlink()
        away.rename(folder)


@contextlib.contextmanager
def unplugged(folder):
    """No file in the folder can be opened. Unlike `blocked`, it may hold a running game's lock."""
    open_file = Path.open

    def refuse(path, *arguments, **options):
        if path.is_relative_to(folder):
            raise FileNotFoundError(errno.ENOENT, "gone", str(path))
        return open_file(path, *arguments, **options)

    with mock.patch.object(Path, "open", refuse):
        yield


@contextlib.contextmanager
def stalled():
    """No flush ends until the block does, or shortly after a call of the function it gives."""
    awake = threading.Event()
    with mock.patch.object(os, "fsync", lambda handle: awake.wait(60)):
        try:
            yield threading.Timer(0.05, awake.set).start
        finally:
            awake.set()


@contextlib.contextmanager
def held(name, attempts=None):
    """As Windows does, refuse to replace the file of that name: that often, or else throughout."""
    replace, refused = Path.replace, itertools.count(1)

    def refuse(draft, target):
        if target.match(name) and (attempts is None or next(refused) <= attempts):
            raise PermissionError(errno.EACCES, "in use")
        return replace(draft, target)

    with mock.patch.object(Path, "replace", refuse):
        yield
