"""Write a piece's risk, which is an estimate unless a capture is impossible or certain."""

from collections.abc import Sequence
from fractions import Fraction

from igroteka.views.wording.text import percent, tr

SLIGHT = Fraction(1, 100)
_PLAIN_DENOMINATOR = 36
"""Longer fractions are written as percentages, which a child can weigh."""


def on_a_tag(risk: Fraction) -> str:
    if risk in (0, 1):
        return str(risk)
    if risk < SLIGHT:
        return f"<{percent(SLIGHT)}"
    return f"\N{ALMOST EQUAL TO}{_figure(risk, [risk])}"


def in_words(risk: Fraction, beside: Sequence[Fraction] = ()) -> str:
    """Write the risk in the same unit as those `beside` it: nobody can weigh 5% against 7/36."""
    if risk in (0, 1):
        return str(risk)
    if risk < SLIGHT:
        return tr("less than {chance}").format(chance=percent(SLIGHT))
    return tr("about {chance}").format(chance=_figure(risk, [risk, *beside]))


def _figure(risk: Fraction, compared: Sequence[Fraction]) -> str:
    written = {each for each in compared if each >= SLIGHT}
    if all(each.denominator <= _PLAIN_DENOMINATOR for each in written):
        return str(risk)
    are_alike = len({percent(each) for each in written}) < len(written)
    return percent(risk, 1 if are_alike else 0)
