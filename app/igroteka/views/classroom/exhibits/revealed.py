"""Choose the exhibit for each figure that a teacher can reveal in an ordinary briefcase game."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice, Figures, Game
from igroteka.views.classroom.exhibits import averages
from igroteka.views.classroom.exhibits.advice import AdviceExhibit
from igroteka.views.classroom.exhibits.amounts import FavourableExhibit
from igroteka.views.classroom.exhibits.deals import DealsExhibit
from igroteka.views.classroom.exhibits.luck import LuckExhibit
from igroteka.views.deal import lesson_wording
from igroteka.views.deal.lesson_wording import FigureKind
from igroteka.views.deal.revealed_figure import Tab, TabKey
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.wording.text import tr

_HIDDEN = "?"


class RevealedGame(NamedTuple):
    """This holds the game from which the revealed figures are worked out."""

    game: Game
    names: tuple[str, ...]
    attitude: Attitude
    advice: Mapping[Attitude, Advice]
    """This holds the advice that has been worked out so far."""

    def exhibit(self, which: FigureKind) -> Exhibit:
        game, figures = self.game, Figures.of(self.game)
        if wanted := which.attitudes(self.attitude):
            if not set(wanted) <= set(self.advice):
                return Notice(tr("Working it out…"))
            advice = tuple((each, self.advice[each]) for each in wanted)
            return AdviceExhibit(game, advice, self.attitude)
        exhibits: dict[FigureKind, Callable[[], Exhibit]] = {
            FigureKind.MEAN: lambda: averages.mean_of(figures),
            FigureKind.MEDIAN: lambda: averages.median_of(figures),
            FigureKind.MODE: lambda: averages.mode_of(figures),
            FigureKind.RANGE: lambda: averages.range_of(figures),
            FigureKind.EXPECTED: lambda: averages.expected_value_of(figures),
            FigureKind.SHARE: lambda: averages.ShareExhibit(figures),
            FigureKind.CHANCE: lambda: FavourableExhibit(game, figures.beating),
            FigureKind.DEALS: lambda: DealsExhibit(game, self.names),
            FigureKind.LUCK: lambda: LuckExhibit(game),
        }
        return exhibits[which]()

    def tab(self, which: FigureKind, *, is_revealed: bool, is_lit: bool) -> Tab:
        if which in (FigureKind.ATTITUDES, FigureKind.DEALS, FigureKind.LUCK):
            value = ""
        elif not is_revealed:
            value = _HIDDEN
        elif which is FigureKind.ADVICE:
            advice = self.advice.get(self.attitude)
            value = lesson_wording.answer(advice) if advice else _HIDDEN
        else:
            value = lesson_wording.value(which, Figures.of(self.game))
        return Tab(TabKey(which), lesson_wording.name(which, self.attitude), value, is_lit)
