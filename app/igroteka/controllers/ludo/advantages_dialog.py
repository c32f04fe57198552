"""This dialog gives Ludo's seats a head start or a helper."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.generated.ludo.ui_advantages_dialog import Ui_LudoAdvantagesDialog
from igroteka.models.ludo import Colour, Rules
from igroteka.models.ludo.seating import Advantage
from igroteka.views.ludo.setup_drawings import draw_head_start, draw_helper, draw_named
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing, Illustration
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import tr


class SeatRow(NamedTuple):
    name: str
    face: Drawing
    is_person: bool
    advantage: Advantage


class AdvantagesDialog(Dialog):
    """Each seat has a row, with a tile for each head start that the rules allow."""

    def __init__(self, rows: Mapping[Colour, SeatRow], rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = self.set_up(Ui_LudoAdvantagesDialog())
        self.head_starts: dict[Colour, QButtonGroup] = {}
        self.helpers: dict[Colour, ChoiceTile] = {}
        self._tiles: list[ChoiceTile] = []
        for colour, row in rows.items():
            self._add_row(colour, row, rules.home_to_win)
        for before, after in pairwise([*self._tiles, self.ui.buttons]):
            self.setTabOrder(before, after)
        self._tiles[0].setFocus()

    @property
    def advantages(self) -> dict[Colour, Advantage]:
        return {
            colour: Advantage(group.checkedId(), self.helpers[colour].isChecked())
            for colour, group in self.head_starts.items()
        }

    def _add_row(self, colour: Colour, row: SeatRow, needed: int) -> None:
        grid, line = self.ui.rows_layout, len(self.helpers) + 1
        who = Illustration(self)
        who.show_drawing(partial(draw_named, row.face, row.name, Theme.of(self)), QSizeF(300, 80))
        grid.addWidget(who, line, 0)
        group = self.head_starts[colour] = QButtonGroup(self)
        span = 4 // needed
        for count in range(needed):
            words = tr("{count} piece(s) at home", "", count).format(count=count)
            tile = self._new_tile(f"{row.name}: {words}", count == row.advantage.head_start)
            tile.show_drawing(partial(draw_head_start, colour, count, needed))
            group.addButton(tile, count)
            grid.addWidget(tile, line, 1 + count * span, 1, span)
        helper = self._new_tile(f"{row.name}: " + tr("Helper"), row.advantage.has_helper)
        helper.show_drawing(draw_helper)
        helper.setVisible(row.is_person)
        grid.addWidget(helper, line, 6)
        self.helpers[colour] = helper

    def _new_tile(self, name: str, is_checked: bool) -> ChoiceTile:
        tile = ChoiceTile(self)
        tile.is_framed = True
        tile.setProperty("designedSize", QSize(90, 54))
        tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        tile.setAccessibleName(name)
        tile.setCheckable(True)
        tile.setChecked(is_checked)
        self._tiles.append(tile)
        return tile
