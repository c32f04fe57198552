"""This module finds out whether numpy can be used. Both games can be played without it."""

from importlib import import_module

_failure: str | None = None


class NumpyUnavailable(RuntimeError):
    """numpy did not load. The message is numpy's own."""


def require() -> None:
    """Load numpy, or raise `NumpyUnavailable`. Call it before importing anything that uses it."""
    global _failure
    # Only one try: a second import of a half-loaded numpy fails for another, misleading reason.
    if _failure is None:
        try:
            import_module("numpy")
        # RuntimeError on a processor that is too old for it, and the others for a broken copy.
        except (ImportError, OSError, RuntimeError) as error:
            _failure = " ".join(str(error).split())
        else:
            return
    raise NumpyUnavailable(_failure)


def has_failed() -> bool:
    """Return whether numpy has been asked for and did not load. This itself loads nothing."""
    return _failure is not None
