"""Gathers the licence notices of everything in a bundle into one text, which About shows."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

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
        "Others' code in Qt": "\n\n".join(
            (LICENCES / name).read_text("utf-8") for name in ("qt-base.txt", "qt-others.txt")
        ),
        f"Python {platform.python_version()}": _python_licence(),
        "Others' code in Python": (LICENCES / "python.txt").read_text("utf-8"),
    }
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - _TOLD_ELSEWHERE
    # PyInstaller's loader starts the app.
    names = {name for package in packages for name in owners.get(package, [])} | {"pyinstaller"}
    for name in sorted(names, key=str.lower):
        sections[f"{name} {metadata.version(name)}"] = _licence_of(name)
    if "sqlite3" in packages:
        sections["SQLite"] = "Its authors have dedicated SQLite to the public domain."
    texts = {
        "Libraries for this system": f"{system}.txt",
        "GNU Lesser General Public License, version 3": "LGPL-3.0.txt",
        "GNU General Public License, version 3": "GPL-3.0.txt",
    }
    sections |= {title: (LICENCES / name).read_text("utf-8") for title, name in texts.items()}
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _licence_of(name: str) -> str:
    files = [file for file in metadata.files(name) or [] if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        raise PackagingError(f"{name} would be in the bundle, but it has no licence file.")
    files.sort(key=lambda file: (len(file.parts), file))
    return "\n\n".join([*(file.read_text("utf-8") for file in files), *_built_from(name)])


def _built_from(name: str) -> Iterator[str]:
    """What the wheel's bill of materials says is compiled into it, such as Rust's crates."""
    for file in metadata.files(name) or []:
        if file.match("*.dist-info/sboms/*.cyclonedx.json"):
            yield f"{name} is built from these. The licences that they name are in this text."
            parts = json.loads(file.read_text("utf-8"))["components"]
            yield "\n".join(_credit(part) for part in parts if part.get("scope") != "excluded")


def _credit(part: dict[str, Any]) -> str:
    licences = (each.get("expression") or each["license"]["id"] for each in part["licenses"])
    authors = part.get("author") or f"the authors of {part['name']}"
    return f"{part['name']} {part['version']}, by {authors}: {', '.join(licences)}"


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8", "replace")
    raise PackagingError("This Python has no licence file to put in the bundle.")
