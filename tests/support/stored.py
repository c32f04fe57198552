"""A user's data without a window, and a search of its files."""

import pytest

from igroteka.desktop.storage.library.database import LIBRARY_FILE
from igroteka.desktop.storage.user_data import UserData


class Computer:
    """One data folder. `start` stands for a quit and the next start of the app."""

    def __init__(self, folder):
        self.folder, self.data = folder, None
        self.file = folder / "data" / LIBRARY_FILE

    def start(self):
        self.quit()
        self.data = UserData(self.folder / "data", self.folder / "config")
        return self.data

    def quit(self):
        if self.data:
            self.data.close()
            self.data = None

    @property
    def library(self):
        return (self.data or self.start()).library

    def files_with(self, *texts):
        if self.data:
            self.data.writer.wait()
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        found = (p for p in paths if any(text.encode() in p.read_bytes() for text in texts))
        return sorted(path.relative_to(self.folder).as_posix() for path in found)

    def contents(self):
        """All that the library holds, as its shelves give it."""
        return {table: dict(shelf.all()) for table, shelf in self.library.shelves().items()}


@pytest.fixture
def computers(qapp, tmp_path):
    made = {}
    yield lambda name: made.setdefault(name, Computer(tmp_path / name))
    for each in made.values():
        each.quit()


@pytest.fixture
def computer(computers):
    return computers("")
