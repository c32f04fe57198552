"""A class must be told these facts about a trial, because no picture shows them."""

from decimal import Decimal
from functools import lru_cache
from itertools import islice

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.inquiry import Prizes, Value
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import figure, tr

_MOST_PRIZES = 8


def givens(analysis: Analysis) -> list[str]:
    """Return a line for the prizes, and the caption of each device that has one."""
    lines = [
        _prizes(analysis),
        *(view_of_device(each).caption() for each in analysis.inquiry.apparatus),
    ]
    return list(dict.fromkeys(filter(None, lines)))


def _prizes(analysis: Analysis) -> str:
    won = _won(analysis)
    if won is None:
        subject = wording.subject_name(analysis.inquiry.event.measure)
        return tr("The prize equals {subject}.").format(subject=subject)
    prizes = (
        tr("{prize} for {value}").format(prize=figure(prize), value=wording.value_name(value))
        for value, prize in won
    )
    listed = "; ".join([*islice(prizes, _MOST_PRIZES), *["…"] * (len(won) > _MOST_PRIZES)])
    return listed and tr("Prizes: {prizes}").format(prizes=listed)


@lru_cache(maxsize=1)
def _won(analysis: Analysis) -> list[tuple[Value, Decimal]] | None:
    """List the prizes, or return None if each value pays itself. Every frame asks for this."""
    payoff = analysis.inquiry.payoff
    if not isinstance(payoff, Prizes):
        return []
    if all(payoff.prize(value) == value for value in analysis.ways):
        return None
    return [(value, prize) for value in analysis.ways if (prize := payoff.prize(value))]
