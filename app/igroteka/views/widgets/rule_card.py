"""A rule card is one paragraph of the rules, with its picture."""

from typing import NamedTuple

from igroteka.views.widgets.illustration import Drawing


class RuleCard(NamedTuple):
    drawing: Drawing
    title: str
    text: str
