"""This module holds how a command fails, and makes typed text safe to print in a terminal."""

import contextlib
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from igroteka.models.documents import UnreadableFile


class Failure(Exception):
    """The command has failed. Its parts, such as a file and its fault, make one line."""

    def __str__(self) -> str:
        return without_control_characters(": ".join(map(str, self.args)))


class UsageError(Exception):
    """An argument is wrong, and the message says how."""


@contextlib.contextmanager
def failing_on(path: Path, explain: Callable[[Any], str]) -> Iterator[None]:
    """Turn an error in reading or writing that file into a `Failure`, in the words of `explain`."""
    try:
        yield
    except (UnreadableFile, OSError) as error:
        raise Failure(path, explain(error)) from error


def without_control_characters(text: str) -> str:
    """Replace the control characters of a name or a label, which a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)
