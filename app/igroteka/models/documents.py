"""Reading JSON that may be anything, and saying exactly what is wrong with it."""

import re
from enum import Enum, auto
from itertools import accumulate
from typing import Any, TypeVar

import msgspec

from igroteka.models.decoding import to_text
from igroteka.models.limits import MAX_BYTES, MAX_DEPTH

T = TypeVar("T")

# How `encode` begins every document.
_OWN_START = b'{\n "'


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
        """The place of the damage, the number of the illegal action, or the limit passed."""


class Counted(Enum):
    STEPS = auto()
    STAGES = auto()
    OUTCOMES = auto()
    PIECES = auto()


class PastLimit(UnreadableFile):
    """The damage is that the file holds too many of something at that place."""

    def __init__(self, place: str, counted: Counted, limit: int) -> None:
        super().__init__(Cause.DAMAGED, place)
        self.counted, self.limit = counted, limit


class _Header(msgspec.Struct):
    format: Any = None
    version: Any = None


def encode(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def unwrap(data: bytes, format_name: str, version: int, limit: int = MAX_BYTES) -> str:
    """The JSON text of a document, once it is known to be ours, whole and within limits."""
    if len(data) > limit:
        raise UnreadableFile(Cause.TOO_LARGE, str(limit))
    text = _text(data).strip()
    if not text:
        raise UnreadableFile(Cause.EMPTY)
    if _depth(text) > MAX_DEPTH and text[0] in "[{":
        raise UnreadableFile(Cause.TOO_DEEP, str(MAX_DEPTH))
    if not text.startswith("{"):
        raise UnreadableFile(Cause.FOREIGN)
    try:
        header = msgspec.json.decode(text, type=_Header)
    except msgspec.DecodeError as error:
        if _is_cut_off(text):
            raise UnreadableFile(Cause.CUT_OFF) from error
        ours = f'"{format_name}"' in text
        raise UnreadableFile(Cause.DAMAGED if ours else Cause.FOREIGN) from error
    if header.format != format_name:
        raise UnreadableFile(Cause.FOREIGN)
    if type(header.version) is not int or header.version < 1:
        raise UnreadableFile(Cause.DAMAGED, "version")
    if header.version > version:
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


def _text(data: bytes) -> str:
    try:
        # What the app wrote is UTF-8. Saying so keeps the detector out of start-up.
        return to_text(data, "utf-8" if data.startswith(_OWN_START) else None)
    except UnicodeDecodeError as error:
        if b'"igroteka' not in data.replace(b"\0", b""):
            raise UnreadableFile(Cause.FOREIGN) from error
        # A file that stops in the middle of a letter is cut off, not garbled.
        is_at_end = error.end == len(error.object)
        raise UnreadableFile(Cause.CUT_OFF if is_at_end else Cause.DAMAGED) from error


def _is_cut_off(text: str) -> bool:
    """Whether this JSON is sound up to its last, unfinished, word or string."""
    import json  # Unlike msgspec, it gives the place of a fault as a number.

    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        is_last = re.fullmatch(r'"(?:[^"\\]++|\\.)*+\\?|[\w\\.+-]*', text[error.pos :])
        return is_last is not None and not text[: error.pos].rstrip().endswith("\n}")
    return False


def _depth(text: str) -> int:
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
