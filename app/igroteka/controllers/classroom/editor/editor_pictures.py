"""Look after the pictures of the questions that are open in an editor."""

from collections.abc import Iterable

from PySide6.QtWidgets import QDialog

from igroteka.desktop.storage.library.pictures import Pictures
from igroteka.models.lessons.pictures import MOST_BYTES_IN_A_LESSON
from igroteka.views.wording.text import tr


class EditorPictures:
    """When the editor closes, the pictures that it has had and nothing uses are dropped."""

    def __init__(self, pictures: Pictures, editor: QDialog) -> None:
        self._pictures, self.find = pictures, pictures.find
        self._had: set[str] = set()
        editor.finished.connect(lambda: pictures.drop_unused(self._had - {""}))

    def note(self, picture_ids: Iterable[str]) -> None:
        self._had.update(picture_ids)

    def keep(self, picture: bytes) -> str:
        self._had.add(picture_id := self._pictures.keep(picture))
        return picture_id

    def excess(self, picture_ids: Iterable[str]) -> str:
        """Return why one lesson cannot hold all of these, or an empty string if it can."""
        total = sum(len(self.find(each) or b"") for each in picture_ids)
        if total <= MOST_BYTES_IN_A_LESSON:
            return ""
        words = tr("The pictures take more than {limit} MB together.")
        return words.format(limit=MOST_BYTES_IN_A_LESSON // 1_000_000)
