"""These values describe a line chart, which `ChartView` draws."""

from collections.abc import Callable
from dataclasses import dataclass, field

from igroteka.views.wording.text import number


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[float, ...]
    ink: str | None = None
    """Without an ink, the line takes a colour from the theme."""
    marks: tuple[int, ...] = ()
    """The values at these indexes get a dot, and a click near a dot picks it."""


@dataclass(frozen=True)
class Chart:
    title: str = ""
    note: str = ""
    across: str = ""
    """This names what the horizontal axis counts."""
    labels: tuple[str, ...] = ()
    """Each value has one of these labels. Without them, the values are numbered from 0."""
    series: tuple[Series, ...] = ()
    written: Callable[[float], str] = field(default=number, compare=False)
    """This function writes a value for the vertical axis."""
    pick: Callable[[int], None] | None = field(default=None, compare=False)
    """This function gets the index of a clicked value. Without it, a click closes the chart."""
