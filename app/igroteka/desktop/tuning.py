"""This module tunes the whole process to keep frames short and memory small."""

import builtins
import gc
import os
import sys

import PySide6.QtCore  # noqa: F401  (installs the hook that `import_plainly` removes)


def apply() -> None:
    """Set the process up. Call it before Qt's application is made and numpy is imported."""
    # Both would share work among threads, which for pieces as small as ours only costs time.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each call from Qt into Python waits this long for a busy worker. The default is 5 ms.
    sys.setswitchinterval(0.0005)


def import_plainly() -> None:
    """Remove PySide's hook for `from __feature__ import …`, which the app does not use.

    The hook reads the source of every module that is imported, to look for the word "PySide6",
    and `linecache` then keeps all that text: over 10 MB in a game.
    """
    if builtins.__import__.__name__ == "__feature_import__":
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def freeze_loaded_objects() -> None:
    """Hide all that exists now from the garbage collector, which would take 40 ms to visit it.

    What is garbage by then is never freed, so call this only a few times in a process.
    """
    gc.freeze()
