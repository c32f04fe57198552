"""In this dialog a player chooses Ludo's track and switches."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.generated.ludo.ui_switches_dialog import Ui_LudoSwitchesDialog
from igroteka.models.ludo import Rules
from igroteka.models.ludo.rules import BOARDS, SWITCHES, TRACKS, Switch
from igroteka.views import errors
from igroteka.views.ludo import rules_wording, switch_drawings
from igroteka.views.ludo.rules_wording import switch_texts
from igroteka.views.ludo.setup_drawings import draw_opening
from igroteka.views.theme import Theme
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import tr


class SwitchesDialog(Dialog):
    """The form has an empty layout for each `SwitchGroup`, which gets a tile for each switch."""

    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_LudoSwitchesDialog())
        self._chosen = rules
        """An overruled switch keeps its value here, and has it again when it is set free."""
        self.boards: dict[int, ChoiceTile] = {each: getattr(ui, f"track_{each}") for each in TRACKS}
        self._texts = switch_texts()
        self.switches = {switch.name: self._add_tile(switch) for switch in SWITCHES}
        for track, tile in self.boards.items():
            tile.setText(rules_wording.squares(track))
            fits = (track, rules.arms) in BOARDS
            shown = Rules(track=track, arms=rules.arms) if fits else Rules(track=track)
            tile.show_drawing(partial(draw_opening, shown, (), Theme.LIGHT))
            tile.setEnabled(fits)
            tile.show_detail("" if fits else tr("up to 4 players"))
            tile.setChecked(track == rules.track)
            tile.setAccessibleDescription(rules_wording.board(track))
            tile.installEventFilter(self)
            tile.toggled.connect(partial(self._choose_track, track))
        for tile, following in pairwise([self.boards[max(TRACKS)], *self.switches.values()]):
            self.setTabOrder(tile, following)
        self._refresh()
        self.boards[rules.track].setFocus()
        ui.meaning.setText(rules_wording.board(rules.track))

    @property
    def rules(self) -> Rules:
        """Return the choice. What only the pairs overrule is kept for the next game without."""
        alone = replace(self._chosen, partners=False).simplified()
        return replace(alone, partners=self._chosen.partners)

    @errors.reported()
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Explain the tile that a finger, the mouse or the keyboard has reached."""
        reached = (QEvent.Type.Enter, QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress)
        if event.type() in reached and isinstance(watched, ChoiceTile):
            self.ui.meaning.setText(watched.accessibleDescription())
        return False

    def _add_tile(self, switch: Switch) -> ChoiceTile:
        tile = ChoiceTile()
        getattr(self.ui, f"{switch.group}_group_tiles").addWidget(tile)
        tile.setCheckable(True)
        tile.setProperty("designedSize", self.ui.track_48.property("designedSize"))
        tile.setText(self._texts[switch.name].title)
        tile.show_drawing(switch_drawings.picture(switch.name))
        tile.installEventFilter(self)
        tile.clicked.connect(lambda: self._flip(switch, tile.isChecked()))
        return tile

    def _choose_track(self, track: int, is_chosen: bool) -> None:
        if is_chosen:
            self._chosen = replace(self._chosen, track=track)
            self._refresh()

    def _flip(self, switch: Switch, is_on: bool) -> None:
        self._chosen = replace(self._chosen, **{switch.name: switch.values[is_on]})
        self._refresh()

    def _refresh(self) -> None:
        overruled = self._chosen.overruled
        for switch in SWITCHES:
            tile, texts = self.switches[switch.name], self._texts[switch.name]
            tile.setChecked(overruled.get(switch.name, switch.is_on(self._chosen)))
            tile.setEnabled(switch.name not in overruled)
            tile.show_detail(texts.why_overruled if switch.name in overruled else "")
            why = f" ({tile.detail})" if tile.detail else ""
            tile.setAccessibleDescription(texts.meaning + why)
        self.ui.rules_name.setText(rules_wording.name(self._chosen))
