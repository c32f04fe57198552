"""What a class must be told about a trial, as no picture shows it."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import islice

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.apparatus import Apparatus, Briefcases, Die
from igroteka.models.lab.inquiry import Prizes, Value
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import figure, tr

_MOST_AMOUNTS, _MOST_PRIZES, _MOST_WEIGHTS = 12, 8, 20


def givens(analysis: Analysis) -> list[str]:
    """The prizes, the weights of a loaded die that is no secret, and the briefcases' amounts."""
    lines = [_prizes(analysis), *map(_contents, analysis.inquiry.apparatus)]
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
    listed = _listed(prizes, "; ", _MOST_PRIZES)
    return listed and tr("Prizes: {prizes}").format(prizes=listed)


@lru_cache(maxsize=1)
def _won(analysis: Analysis) -> list[tuple[Value, Decimal]] | None:
    """None if each value pays itself. Cached, as every frame of an acted trial asks."""
    payoff = analysis.inquiry.payoff
    if not isinstance(payoff, Prizes):
        return []
    if all(payoff.prize(value) == value for value in analysis.ways):
        return None
    return [(value, prize) for value in analysis.ways if (prize := payoff.prize(value))]


def _contents(apparatus: Apparatus) -> str:
    match apparatus:
        case Die(weights=weights, secret=False) if not apparatus.is_fair:
            ratio = _listed(map(str, weights), " : ", _MOST_WEIGHTS)
            return tr("The faces are weighted {ratio}").format(ratio=ratio)
        case Briefcases(board=board) if len(board.amounts) <= _MOST_AMOUNTS:
            return tr("Amounts: {amounts}").format(amounts="; ".join(map(figure, board.amounts)))
        case Briefcases(board=board):
            return tr("Amounts from {least} to {most}").format(
                least=figure(min(board.amounts)), most=figure(max(board.amounts))
            )
    return ""


def _listed(parts: Iterable[str], joint: str, most: int) -> str:
    first = list(islice(parts, most + 1))
    return joint.join(first if len(first) <= most else [*first[:most], "…"])
