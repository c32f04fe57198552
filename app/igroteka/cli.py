"""Parse the command line, run the command, and return its exit status.

Each command's module is imported only when it runs. So the window does not wait for the other
commands, and those do not load Qt's graphics.
"""

import argparse
import contextlib
import errno
import io
import sys
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from PySide6.QtCore import QCoreApplication

from igroteka import __version__
from igroteka.desktop import display, language
from igroteka.models import catalogue
from igroteka.models.deal import BANKERS, BOARDS, Board
from igroteka.models.documents import UnreadableFile
from igroteka.models.ludo import PRESETS
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import tr
from igroteka.views.wording.usage_wording import complaint

if TYPE_CHECKING:
    from igroteka.models.lessons.lesson import Lesson

USAGE_ERROR = 2
INTERRUPTED = 130
# Windows calls a closed pipe an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL)


class _Help(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, tr("usage:") + " ")


class Parser(argparse.ArgumentParser):
    """This parser gives its help and errors in the language `code`, or else in the system's."""

    def __init__(self, command: str = "", code: str | None = None) -> None:
        name = f"igroteka {command}".strip()
        super().__init__(name, formatter_class=_Help, add_help=False, allow_abbrev=False)
        self._code = code
        self.add = self.add_argument_group(tr("arguments")).add_argument
        self.add("--lang", choices=language.LANGUAGES, help=tr("the language"))

    def error(self, message: str) -> NoReturn:
        self.refuse(lambda: complaint(message))

    def refuse(self, why: Callable[[], str]) -> NoReturn:
        """Exit with one line of error. `why` is called after the language has been set."""
        _set_language(self._code)
        line = tr("{command}: {complaint} (see {command} --help)")
        self.exit(USAGE_ERROR, line.format(command=self.prog, complaint=why()) + "\n")

    def fail(self, why: Callable[[], str]) -> NoReturn:
        """Exit with one line of error, because the arguments are right but a file is at fault."""
        _set_language(self._code)
        self.exit(1, why() + "\n")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    _prepare_streams()
    QCoreApplication.setApplicationName("igroteka")
    QCoreApplication.setApplicationVersion(__version__)

    common, rest = Parser().parse_known_args(arguments)
    if {"-h", "--help"} & set(takewhile("--".__ne__, arguments)):
        _set_language(common.lang)
    commands: dict[str, Callable[[Parser, list[str]], int]] = {
        "check": _check,
        "simulate": _simulate,
        "lessons": _lessons,
        "print": _print,
        "backup": _backup,
        "restore": _restore,
        "self-test": _self_test,
    }
    name = rest[0] if rest and rest[0] in commands else ""
    if name:
        arguments.remove(name)
    parser = Parser(name, common.lang)
    parser.add("-h", "--help", action="help", help=tr("show this help"))
    try:
        try:
            return commands.get(name, _play)(parser, arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename or error.errno not in (*_READER_GONE, errno.ENOSPC):
            raise
        return _close_broken_output(error)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # As in a program without a console on Windows.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page without Cyrillic.
            stream.reconfigure(encoding="utf-8", errors="replace")


def _close_broken_output(error: OSError) -> int:
    """Give up on the output, silently if a reader such as `head` has merely seen enough."""
    if error.errno not in _READER_GONE:
        with contextlib.suppress(OSError):
            print(f"igroteka: {error.strerror}", file=sys.stderr, flush=True)
    # Python flushes once more as it exits, and would complain of the same thing.
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):
            stream.close()
    return 1


