"""The error for a change that a trial does not allow."""

from decimal import Decimal
from enum import Enum, auto


class Limit(Enum):
    """These limits hold for any device. A device's own limits are an enum in its file."""

    STAGES = auto()
    OUTCOMES = auto()
    NO_SUCH_VALUE = auto()
    OUT_OF_RANGE = auto()


class Refused(ValueError):
    """A change would pass a limit. The `figures` are the numbers that the message mentions."""

    def __init__(self, limit: Enum, *figures: int | Decimal) -> None:
        super().__init__(f"{limit.name} {figures}")
        self.limit = limit
        self.figures = figures
