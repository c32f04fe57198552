"""Keeps an exception out of Qt's own call stack."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reported() -> Iterator[None]:
    """For painting and event handlers: PySide can crash when an exception escapes from one."""
    try:
        yield
    except Exception:
        sys.excepthook(*sys.exc_info())
