"""Gathers the licence notices of everything in a bundle into one text, which About shows."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from product import PACKAGING, PackagingError, fill

LICENCES = PACKAGING / "licences"
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")
# Qt's wheels hold no licence text, so theirs is in licences/. The app's own is a resource.
_TOLD_ELSEWHERE = {"PySide6", "shiboken6", "igroteka"}


def compose(modules: Iterable[str], system: str) -> str:
    """For a bundle with these Python modules, on this value of sys.platform."""
    qt = metadata.version("PySide6")
    sections = {
        f"Qt and Qt for Python {qt}": fill(
            LICENCES / "qt.txt", qt=qt, series=qt.rpartition(".")[0]
        ),
        f"Python {platform.python_version()}": _python_licence(),
    }
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - _TOLD_ELSEWHERE
    # PyInstaller's loader starts the app.
    names = {name for package in packages for name in owners.get(package, [])} | {"pyinstaller"}
    for name in sorted(names, key=str.lower):
        sections[f"{name} {metadata.version(name)}"] = _licence_of(name)
    texts = {
        "Libraries for this system": f"{system}.txt",
        "GNU Lesser General Public License, version 3": "LGPL-3.0.txt",
        "GNU General Public License, version 3": "GPL-3.0.txt",
    }
    for title, name in texts.items():
        if (LICENCES / name).exists():
            sections[title] = (LICENCES / name).read_text("utf-8")
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _licence_of(name: str) -> str:
    files = [file for file in metadata.files(name) or [] if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        raise PackagingError(f"{name} would be in the bundle, but it has no licence file.")
    files.sort(key=lambda file: (len(file.parts), file))
    return "\n\n".join(file.read_text("utf-8") for file in files)


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8", "replace")
    raise PackagingError("This Python has no licence file to put in the bundle.")
