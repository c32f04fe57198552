"""This module finds the files in which releases 1.0.0 and 2.0.0 kept what the library has now."""

from pathlib import Path


class OldFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.boards, self.trials = folder / "boards.json", folder / "trials.json"
        self.lessons, self.classes = folder / "lessons.json", folder / "classes.json"
        self.results, self.sittings = folder / "results.sqlite3", folder / "sittings.sqlite3"
        self.statistics = folder / "statistics.json"

    def present(self) -> list[Path]:
        """Return them in the order in which they can be deleted.

        If that is cut short, what is left must still tell a pupil's result from the family's.
        """
        first = (self.statistics, self.results, self.boards, self.trials, self.lessons)
        return [path for path in (*first, self.sittings, self.classes) if path.is_file()]
