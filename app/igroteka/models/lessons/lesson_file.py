"""Read and write .igrolesson files (see docs/files.md). They hold no class and no pupil's name."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import msgspec

from igroteka.models import deal, documents
from igroteka.models.documents import Counted, PastLimit, UnreadableFile
from igroteka.models.lab.trial import MAX_OUTCOMES, MAX_STAGES, TooManyOutcomes
from igroteka.models.lessons.lesson import MOST_STEPS, Lesson
from igroteka.models.ludo.board import PIECES

SUFFIX = ".igrolesson"
FORMAT = "igroteka-lesson"
VERSION = 2

_BOARD_FIELDS = dict.fromkeys(field.name for field in dataclasses.fields(deal.Board))


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: int
    lesson: Lesson


def encode(lesson: Lesson) -> bytes:
    return documents.encode(_File(FORMAT, VERSION, lesson))


def decode(data: bytes) -> Lesson:
    """Validate a file, or raise UnreadableFile."""
    text = documents.unwrap(data, FORMAT, VERSION)
    written = documents.decode(text, dict[str, Any])
    _check_counts(written)
    for place, board in _boards(written):
        documents.refuse_unknown_fields(board, _BOARD_FIELDS, place)
    # Checking a condition lists all of a trial's outcomes. So that a fault late in the file does
    # not wait for that, the file is first read without its conditions.
    conditional = [each for _, each in _inquiries(written) if each.get("is_conditional") is True]
    if conditional:
        for inquiry in conditional:
            inquiry["is_conditional"] = False
        _lesson(msgspec.json.encode(written).decode())
    return _lesson(text)


def _lesson(text: str) -> Lesson:
    try:
        return documents.decode(text, _File).lesson
    except UnreadableFile as error:
        if error.__cause__ and isinstance(error.__cause__.__cause__, TooManyOutcomes):
            raise PastLimit(error.detail, Counted.OUTCOMES, MAX_OUTCOMES) from error
        raise


def _check_counts(written: Any) -> None:
    """Refuse a list that is too long. msgspec would first build and validate all its entries."""
    if len(_list(written, "lesson", "steps")) > MOST_STEPS:
        raise PastLimit("lesson.steps", Counted.STEPS, MOST_STEPS)
    for place, inquiry in _inquiries(written):
        times = (_at(thing, "times") for thing in _list(inquiry, "apparatus")[: MAX_STAGES + 1])
        if sum(max(each, 1) if isinstance(each, int) else 1 for each in times) > MAX_STAGES:
            raise PastLimit(place, Counted.STAGES, MAX_STAGES)
    for place, setting in _settings(written):
        if any(len(_list(side, "pieces")) > PIECES for side in _list(setting, "sides")):
            raise PastLimit(place, Counted.PIECES, PIECES)


def _settings(written: Any) -> Iterator[tuple[str, Any]]:
    for at, step in enumerate(_list(written, "lesson", "steps")):
        yield f"lesson.steps[{at}].setting", _at(step, "setting")


def _inquiries(written: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    for place, setting in _settings(written):
        if isinstance(inquiry := _at(setting, "inquiry"), dict):
            yield f"{place}.inquiry", inquiry


def _boards(written: Any) -> Iterator[tuple[str, Any]]:
    """Yield the lesson's own board and those that its trials draw from, each with its place."""
    yield "lesson.board", _at(written, "lesson", "board")
    for place, inquiry in _inquiries(written):
        for at, thing in enumerate(_list(inquiry, "apparatus")):
            yield f"{place}.apparatus[{at}].board", _at(thing, "board")


def _at(written: Any, *names: str) -> Any:
    """Follow the fields through JSON of any shape. Return None where they lead nowhere."""
    for name in names:
        written = written.get(name) if isinstance(written, dict) else None
    return written


def _list(written: Any, *names: str) -> list[Any]:
    found = _at(written, *names)
    return found if isinstance(found, list) else []
