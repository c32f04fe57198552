"""Arguments in, exit status out. Qt's GUI is loaded only to open a window."""

import argparse
import contextlib
import errno
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QCoreApplication

from igroteka import __version__
from igroteka.desktop import display, language
from igroteka.models import catalogue
from igroteka.views.text import tr

USAGE_ERROR = 2
INTERRUPTED = 130
# Windows calls a closed pipe an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage."""
        self.exit(USAGE_ERROR, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    _prepare_streams()
    QCoreApplication.setApplicationName("igroteka")
    QCoreApplication.setApplicationVersion(__version__)

    common = Parser(prog="igroteka", add_help=False, allow_abbrev=False)
    common.add_argument("--lang", choices=language.LANGUAGES, help="the language")
    _, rest = common.parse_known_args(arguments)
    commands: dict[str, Callable[[Parser, list[str]], int]] = {
        "check": _check,
        "simulate": _simulate,
        "self-test": _self_test,
    }
    name = rest[0] if rest and rest[0] in commands else ""
    if name:
        arguments.remove(name)
    parser = Parser(prog=f"igroteka {name}".strip(), parents=[common], allow_abbrev=False)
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
        return _give_up_output(error)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # As in a program without a console on Windows.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page without Cyrillic.
            stream.reconfigure(encoding="utf-8", errors="replace")


def _give_up_output(error: OSError) -> int:
    """A reader that has seen enough, such as `head`, needs no message."""
    if error.errno not in _READER_GONE:
        with contextlib.suppress(OSError):
            print(f"igroteka: {error.strerror}", file=sys.stderr, flush=True)
    # Python flushes once more as it exits, and would complain of the same thing.
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):
            stream.close()
    return 1


def _play(parser: Parser, arguments: list[str]) -> int:
    parser.description = "Two family games: the briefcase game and Ludo."
    parser.epilog = "Other commands: igroteka check, igroteka simulate, igroteka self-test."
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a saved game to open")
    what.add_argument("--game", choices=catalogue.GAMES, help="start with the last set-up")
    parser.add_argument("--seed", metavar="N", type=int, help="repeat the dice and briefcases")
    parser.add_argument("--demo", action="store_true", help="let the computer play")
    parser.add_argument("--projector", action="store_true", help="start presenting")
    parser.add_argument("--version", action="version", version=f"igroteka {__version__}")
    options = parser.parse_args(arguments)
    if options.file and options.demo:
        parser.error("argument --demo: not allowed with argument FILE")
    if not _can_open_windows(options.lang):
        return 1
    from igroteka.controllers import application

    return application.run(
        file=options.file,
        game=options.game,
        code=options.lang,
        seed=options.seed,
        demo=options.demo,
        projector=options.projector,
    )


def _check(parser: Parser, arguments: list[str]) -> int:
    parser.description = "Reads a saved game or a prize board, and says what it holds or why not."
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    options = parser.parse_args(arguments)
    _speak(options.lang)
    from igroteka.controllers import check

    return check.run(options.file, as_json=options.json)


def _simulate(parser: Parser, arguments: list[str]) -> int:
    from igroteka.controllers import simulate
    from igroteka.models.lab import EXPERIMENTS, MAX_TRIALS
    from igroteka.models.ludo import PRESETS

    parser.description = "Runs an experiment of the probability lab without a window."
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("--trials", metavar="N", type=int, help=f"1 to {MAX_TRIALS}")
    parser.add_argument("--seed", metavar="N", type=int, help="repeat a run")
    parser.add_argument("--preset", choices=PRESETS, default="standard", help="Ludo's rules")
    parser.add_argument("--format", choices=simulate.FORMATS, default="table")
    options = parser.parse_args(arguments)
    if options.trials is not None and not 1 <= options.trials <= MAX_TRIALS:
        parser.error(f"argument --trials: {options.trials} is not from 1 to {MAX_TRIALS}")
    _speak(options.lang)
    experiment = EXPERIMENTS[options.experiment]
    return simulate.run(experiment, options.trials, options.seed, options.preset, options.format)


def _self_test(parser: Parser, arguments: list[str]) -> int:
    parser.description = "Plays both games through the real window, and checks the resources."
    options = parser.parse_args(arguments)
    display.fall_back_to_offscreen()
    if not _can_open_windows(options.lang):
        return 1
    from igroteka.controllers import self_test

    return self_test.run(options.lang)


def _can_open_windows(code: str | None) -> bool:
    if display.is_missing():
        _speak(code)
        why = tr("There is no display to open a window on.")
    elif library := display.missing_library():
        _speak(code)
        why = tr("A system library is missing: {library}").format(library=library)
    else:
        return True
    print(f"igroteka: {why}", file=sys.stderr)
    return False


def _speak(code: str | None) -> None:
    """Translation needs an application object, though not a window."""
    if QCoreApplication.instance() is None:
        with display.failing_in_one_line():
            QCoreApplication(sys.argv[:1])
    language.switch(code)
