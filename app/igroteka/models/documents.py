"""This module reads JSON that may be anything, and says exactly what is wrong with it."""

import json
import re
from enum import Enum, auto
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from igroteka.models.limits import MAX_BYTES, MAX_DEPTH

T = TypeVar("T")


class Cause(Enum):
    EMPTY = auto()
    CUT_OFF = auto()
    FOREIGN = auto()
    NEWER = auto()
    DAMAGED = auto()
    ILLEGAL_ACTION = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    TOO_LONG = auto()


class UnreadableFile(ValueError):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause.name} {detail}".strip())
        self.cause = cause
        self.detail = detail
        """This is the damaged place, the number of the illegal action, or the limit passed."""


class Counted(Enum):
    STEPS = auto()
    WORKED_STEPS = auto()
    CHARACTERS = auto()
    CHOICES = auto()
    MEGABYTES_OF_PICTURES = auto()
    STAGES = auto()
    OUTCOMES = auto()
    PIECES = auto()


class PastLimit(UnreadableFile):
    """The file holds more of something, such as steps or outcomes, than the limit allows."""

    def __init__(self, place: str, counted: Counted, limit: int) -> None:
        super().__init__(Cause.DAMAGED, place)
        self.counted, self.limit = counted, limit


def encode(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def unwrap(data: bytes, format_name: str, version: int, limit: int = MAX_BYTES) -> str:
    """Return a document's JSON text, once it is known to be ours, whole and within limits."""
    if len(data) > limit:
        raise UnreadableFile(Cause.TOO_LARGE, str(limit))
    try:
        document = json.loads(data)
        text = json.dumps(document, ensure_ascii=False, allow_nan=False).encode().decode()
    except RecursionError:
        raise UnreadableFile(Cause.TOO_DEEP, str(MAX_DEPTH)) from None
    except ValueError as error:
        is_ours = f'"{format_name}"'.encode() in data.replace(b"\0", b"")
        raise UnreadableFile(_cause(error, is_ours=is_ours)) from error
    if _depth(text) > MAX_DEPTH:
        raise UnreadableFile(Cause.TOO_DEEP, str(MAX_DEPTH))
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise UnreadableFile(Cause.FOREIGN)
    if type(document.get("version")) is not int or document["version"] < 1:
        raise UnreadableFile(Cause.DAMAGED, "version")
    if document["version"] > version:
        raise UnreadableFile(Cause.NEWER)
    return text


def decode(text: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError as error:
        # msgspec gives the field and its path nowhere but in its message, in backquotes.
        quoted = re.findall(r"(?:field|at) `\$?\.?([^`]{1,60})`", str(error))
        raise UnreadableFile(Cause.DAMAGED, ".".join(reversed(quoted))) from error


def refuse_unknown_fields(written: Any, read: Any, place: str) -> None:
    """Raise for a field that was written but not read, as msgspec drops those of a dataclass."""
    if isinstance(written, dict):
        for name, value in written.items():
            if not isinstance(read, dict) or name not in read:
                raise UnreadableFile(Cause.DAMAGED, f"{place}.{name[:60]}")
            refuse_unknown_fields(value, read[name], f"{place}.{name}")


def _cause(error: ValueError, *, is_ours: bool) -> Cause:
    """Say why `json.loads` failed. A file that is sound up to its last word is cut off."""
    if isinstance(error, json.JSONDecodeError):
        text, rest = error.doc.strip(), error.doc[error.pos :].rstrip()
        if not text:
            return Cause.EMPTY
        is_last = re.fullmatch(r'"(?:[^"\\]++|\\.)*+\\?|[\w\\.+-]*', rest)
        if text[0] == "{" and is_last and not error.doc[: error.pos].rstrip().endswith("\n}"):
            return Cause.CUT_OFF
    if is_ours and isinstance(error, UnicodeDecodeError):
        return Cause.CUT_OFF if error.end == len(error.object) else Cause.DAMAGED
    return Cause.DAMAGED if is_ours else Cause.FOREIGN


def _depth(text: str) -> int:
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
