"""With this package a teacher prepares a lesson, and passes it on as a file."""

from igroteka.controllers.classroom.editor.lesson_dialog import LessonDialog
from igroteka.controllers.classroom.editor.sharing import ask_to_import, import_file, share

__all__ = ["LessonDialog", "ask_to_import", "import_file", "share"]
