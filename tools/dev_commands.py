"""The commands of dev.py. A new one is a function and a line in COMMANDS."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import dev_system
from dev_system import Need, SetupError, say
from dev_venv import Venv, Work

ROOT = Path(__file__).resolve().parent.parent
VENV = Venv(ROOT)
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
INTERRUPTED = 130


def run(arguments: list[str]) -> int:
    """start the app; arguments go to igroteka"""
    prepare(dev_system.display_needs(os.environ), wanted=[dev_system.SOUND, dev_system.FONT])
    return VENV.hand_over("igroteka", *arguments)


def test(arguments: list[str]) -> int:
    """run the tests, with no screen; arguments go to pytest"""
    if os.environ.get("IGROTEKA_REQUIRE_ALL") == "1":
        prepare(required=[dev_system.FONT, *dev_system.FOR_ALL_TESTS])
    else:
        prepare(required=[dev_system.FONT], wanted=[dev_system.SOUND])
    os.chdir(ROOT)
    # The tests start the app dozens of times, and without bytecode each start compiles it anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return VENV.hand_over("python", "-m", "pytest", *(arguments or ["-n", "auto"]))


def lint(arguments: list[str]) -> int:
    """check style, formatting, types and the layers of imports"""
    if arguments:
        say("lint takes no arguments.")
        return 2
    prepare()
    statuses = []
    for check in CHECKS:
        say(" ".join(check))
        statuses.append(VENV.call(*check))
    return next((status for status in statuses if status), 0)


def translate(arguments: list[str]) -> int:
    """update the translations; arguments go to tools/translations.py"""
    prepare()
    os.chdir(ROOT)
    return VENV.hand_over("python", "tools/translations.py", *arguments)


def package(arguments: list[str]) -> int:
    """build this system's downloads into dist/; arguments go to packaging/package.py"""
    # On Linux the libraries must be there to be bundled, or to be named as dependencies.
    displays = [*dev_system.X11, *dev_system.WAYLAND]
    prepare([*displays, dev_system.SOUND, dev_system.FONT, dev_system.PACKAGING_TOOLS])
    os.chdir(ROOT)
    return VENV.hand_over("python", "packaging/package.py", *arguments)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "run": run,
    "test": test,
    "lint": lint,
    "translate": translate,
    "package": package,
}


def prepare(required: Sequence[Need] = (), wanted: Sequence[Need] = ()) -> None:
    """Bring the system's libraries, .venv and the generated code up to date."""
    work = VENV.work()
    if sys.platform == "linux":
        venv_module = [dev_system.VENV_MODULE] if work is Work.CREATE else []
        dev_system.provide([*venv_module, *dev_system.QT, *required], wanted)
    if work is Work.CREATE:
        VENV.create()
    if work is not Work.NONE:
        VENV.install()
    if VENV.call("python", "packaging/generate.py"):
        raise SetupError("A form, translation or resource did not compile; the cause is above.")


def usage() -> str:
    commands = [f"  {name:<11}{command.__doc__}" for name, command in COMMANDS.items()]
    return "\n".join(["usage: tools/dev.py COMMAND [ARGUMENTS]", "", *commands])


def dispatch(arguments: list[str]) -> int:
    # Not argparse, which would take the options that are meant for the app or for pytest.
    name, *rest = arguments or [""]
    if name in ("-h", "--help"):
        print(usage())
        return 0
    if name not in COMMANDS:
        print(usage(), file=sys.stderr)
        return 2
    try:
        return COMMANDS[name](rest)
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
