"""This module reads what only an installed bundle has: its inventory, notices and language."""

import sys
from pathlib import Path

INVENTORY = "INVENTORY.txt"
NOTICES = "NOTICES.txt"
LANGUAGE = "language.txt"
"""The Windows installer writes it beside the program, where an upgrade leaves it."""


def folder() -> Path | None:
    """Return where the bundle's files are; None for a copy that runs in somebody's own Python."""
    place = getattr(sys, "_MEIPASS", None)
    return Path(place) if place else None


def notices() -> str:
    """Return the licence notices of the bundled libraries; empty outside a bundle."""
    home = folder()
    return (home / NOTICES).read_text("utf-8") if home and (home / NOTICES).is_file() else ""


def installed_language() -> str:
    """Return the code of the language that was chosen in the installer; empty if none was."""
    home = folder()
    try:
        return home.with_name(LANGUAGE).read_text("utf-8-sig", "replace").strip() if home else ""
    except OSError:
        return ""


def missing_files(home: Path) -> list[str]:
    if not (home / INVENTORY).is_file():
        return [INVENTORY]
    names = (home / INVENTORY).read_text("utf-8").splitlines()
    return [name for name in names if not (home / name).exists()]
