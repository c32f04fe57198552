"""The groups' pooled tallies are stored for each trial, so that they outlast a restart."""

from collections.abc import Sequence

import msgspec

from igroteka.desktop.storage.library.shelf import Drafts
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.tally import Tally, still_count

TrialKey = str | Inquiry
"""A ready trial is known by its key, and a teacher's own by its whole inquiry."""


class Pooled(msgspec.Struct, frozen=True):
    inquiry: Inquiry
    """This is the trial as it was counted, which tells how the mystery die was loaded."""
    groups: tuple[Tally, ...]


def keep(stored: Drafts, key: TrialKey, inquiry: Inquiry, tallies: Sequence[Tally]) -> None:
    if tallies:
        stored.keep(key, Pooled(inquiry, tuple(tallies)))
    else:
        stored.drop(key)


def pass_on(stored: Drafts, old: TrialKey, new: Inquiry) -> bool:
    """Give a changed trial the old one's tallies if they count for it and it has none."""
    found, own = stored.find(old, Pooled), stored.find(new, Pooled)
    if not found or own or not still_count(found.groups, found.inquiry, new):
        return False
    keep(stored, new, new, found.groups)
    return True