def _play(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr("Two family games: the briefcase game and Ludo.")
    others = ("check", "simulate", "lessons", "print", "backup", "restore", "self-test")
    parser.epilog = tr("Other commands: {commands}.").format(
        commands=", ".join(f"igroteka {name}" for name in others)
    )
    parser.add("file", metavar="FILE", nargs="?", type=Path, help=tr("a game or a lesson to open"))
    parser.add("--game", choices=catalogue.GAMES, help=tr("start with the last set-up"))
    parser.add("--lesson", metavar="KEY|FILE", help=tr("open a lesson at its first step"))
    parser.add("--seed", metavar="N", type=int, help=tr("repeat the dice and briefcases"))
    parser.add("--demo", action="store_true", help=tr("let the computer play"))
    parser.add("--projector", action="store_true", help=tr("start presenting"))
    parser.add(
        "--version",
        action="version",
        version=f"igroteka {__version__}",
        help=tr("show the version"),
    )
    options = parser.parse_args(arguments)
    if options.file and (options.demo or options.game):
        flag = "--demo" if options.demo else "--game"
        parser.refuse(lambda: tr("{flag} cannot be used with FILE").format(flag=flag))
    if options.lesson is not None:
        if options.file or options.demo or options.game:
            other = "FILE" if options.file else "--demo" if options.demo else "--game"
            parser.refuse(lambda: tr("{flag} cannot be used with --lesson").format(flag=other))
        # Only a check. The window's language, which a built-in lesson takes, is not known yet.
        _lesson(parser, options.lesson, "en")
    if not _can_open_windows(options.lang):
        return 1
    from igroteka.commands import play

    return play.run(
        file=options.file,
        game=options.game,
        code=options.lang,
        seed=options.seed,
        demo=options.demo,
        projector=options.projector,
        lesson=options.lesson,
    )


def _check(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr(
        "Reads a saved game, a lesson or a list, and says what it holds or why not."
    )
    parser.add("file", metavar="FILE", type=Path)
    kinds, pages = ("prizes", "class"), ("cp1250", "cp1251", "cp1252")
    parser.add("--as", dest="kind", choices=kinds, default=kinds[0], help=tr("what a list holds"))
    parser.add("--encoding", choices=pages, help=tr("the letters of a text file"))
    parser.add("--json", action="store_true", help=tr("print the result as JSON"))
    options = parser.parse_args(arguments)
    _set_language(options.lang)
    from igroteka.commands import check

    return check.run(options.file, options.kind, options.encoding, as_json=options.json)


def _simulate(parser: Parser, arguments: list[str]) -> int:
    from igroteka.commands import simulate
    from igroteka.models.lab import EXPERIMENTS, MAX_TRIALS, deal_round

    parser.description = tr("Runs an experiment of the probability lab without a window.")
    parser.add("experiment", choices=EXPERIMENTS)
    parser.add("--trials", metavar="N", type=int, help=f"1–{MAX_TRIALS}")
    parser.add("--seed", metavar="N", type=int, help=tr("repeat a run"))
    parser.add("--preset", choices=PRESETS, default="standard", help=tr("Ludo’s rules"))
    parser.add("--board", metavar="NAME", help=tr("for deal-round: a built-in board or your own"))
    parser.add("--banker", choices=BANKERS, help=tr("for deal-round: who makes the offers"))
    parser.add("--format", choices=simulate.FORMATS, default="table")
    options = parser.parse_args(arguments)
    if options.trials is not None and not 1 <= options.trials <= MAX_TRIALS:
        figures = {"most": MAX_TRIALS, "value": options.trials}
        parser.refuse(
            lambda: tr("--trials must be from 1 to {most}, not {value}").format(**figures)
        )
    _set_language(options.lang)
    experiment = EXPERIMENTS[options.experiment]
    if experiment.board and experiment.banker:
        board = experiment.board
        if options.board is not None:
            board = _board(parser, options.board, simulate.boards)
        experiment = deal_round(board, options.banker or experiment.banker)
    elif options.board is not None or options.banker:
        flag = "--banker" if options.banker else "--board"
        parser.refuse(lambda: tr("{flag} can be used only with deal-round").format(flag=flag))
    return simulate.run(experiment, options.trials, options.seed, options.preset, options.format)


def _board(parser: Parser, name: str, all_boards: Callable[[], dict[str, Board]]) -> Board:
    try:
        known = BOARDS if name in BOARDS else all_boards()
    except (UnreadableFile, OSError) as error:
        why = file_wording.unreadable(error)
        parser.refuse(lambda: tr("your own boards cannot be read. {why}").format(why=why))
    if name not in known:
        words = {"flag": "--board", "value": repr(name), "all": ", ".join(map(repr, known))}
        parser.refuse(lambda: tr("{flag} cannot be {value}: choose from {all}").format(**words))
    return known[name]


def _lessons(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr("Lists the built-in lessons and your own.")
    parser.add("--json", action="store_true", help=tr("print the result as JSON"))
    options = parser.parse_args(arguments)
    _set_language(options.lang)
    from igroteka.commands import lessons

    return lessons.run(language.current(), as_json=options.json)


def _print(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr("Writes a lesson’s sheet as a PDF, without a window.")
    parser.add("lesson", metavar="KEY|FILE", help=tr("a key from igroteka lessons, or a file"))
    parser.add("out", metavar="OUT.pdf", type=Path)
    parser.add("--answers", action="store_true", help=tr("with the answers and the notes"))
    options = parser.parse_args(arguments)
    display.do_without()
    if not _can_open_windows(options.lang):
        return 1
    from igroteka.commands import print_sheet

    print_sheet.create_application()
    _set_language(options.lang)
    lesson = _lesson(parser, options.lesson, language.current())
    return print_sheet.run(lesson, options.out, options.lesson, with_answers=options.answers)


def _lesson(parser: Parser, name: str, code: str) -> "Lesson":
    from igroteka.commands import lessons

    try:
        return lessons.find(name, code).lesson
    except lessons.UnknownLesson as error:
        words = {"value": repr(name), "all": ", ".join(map(repr, error.known))}
        parser.refuse(lambda: tr("there is no lesson {value}: choose from {all}").format(**words))
    except lessons.UnreadableLessons as error:
        parser.fail(error.explain)


def _backup(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr(
        "Writes everything that you have stored to one file, pupils’ names too."
    )
    parser.add("out", metavar="OUT.json", type=Path)
    options = parser.parse_args(arguments)
    _set_language(options.lang)
    from igroteka.commands import backup

    return backup.back_up(options.out)


def _restore(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr("Adds what is missing from a backup, and overwrites nothing.")
    parser.add("file", metavar="FILE", type=Path)
    options = parser.parse_args(arguments)
    _set_language(options.lang)
    from igroteka.commands import backup

    return backup.restore(options.file)


def _self_test(parser: Parser, arguments: list[str]) -> int:
    parser.description = tr("Plays both games through the real window, and checks the resources.")
    options = parser.parse_args(arguments)
    display.fall_back_to_offscreen()
    if not _can_open_windows(options.lang):
        return 1
    from igroteka.commands import self_test

    return self_test.run(options.lang)


def _can_open_windows(code: str | None) -> bool:
    if display.is_missing():
        _set_language(code)
        why = tr("There is no display to open a window on.")
    elif library := display.missing_library():
        _set_language(code)
        why = tr("A system library is missing: {library}").format(library=library)
    else:
        return True
    print(f"igroteka: {why}", file=sys.stderr)
    return False


def _set_language(code: str | None) -> None:
    """Set the language, first making the application object that translation needs."""
    if QCoreApplication.instance() is None:
        with display.fatal_errors_as_one_line():
            QCoreApplication(sys.argv[:1])
    language.switch(code)
