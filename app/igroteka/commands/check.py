"""`igroteka check`: reads a file as the app would, without a window."""

import contextlib
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from igroteka.commands.terminal import without_control_characters
from igroteka.controllers.games import GAMES
from igroteka.desktop.storage import files, reading
from igroteka.models import deal, saves
from igroteka.models.decoding import to_text
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons import lesson_file
from igroteka.models.ludo.setup import Setup as LudoSetup
from igroteka.models.match import Seat
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.deal import board_wording
from igroteka.views.ludo import rules_wording
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import money, number, tr

Report = tuple[dict[str, object], str]
"""The facts for `--json`, and the same as text."""


def run(path: Path, *, as_json: bool) -> int:
    explain = file_wording.unreadable
    try:
        data = files.read(path)
        if _is_lesson(path, data):
            explain = file_wording.unreadable_lesson
            facts, text = _lesson(data)
        else:
            facts, text = _game(data) if _is_game(path, data) else _board(deal.read_prizes(data))
    except deal.Unreadable as error:
        facts = {"error": error.cause.name.lower(), "row": error.row}
        text = board_wording.refusal(error)
        if isinstance(error, deal.Ambiguous):
            names = board_wording.reading_names(error.readings)
            facts["readings"] = [
                {"name": name, **_board(each.found)[0]}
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
    lines += [f"{at}. {step.question}" for at, step in enumerate(lesson.steps, 1)]
    return facts, "\n".join(lines)


def _is_game(path: Path, data: bytes) -> bool:
    # Taken for a board, a damaged game would have its rows quoted, hidden amounts among them.
    if re.search(rf"\{saves.SUFFIX}(\.damaged-\d+)?$", path.name.lower()):
        return True
    try:
        text = to_text(data)
    except UnicodeDecodeError:
        return b'"igroteka' in data
    return text.lstrip().startswith("{") or '"briefcases":' in text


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


def _board(found: deal.PrizeList) -> Report:
    board = deal.make_board(found.title, found.prizes, found.currency)
    labels = [board.label(rung) for rung in range(len(board.amounts))]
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
    return facts, "\n".join(lines + board_wording.left_out(found))
