"""Read and write .igrolesson files (see docs/files.md). They hold no class and no pupil's name."""

import dataclasses
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from igroteka.models import deal, documents, limits
from igroteka.models.documents import Cause, Counted, PastLimit, UnreadableFile
from igroteka.models.lab.trial import MAX_OUTCOMES, MAX_STAGES, TooManyOutcomes
from igroteka.models.lessons import pictures, quiz
from igroteka.models.lessons.lesson import (
    LONGEST_OWN_QUESTION,
    LONGEST_QUESTION,
    MOST_STEPS,
    MOST_WORKED_STEPS,
    Lesson,
    Step,
)
from igroteka.models.lessons.pictures import BadPicture, FindPicture, PictureFault
from igroteka.models.lessons.questions.written import MOST_CHOICES
from igroteka.models.ludo.board import PIECES

SUFFIX = ".igrolesson"
FORMAT = "igroteka-lesson"
VERSION = 2
MAX_BYTES = 32_000_000
"""This leaves room for a lesson's pictures in Base64. The rest has the limit of any document."""

_BASE64 = re.compile(rb'"[A-Za-z0-9+/=]{80,}+')
_BOARD_FIELDS = dict.fromkeys(field.name for field in dataclasses.fields(deal.Board))


class _File(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: str
    version: int
    lesson: Lesson
    pictures: dict[str, bytes] = {}


class Contents(NamedTuple):
    lesson: Lesson
    pictures: dict[str, bytes]
    """These are the pictures of the lesson's questions, by id."""


class BadQuestion(UnreadableFile):
    """An own question in the file cannot be asked, or its picture cannot be shown."""

    def __init__(self, index: int, fault: quiz.Fault | PictureFault) -> None:
        super().__init__(Cause.DAMAGED, f"lesson.steps[{index}]")
        self.number, self.fault = index + 1, fault


def encode(lesson: Lesson, find: FindPicture = lambda _: None) -> bytes:
    """Return the file. A question whose picture is lost goes without, so that the file opens."""
    found = {each: picture for each in sorted(lesson.pictures) if (picture := find(each))}

    def whole(step: Step) -> Step:
        is_lost = step.own and step.own.picture not in found
        return step.changed(setting=step.setting.changed(picture="")) if is_lost else step

    lesson = lesson.changed(steps=tuple(map(whole, lesson.steps)))
    return documents.encode(_File(FORMAT, VERSION, lesson, found))


def decode(data: bytes) -> Lesson:
    """Validate a file and return its lesson, or raise UnreadableFile."""
    return contents(data).lesson


def contents(data: bytes) -> Contents:
    """Validate a file and return its lesson with the pictures, or raise UnreadableFile."""
    _check_size(data)
    text = documents.unwrap(data, FORMAT, VERSION, MAX_BYTES)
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
        _contents(msgspec.json.encode(written).decode())
    return _contents(text)


def _contents(text: str) -> Contents:
    try:
        file = documents.decode(text, _File)
    except UnreadableFile as error:
        if error.__cause__ and isinstance(error.__cause__.__cause__, TooManyOutcomes):
            raise PastLimit(error.detail, Counted.OUTCOMES, MAX_OUTCOMES) from error
        raise
    if any(each.before > len(file.lesson.steps) for each in file.lesson.activities or ()):
        raise UnreadableFile(Cause.DAMAGED, "lesson.activities")
    for at, step in enumerate(file.lesson.steps):
        if step.own and (fault := quiz.fault(step.question, step.own)):
            raise BadQuestion(at, fault)
        if step.own and step.own.picture:
            try:
                pictures.check(step.own.picture, file.pictures.get(step.own.picture))
            except BadPicture as error:
                raise BadQuestion(at, error.fault) from error
    used = {each: file.pictures[each] for each in file.lesson.pictures}
    if sum(map(len, used.values())) > pictures.MOST_BYTES_IN_A_LESSON:
        limit = pictures.MOST_BYTES_IN_A_LESSON // 1_000_000
        raise PastLimit("pictures", Counted.MEGABYTES_OF_PICTURES, limit)
    return Contents(file.lesson, used)


def _check_size(data: bytes) -> None:
    """Let only pictures make a file large, as that many bytes of small values are slow to read."""
    if len(data) > MAX_BYTES:
        raise UnreadableFile(Cause.TOO_LARGE, str(MAX_BYTES))
    # Without its zeros, UTF-16 spells Base64 as UTF-8 does.
    if len(_BASE64.sub(b"", data.replace(b"\0", b""))) > limits.MAX_BYTES:
        raise UnreadableFile(Cause.TOO_LARGE, str(limits.MAX_BYTES))


def _check_counts(written: Any) -> None:
    """Refuse a list that is too long. msgspec would first build and validate all its entries."""
    steps = _list(written, "lesson", "steps")
    are_own = [_at(step, "setting", "type") == "own" for step in steps[: MOST_STEPS + 1]]
    if are_own.count(False) > MOST_WORKED_STEPS:
        raise PastLimit("lesson.steps", Counted.WORKED_STEPS, MOST_WORKED_STEPS)
    if len(steps) > MOST_STEPS:
        raise PastLimit("lesson.steps", Counted.STEPS, MOST_STEPS)
    for at, (step, is_own) in enumerate(zip(steps, are_own, strict=True)):
        longest = LONGEST_OWN_QUESTION if is_own else LONGEST_QUESTION
        if isinstance(question := _at(step, "question"), str) and len(question) > longest:
            raise PastLimit(f"lesson.steps[{at}].question", Counted.CHARACTERS, longest)
        if len(_list(step, "setting", "choices")) > MOST_CHOICES:
            raise PastLimit(f"lesson.steps[{at}]", Counted.CHOICES, MOST_CHOICES)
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
