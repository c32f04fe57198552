"""`igroteka check` reads a file as the app would, without a window."""

import contextlib
import json
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from igroteka.commands.terminal import without_control_characters
from igroteka.controllers.games import GAMES
from igroteka.desktop.storage import files, reading
from igroteka.models import deal, saves
from igroteka.models.deal.prize_list import guess as prize_guess
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons import lesson_file
from igroteka.models.lessons.name_list import guess as name_guess
from igroteka.models.lessons.question_list import guess as question_guess
from igroteka.models.lessons.question_list.questions import questions_in
from igroteka.models.lessons.school_class import MOST_PUPILS
from igroteka.models.limits import MAX_BYTES, MAX_PICTURE_BYTES
from igroteka.models.ludo.setup import Setup as LudoSetup
from igroteka.models.match import Seat
from igroteka.models.tables.reading import read_file
from igroteka.models.tables.table import Layout, Table
from igroteka.views.classroom.lessons import class_wording, editor_wording, question_list_wording
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.deal import board_wording
from igroteka.views.ludo import rules_wording
from igroteka.views.wording import file_wording, table_wording
from igroteka.views.wording.text import money, number, tr

_MOST_CAUSES = 12

Report = tuple[dict[str, object], str]
"""A report has the facts for `--json`, and the same as text."""
_ListReader = Callable[[list[Table]], tuple[Report, Layout, list[str]]]
"""A reader of one kind of list returns its report, the layout that it used, and any warnings."""


def run(path: Path, kind: str, encoding: str | None, *, as_json: bool) -> int:
    explain = file_wording.unreadable
    read_list, refusal = _LISTS[kind]
    try:
        as_written = kind == "questions"
        data = files.read(path, MAX_BYTES + as_written * MAX_PICTURE_BYTES)
        if _is_lesson(path, data):
            explain = editor_wording.unreadable_lesson
            facts, text = _lesson(files.read(path, lesson_file.MAX_BYTES))
        elif _is_game(path, data):
            facts, text = _game(data)
        else:
            facts, text = _list(read_list, data, encoding, as_written)
    except deal.Unreadable as error:
        facts = {"error": error.cause.name.lower(), "row": error.row}
        text = "\n".join((refusal(error), *getattr(error, "__notes__", ()))).strip()
        if isinstance(error, deal.Ambiguous):
            names = board_wording.reading_names(error.readings)
            facts["readings"] = [
                {"name": name, **_board(each.found)[0], "left_out": _left_out(each.layout)}
                for name, each in zip(names, error.readings, strict=True)
            ]
    except UnreadableFile as error:
        facts, text = {"error": error.cause.name.lower()}, explain(error)
    except OSError as error:
        facts, text = {"error": "unreadable"}, file_wording.unreadable(error)

    failed = "error" in facts
    if failed:
        print(without_control_characters(f"{path}: {text}"), file=sys.stderr)
    if as_json:
        print(json.dumps(facts | {"message": text} if failed else facts, ensure_ascii=False))
    elif not failed:
        print(without_control_characters(text))
    return int(failed)


def _is_lesson(path: Path, data: bytes) -> bool:
    # Without its zeros, UTF-16 spells the format's name as UTF-8 does.
    is_named = re.search(
        rf'"format"\s*:\s*"{lesson_file.FORMAT}"'.encode(), data.replace(b"\0", b"")
    )
    return path.suffix.lower() == lesson_file.SUFFIX or is_named is not None


def _lesson(data: bytes) -> Report:
    lesson = lesson_file.decode(data)
    count = len(lesson.steps)
    facts: dict[str, object] = {
        "lesson": lesson.key,
        "title": lesson.title,
        "ages": lesson.ages,
        "minutes": lesson.minutes,
        "questions": [step.question for step in lesson.steps],
    }
    steps = tr("{count} step(s)", "", count).format(count=count)
    lines = [f"{lesson.title}: {steps}, {minutes(lesson.minutes)}. {ages(lesson)}"]
    if lesson.is_quiz:
        lines = [f"{lesson.title}: " + tr("{count} question(s)", "", count).format(count=count)]
    lines += [f"{at}. {step.question}" for at, step in enumerate(lesson.steps, 1)]
    return facts, "\n".join(lines)


