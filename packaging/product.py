"""What every download says about the app, and where the build keeps its files."""

import runpy
import subprocess
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"

NAME = "Igroteka"
VERSION: str = runpy.run_path(str(ROOT / "app" / "igroteka" / "__init__.py"))["__version__"]
IDENTIFIER = "org.igroteka.Igroteka"
AUTHORS = "The Igroteka authors"
LICENCE = (ROOT / "LICENSE").read_text("utf-8")
COPYRIGHT = next(line for line in LICENCE.splitlines() if line.startswith("Copyright"))
MIME_TYPE = "application/x-igroteka"


class PackagingError(Exception):
    """The build cannot go on; the message tells the developer why."""


def work_folder(system: str) -> Path:
    """One for each value of sys.platform, because Wine builds in the same checkout."""
    return ROOT / "build" / system


def fill(template: Path, **values: object) -> str:
    return Template(template.read_text("utf-8")).substitute(values, version=VERSION)


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Returns the program's output. Its complaints go to the terminal."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE)
    except FileNotFoundError:
        raise PackagingError(f"{name} is not installed.") from None
    output = done.stdout.decode("utf-8", "replace")
    if done.returncode:
        raise PackagingError(f"{output}{name} failed with status {done.returncode}.")
    return output
