"""Bring questions in from a file or from pasted text, and export a quiz as a workbook."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.services import Services
from igroteka.models.lessons.lesson import Lesson, Step

Then = Callable[[list[Step]], object]


def paste(parent: QWidget, text: str, then: Then) -> None:
    """Read pasted questions. The grid opens only if there is something to check."""


def ask_to_import(services: Services, parent: QWidget, then: Then) -> None:
    """Ask for a file of questions, and import it."""


def import_file(services: Services, parent: QWidget, path: Path, then: Then) -> None:
    """Open the file in the grid. Its pictures are in the library before `then` is called."""


def export(services: Services, lesson: Lesson, parent: QWidget) -> None:
    """Ask where to save the quiz as a workbook."""