def _is_game(path: Path, data: bytes) -> bool:
    # Taken for a board, a damaged game would have its rows quoted, hidden amounts among them.
    if re.search(rf"\{saves.SUFFIX}(\.damaged-\d+)?$", path.name.lower()):
        return True
    # Without its zeros and its byte order mark, UTF-16 spells JSON's signs as UTF-8 does.
    signs = data.replace(b"\0", b"")
    return (
        signs.lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").startswith(b"{") or b'"briefcases":' in signs
    )


def _game(data: bytes) -> Report:
    match = saves.decode(data)
    words, count = GAMES[match.setup.kind].wording, match.history.position
    # Programs rely on a computer going by its seat here, and not by its character.
    names = list(words.names(replace(match, seats=tuple(map(Seat, _names(match.seats))))))
    facts: dict[str, object] = {
        "game": match.setup.kind,
        "players": names,
        "actions": count,
        "over": match.game.is_over,
        "assisted": match.assisted,
    }
    actions = tr("{count} action(s)", "", count).format(count=number(count))
    lines = [f"{words.title()}: {', '.join(names)}; {actions}. {words.progress(match)}"]
    if isinstance(setup := match.setup, LudoSetup):
        phrases = ", ".join(rules_wording.phrases(setup.rules))
        lines.append(f"{rules_wording.name(setup.rules)}: {phrases}.")
    return facts, "\n".join(lines)


def _names(seats: Sequence[Seat]) -> list[str]:
    """Return the seats' names. An autosave has only ids, and this computer's library the names."""
    known: dict[str, str] = {}
    if any(seat.person for seat in seats):
        with contextlib.suppress(UnreadableFile, OSError):
            known = reading.names(files.data_folder())
    return [known.get(seat.person, seat.name) for seat in seats]


def _list(read: _ListReader, data: bytes, encoding: str | None, as_written: bool) -> Report:
    tables, spellings = read_file(data, encoding, as_written=as_written)
    (facts, text), layout, notes = read(tables)
    notes += table_wording.left_out(layout)
    for table in tables:
        if table.sheet and table.problem:
            table.problem.sheet = table.sheet
            notes.append(board_wording.refusal(table.problem))
    if spellings and not encoding:
        words = tr("The file does not say which letters it uses. Choose with --encoding: {choices}")
        choices = (f"{page}: {word}" for page, word in table_wording.samples(spellings).items())
        notes.append(words.format(choices=", ".join(choices)))
    return facts | {"left_out": _left_out(layout), "notes": notes}, "\n".join((text, *notes))


def _left_out(layout: Layout) -> list[str]:
    return [row.text for row in layout.left_out]


def _prizes(tables: list[Table]) -> tuple[Report, Layout, list[str]]:
    guessed = prize_guess.guess(tables)
    try:
        found, layout = prize_guess.only_reading(guessed)
    except deal.WordsOnly as words:
        layout, *others = guessed.likely
        if others:
            raise
        sheet = tr("From the sheet “{sheet}”.").format(sheet=layout.table.sheet)
        return _words(words.labels), layout, [sheet] if layout.table.sheet and tables[1:] else []
    return _board(found), layout, []


def _words(labels: Sequence[str]) -> Report:
    rounds = deal.propose_rounds(len(labels))
    facts = {"amounts": [], "labels": labels, "currency": "", "rounds": rounds, "words_only": True}
    return facts, "\n".join((tr("A list of words, from the worst to the best:"), *labels))


def _class(tables: list[Table]) -> tuple[Report, Layout, list[str]]:
    layout, *others = name_guess.guess(tables).likely
    pupils = name_guess.names_in(layout)
    if len(pupils) > MOST_PUPILS:
        raise deal.Unreadable(deal.Cause.TOO_MANY, str(len(pupils)))
    notes = [class_wording.fault(pupils), class_wording.doubt(pupils)]
    if others or layout.is_doubtful:
        notes.append(tr("The list can be read in more than one way. Check this one."))
    if layout.table.sheet and len(tables) > 1:
        notes.append(tr("From the sheet “{sheet}”.").format(sheet=layout.table.sheet))
    count = tr("{count} pupil(s)", "", len(pupils)).format(count=len(pupils))
    return ({"names": pupils}, "\n".join((f"{count}:", *pupils))), layout, list(filter(None, notes))


def _questions(tables: list[Table]) -> tuple[Report, Layout, list[str]]:
    layout, *others = question_guess.guess(tables).likely
    found = questions_in(layout)
    notes = list(question_list_wording.faults(layout).values())
    if not found.steps:
        error = deal.Unreadable(deal.Cause.NO_QUESTIONS)
        error.add_note("\n".join(notes[:_MOST_CAUSES]))
        raise error
    if others or layout.is_doubtful:
        notes.append(tr("The list can be read in more than one way. Check this one."))
    if layout.table.sheet and len(tables) > 1:
        notes.append(tr("From the sheet “{sheet}”.").format(sheet=layout.table.sheet))
    asked = [(step.question, step.own) for step in found.steps if step.own]
    facts = [
        {"text": text, "choices": own.choices, "right": own.right_answers} for text, own in asked
    ]
    lines = [f"{question_list_wording.count(len(asked))}:"]
    for at, (text, own) in enumerate(asked, 1):
        lines.append(f"{at}. {text}")
        for each in own.choices or own.right_answers:
            lines.append(f"   {'*' if each in own.right_answers else ' '} {each}")
    used = replace(layout, taken=layout.taken.difference(found.faults))
    return ({"questions": facts}, "\n".join(lines)), used, notes


def _board(found: deal.PrizeList) -> Report:
    board = deal.make_board(found.title, found.prizes, found.currency)
    labels = [board.label(tier) for tier in range(len(board.amounts))]
    facts: dict[str, object] = {
        "amounts": [f"{amount:f}" for amount in board.amounts],
        "labels": labels,
        "currency": board.currency,
        "rounds": board.rounds,
    }
    lines = [tr("A board of {count} amount(s):", "", len(labels)).format(count=len(labels))]
    lines += [
        f"{money(amount, board.currency)}  {label}".rstrip()
        for amount, label in zip(board.amounts, labels, strict=True)
    ]
    return facts, "\n".join(lines)


_LISTS = {
    "prizes": (_prizes, board_wording.refusal),
    "class": (_class, class_wording.refusal),
    "questions": (_questions, question_list_wording.refusal),
}
