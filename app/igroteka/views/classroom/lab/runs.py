"""The lab shows the current run together with a few earlier ones."""

from typing import NamedTuple

from igroteka.models.lab.run import Run
from igroteka.views.classroom.lab.bars import LegendEntry
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import number, tr


class EarlierRun(NamedTuple):
    run: Run
    is_real: bool
    """It is true if the run was pooled from the groups' tallies."""


class Runs(NamedTuple):
    current: Run
    is_real: bool = False
    earlier: tuple[EarlierRun, ...] = ()
    shows_exact: bool = False
    shows_event: bool = True
    """It is false for a lesson's question that is not about the trial's event."""
    counts_hits: bool = True
    """It is false if the class is to read the event's count off the bars."""

    def legend(self, inks: Inks, *, lines: bool = False) -> list[LegendEntry]:
        """Return the legend's entries, or none while there is only one thing to see."""
        keys = [
            LegendEntry(_name(tr("Earlier"), *kept), ink, lines)
            for kept, ink in zip(self.earlier, inks.earlier, strict=False)
        ]
        if keys or self.is_real:
            name = _name(tr("Now"), self.current, self.is_real)
            keys.append(LegendEntry(name, inks.text if lines else inks.bar, lines))
        if self.shows_exact:
            keys.append(LegendEntry(tr("Exact"), inks.accent, is_line=True))
        return keys


def _name(usual: str, run: Run, is_real: bool) -> str:
    name = tr("By hand") if is_real else usual
    return f"{name}: {number(run.frequency.below)}"
