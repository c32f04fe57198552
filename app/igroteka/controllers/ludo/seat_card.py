"""This module defines the card on which one seat is set up for a game of Ludo."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Form
from igroteka.controllers.play.seat_picker import SeatOffer, SeatPicker
from igroteka.desktop.storage.library.people import People
from igroteka.generated.ludo.ui_seat import Ui_LudoSeat
from igroteka.models.ludo import BOTS, Colour
from igroteka.models.match import Seat
from igroteka.views.ludo import wording
from igroteka.views.ludo.characters import draw_portrait
from igroteka.views.ludo.setup_drawings import draw_empty_seat, draw_with_change_badge
from igroteka.views.ludo.wording import character_name
from igroteka.views.wording.game_wording import who
from igroteka.views.wording.text import tr


class SeatCard(Form):
    """The card has a face to tap and a name to type. For a class, a tap adds or removes a team."""

    player_changed = Signal()

    def __init__(self, colour: Colour, seat: Seat | None, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_LudoSeat())
        self.colour, self._people = colour, people
        self.is_taken = seat is not None
        self._bot = seat.bot if seat else None
        self._empty = partial(draw_empty_seat, colour)
        self._team_size: int | None = None
        self._is_decided = bool(seat and seat.name)
        name = wording.colour_name(colour)
        self._question = tr("{colour}: who plays").format(colour=name)
        ui.name.setAccessibleName(tr("{colour}: name").format(colour=name))
        ui.name.setText(seat.name if seat else "")
        ui.face.clicked.connect(self._ask)
        ui.name.textEdited.connect(self._take_for_a_person)

    @property
    def seat(self) -> Seat:
        return Seat(self.ui.name.text().strip(), self._bot)

    def show_player(self, team_size: int | None) -> None:
        """Show the seat's player, or a team of that many pupils if a size is given."""
        self._team_size = team_size
        ui, bot = self.ui, self._bot if team_size is None else None
        if not self.is_taken:
            role = tr("Nobody")
        elif team_size is None:
            role = who(bot, wording.level)
        else:
            role = tr("A team of {count} pupil(s)", "", team_size).format(count=team_size)
        ui.role.setText(role)
        ui.face.setAccessibleName(f"{self._question}: {role}")
        portrait = partial(draw_portrait, level=bot, colour=self.colour)
        face = portrait if self.is_taken else self._empty
        ui.face.show_drawing(partial(draw_with_change_badge, face))
        ui.name.setVisible(self.is_taken and team_size is None)
        ui.name.setPlaceholderText(character_name(bot, self.colour) if bot else tr("Name"))

    def _ask(self) -> None:
        if self._team_size is not None:
            self._set_taken(not self.is_taken)
            return
        faces = [
            SeatOffer(
                character_name(bot, self.colour) if bot else who(None, wording.level),
                wording.level(bot) if bot else "",
                partial(draw_portrait, level=bot, colour=self.colour),
                self.is_taken and bot == self._bot,
                partial(self._seat, bot),
            )
            for bot in (None, *BOTS)
        ]
        vacate = partial(self._set_taken, False)
        faces.append(SeatOffer(tr("Nobody"), "", self._empty, not self.is_taken, vacate))
        picker = SeatPicker(self._question, faces, self._people, self.window())
        picker.name_chosen.connect(lambda name: self._seat(None, name))
        picker.open()

    def _seat(self, bot: str | None, name: str = "") -> None:
        """Give the seat to a computer or a person. The previous player's name is cleared."""
        if name or bot != self._bot:
            self.ui.name.setText(name)
        self._bot, self._is_decided = bot, True
        self._set_taken(True)

    def _set_taken(self, is_taken: bool) -> None:
        self.is_taken = is_taken
        self.player_changed.emit()

    def _take_for_a_person(self) -> None:
        """Seat a person when a name is typed, unless a player has been picked for the seat."""
        if not self._is_decided:
            self._bot = None
            self.player_changed.emit()
