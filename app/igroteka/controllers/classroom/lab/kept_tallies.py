"""The groups' pooled tallies are stored for each trial, so that they outlast a restart."""

from collections.abc import Sequence

import msgspec

from igroteka.desktop.storage.library.shelf import Drafts
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.tally import Tally, still_count
from igroteka.models.lessons.sitting import KeptTally

TrialKey = str | Inquiry
"""A ready trial is known by its key, and a teacher's own by its whole inquiry."""


class Pooled(msgspec.Struct, frozen=True):
    inquiry: Inquiry
    """This is the trial as it was counted, which tells how the mystery die was loaded."""
    groups: tuple[KeptTally, ...]

    def __post_init__(self) -> None:
        self.tallies()

    def tallies(self) -> list[Tally]:
        return [each.tally() for each in self.groups]


class KeptTallies:
    def __init__(self, stored: Drafts) -> None:
        self._stored = stored

    def find(self, key: TrialKey) -> Pooled | None:
        return self._stored.find(key, Pooled)

    def keep(self, key: TrialKey, inquiry: Inquiry, tallies: Sequence[Tally]) -> None:
        if tallies:
            self._stored.keep(key, Pooled(inquiry, tuple(map(KeptTally.of, tallies))))
        else:
            self.drop(key)

    def drop(self, key: TrialKey) -> None:
        self._stored.drop(key)

    def pass_on(self, old: TrialKey, new: Inquiry) -> bool:
        """Give a changed trial the old one's tallies if they count for it and it has none."""
        found = self.find(old)
        if not found or self.find(new) or not still_count(found.tallies(), found.inquiry, new):
            return False
        self.keep(new, new, found.tallies())
        return True
