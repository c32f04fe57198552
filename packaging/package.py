"""Builds this system's downloads into dist/."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from typing import Protocol

from linux import downloads as linux
from macos import downloads as macos
from product import DIST, PACKAGING, PackagingError, work_folder
from windows import downloads as windows

MAX_BYTES = 60_000_000


class System(Protocol):
    @property
    def PROGRAM(self) -> str:  # noqa: N802
        """The frozen program that answers in a terminal, from PyInstaller's output folder."""

    def wrap(self, frozen: Path, work: Path, dist: Path) -> list[Path]:
        """Make the downloads from PyInstaller's output folder."""


SYSTEMS: dict[str, System] = {"linux": linux, "win32": windows, "darwin": macos}


def freeze() -> None:
    work = work_folder(sys.platform)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    command += [f"--workpath={work}", f"--distpath={work / 'frozen'}"]
    # Otherwise a signature that fails on macOS is only a warning.
    variables = os.environ | {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"}
    if subprocess.call([*command, PACKAGING / "igroteka.spec"], env=variables):
        raise PackagingError("PyInstaller failed; the cause is above.")
    self_test(work / "frozen" / SYSTEMS[sys.platform].PROGRAM)


def self_test(program: Path) -> None:
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    if sys.platform == "win32":
        # The offscreen platform does not know where Windows keeps its fonts.
        variables["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
    if subprocess.call([program, "self-test"], env=variables):
        raise PackagingError("The bundle failed its self-test.")


def wrap(system: str) -> None:
    work = work_folder(system)
    if not (work / "frozen" / SYSTEMS[system].PROGRAM).exists():
        raise PackagingError(f"There is no bundle for {system} yet; freeze it first.")
    DIST.mkdir(exist_ok=True)
    weigh(SYSTEMS[system].wrap(work / "frozen", work, DIST))


def weigh(downloads: list[Path]) -> None:
    for download in downloads:
        print(f"{download.stat().st_size / 1e6:5.1f} MB  {download}")
    if heavy := [each.name for each in downloads if each.stat().st_size > MAX_BYTES]:
        raise PackagingError(f"Larger than {MAX_BYTES / 1e6:.0f} MB: {', '.join(heavy)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py package", description=__doc__)
    parser.add_argument(
        "step",
        nargs="?",
        choices=["freeze", "wrap"],
        help="only make the bundle and test it, or only make the downloads from it",
    )
    parser.add_argument("--system", choices=SYSTEMS, help="wrap a bundle made under Wine")
    options = parser.parse_args()
    if options.system and options.step != "wrap":
        parser.error("argument --system: only with wrap; a bundle is made on its own system")
    if sys.platform not in SYSTEMS:
        parser.error(f"there are no downloads for {sys.platform}")
    try:
        if options.step != "wrap":
            freeze()
        if options.step != "freeze":
            wrap(options.system or sys.platform)
    except PackagingError as error:
        sys.exit(f"package: {error}")


if __name__ == "__main__":
    main()
