"""With this package a teacher prepares a lesson or a quiz, and passes it on as a file."""

from igroteka.controllers.classroom.editor.lesson_dialog import LessonDialog
from igroteka.controllers.classroom.editor.quiz_dialog import QuizDialog
from igroteka.controllers.classroom.editor.sharing import ask_to_import, import_file, share

__all__ = ["LessonDialog", "QuizDialog", "ask_to_import", "import_file", "share"]
