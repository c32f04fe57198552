"""This module reads the number of trials that a person types."""

from igroteka.models.lab.experiment import MAX_TRIALS
from igroteka.models.tables.amounts import parse_money
from igroteka.models.tables.refusal import Unreadable


def read_trials(text: str, most: int = MAX_TRIALS) -> int | None:
    """Read `30` or `10 000`. Return None for anything but a whole number from 1 to `most`."""
    try:
        amount, unit = parse_money(text)
    except Unreadable:
        return None
    return int(amount) if not (unit or amount % 1) and 1 <= amount <= most else None
