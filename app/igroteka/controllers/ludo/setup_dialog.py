"""This dialog asks who plays Ludo, and by which rules."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.services import Services
from igroteka.controllers.ludo.advantages_dialog import AdvantagesDialog, SeatRow
from igroteka.controllers.ludo.seat_card import SeatCard
from igroteka.controllers.ludo.switches_dialog import SwitchesDialog
from igroteka.controllers.play.seating import Seating
from igroteka.controllers.play.setup_dialog import ClassChoice, ClassLineup, SetupDialog
from igroteka.desktop.storage.settings import Animation
from igroteka.generated.ludo.ui_setup_dialog import Ui_LudoSetupDialog
from igroteka.models.ludo import PRESETS, Colour, Rules
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.duration import usual_minutes
from igroteka.models.ludo.game import PLAYERS, can_pair
from igroteka.models.ludo.seating import Advantage, arms_for, in_pairs, set_up_for
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Lineup, Seat
from igroteka.views.drawing.painting import clip_to_frame
from igroteka.views.ludo import board, wording
from igroteka.views.ludo.rules_wording import summary
from igroteka.views.ludo.setup_drawings import draw_opening, draw_rules
from igroteka.views.theme import Theme
from igroteka.views.widgets.layouts import move_to_end
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import tr

_STRETCH = {Animation.SLOW: 2.2, Animation.NORMAL: 1.0, Animation.FAST: 0.5, Animation.OFF: 0.2}
"""This is roughly what each speed does to the length of a computer's turn."""
_CLOCKS = (10, 15, 20, 30, 45, 60)
_STAND_IN = Seat(bot="casual")


class LudoSetupDialog(SetupDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_LudoSetupDialog())
        self._preferences = services.preferences
        last: Lineup[Setup] = services.preferences.lineup(Setup.kind)
        self._class = ClassChoice(ui.school_class, services)
        setup = last.setup
        track = setup.rules.track if setup.rules.arms == 4 else services.settings.ludo_track
        self._own_rules = self.rules = replace(setup.rules, arms=4, partners=False, track=track)
        """These are the rules for four arms, from which the seats make those that are played."""
        self._minutes = setup.minutes
        self._stand_ins: list[Colour] = []
        """These seats were filled only to make up the pairs."""

        seats = dict(zip(setup.colours, last.seats, strict=True))
        self.seating = Seating(services.library.people, seats, self)
        self._advantages = {self._holder(each): Advantage.of(setup, each) for each in seats}
        self.seats = [SeatCard(each, self.seating, self) for each in Colour]
        # Each beside its garage.
        red, yellow, _, blue, purple, black = self.seats
        for card in (black, purple, blue):
            ui.left_layout.addWidget(card)
        for card in (red, yellow):
            ui.right_layout.addWidget(card)
        self._arms = self._seated = 0

        self.presets: dict[str, ChoiceTile] = {name: getattr(ui, name) for name in PRESETS}
        for name, tile in self.presets.items():
            tile.setText(wording.preset(name))
            tile.clicked.connect(partial(self._set_rules, PRESETS[name]))
        faces = [card.ui.face for card in self.seats]
        for before, after in pairwise([ui.school_class, *faces, ui.more]):
            self.setTabOrder(before, after)
        ui.table.show_drawing(self._draw_table, QSizeF(700, 240))
        ui.board.show_drawing(self._draw_board, QSizeF(400, 400))
        ui.real_die.setChecked(setup.real_die)
        ui.partners.setChecked(setup.rules.partners)
        self._set_rules(self.rules)

        self.seating.changed.connect(self._follow_seats)
        ui.school_class.currentIndexChanged.connect(self._refresh)
        ui.more.clicked.connect(purple.ui.face.click)
        ui.own_rules.clicked.connect(lambda: self._set_rules(self._own_rules))
        ui.switches.clicked.connect(self._edit_switches)
        ui.partners.clicked.connect(self._toggle_partners)
        ui.advantages.clicked.connect(self._edit_advantages)
        ui.clock.clicked.connect(self._next_clock)
        ui.real_die.clicked.connect(self._refresh)
        self.accepted.connect(self._keep_the_track)

    def lineup(self) -> Lineup[Setup]:
        seats = tuple(card.seat for card in self._playing())
        return Lineup(self._setup(self.rules, of_class=False), seats)

    def class_lineup(self) -> ClassLineup | None:
        if self._class.class_id is None:
            return None
        setup = self._setup(self.rules, of_class=True)
        lineup = Lineup(setup, self._class.seats(setup.seat_count))
        return ClassLineup(self._class.class_id, lineup, self._class.teams(setup.seat_count))

    # What has been chosen.

    @property
    def _of_class(self) -> bool:
        return self._class.class_id is not None

    def _playing(self) -> list[SeatCard]:
        return [card for card in self.seats if card.is_taken]

    def _at_this_table(self, rules: Rules) -> Rules:
        on_board = rules.on_arms(arms_for(self.seating.seats)).simplified()
        return replace(on_board, partners=self.ui.partners.isChecked())

    def _holder(self, colour: Colour, *, of_class: bool = False) -> Hashable:
        """Return whose a seat's advantage is. A member of the family takes it to any seat."""
        return (colour, "team") if of_class else self.seating.seats[colour].person or colour

    def _advantage(self, card: SeatCard, rules: Rules, *, of_class: bool) -> Advantage:
        wanted = self._advantages.get(self._holder(card.colour, of_class=of_class), Advantage())
        return wanted.allowed(rules, is_person=of_class or card.seat.bot is None)

    def _setup(self, rules: Rules, *, of_class: bool) -> Setup:
        seats = {c.colour: self._advantage(c, rules, of_class=of_class) for c in self._playing()}
        real_die = self.ui.real_die.isChecked()
        return set_up_for(seats, self._at_this_table(rules), self._minutes, real_die=real_die)

    def _keep_the_track(self) -> None:
        if self._arms > len(FOUR_COLOURS):
            self._preferences.set(ludo_track=self.rules.track)

    # Choosing.

    def _follow_seats(self) -> None:
        """Find a partner for a fifth player, and end the pairs when somebody leaves."""
        seats, partners = self.seating.seats, self.ui.partners
        self._stand_ins = [each for each in self._stand_ins if seats.get(each) == _STAND_IN]
        for colour in set(Colour) - set(seats):
            self._advantages.pop(colour, None)
        if partners.isChecked() and not can_pair(seats, self._at_this_table(self.rules)):
            if len(seats) > self._seated:
                self._make_pairs()
            else:
                # A computer that only made five into six goes too.
                self._send_away([each for each in self._stand_ins if each not in FOUR_COLOURS])
                partners.setChecked(can_pair(seats, self._at_this_table(self.rules)))
        self._refresh()

    def _toggle_partners(self, is_on: bool) -> None:
        if is_on:
            self._make_pairs()
        else:
            self._send_away(self._stand_ins)
        self._refresh()

    def _send_away(self, stand_ins: list[Colour]) -> None:
        for colour in stand_ins:
            del self.seating.seats[colour]
        self._stand_ins = [each for each in self._stand_ins if each not in stand_ins]

    def _make_pairs(self) -> None:
        seats, plan = self.seating.seats, in_pairs(self.seating.seats)
        for colour, former in plan.items():
            if former in self._advantages:
                self._advantages[colour] = self._advantages.pop(former)
        self._stand_ins = [c for c in plan if plan[c] in self._stand_ins]
        self._stand_ins += [colour for colour, former in plan.items() if former is None]
        self.seating.seats = {
            c: seats[former] if former else _STAND_IN for c, former in plan.items()
        }

    def _next_clock(self) -> None:
        self._minutes = next((each for each in _CLOCKS if each > self._minutes), 0)
        self._refresh()

    def _set_rules(self, rules: Rules) -> None:
        self.rules, own = rules, self.ui.own_rules
        tile = self.presets[rules.preset] if rules.preset else own
        if tile is own:
            self._own_rules = rules
        own.setVisible(self._own_rules.preset is None)
        tile.setChecked(True)
        self._refresh()

    def _edit_switches(self) -> None:
        dialog = SwitchesDialog(self._at_this_table(self.rules), self)
        dialog.accepted.connect(lambda: self._take_switches(dialog.rules))
        dialog.open()

    def _take_switches(self, played: Rules) -> None:
        """Keep the switches for four arms. The board of six has no say in the family's track."""
        if played != self._at_this_table(self.rules):
            alone = replace(played, partners=False)
            track = played.track if played.arms == len(FOUR_COLOURS) else self.rules.track
            own = replace(alone, arms=len(FOUR_COLOURS), track=track)
            self._set_rules(PRESETS[alone.preset] if alone.preset else own)

    def _edit_advantages(self) -> None:
        of_class, rows = self._of_class, {}
        for card in self._playing():
            advantage = self._advantage(card, self.rules, of_class=of_class)
            is_person = of_class or card.seat.bot is None
            rows[card.colour] = SeatRow(card.name, card.portrait, is_person, advantage)
        dialog = AdvantagesDialog(rows, self.rules, self)
        dialog.accepted.connect(lambda: self._take_advantages(dialog.advantages))
        self._refresh()
        dialog.open()

    def _take_advantages(self, chosen: dict[Colour, Advantage]) -> None:
        for colour, advantage in chosen.items():
            self._advantages[self._holder(colour, of_class=self._of_class)] = advantage
        self._refresh()

    # Showing it.

    def _refresh(self) -> None:
        ui, playing = self.ui, self._playing()
        self._seated = len(playing)
        problem = self._class.problem(len(playing))
        if len(playing) not in PLAYERS:
            problem = tr("You need at least two players.")
        self.show_problem(problem)
        self._lay_the_table(arms_for(self.seating.seats))
        self._show_seats()
        self._show_rules()
        clock = tr("Clock: {count} min").format(count=self._minutes)
        ui.clock.setText(clock if self._minutes else tr("No clock"))
        ui.clock.setChecked(bool(self._minutes))
        ui.board.update()
        self.explain(summary(self._at_this_table(self.rules)))

    def _lay_the_table(self, arms: int) -> None:
        """Show a card for each arm. Green's garage is on the left of four, and below on six."""
        if arms != self._arms:
            self._arms, ui, is_six = arms, self.ui, arms == len(Colour)
            _, _, green, _, purple, black = self.seats
            move_to_end(ui.right_layout if is_six else ui.left_layout, green)
            purple.setVisible(is_six)
            black.setVisible(is_six)
            ui.more.setVisible(not is_six)

    def _show_seats(self) -> None:
        playing, rules = self._playing(), self._at_this_table(self.rules)
        sizes = dict(zip(playing, map(len, self._class.teams(len(playing))), strict=False))
        for card in self.seats:
            card.team_size = sizes.get(card, 0) if self._of_class else None
        given = {card: self._advantage(card, rules, of_class=self._of_class) for card in playing}
        names = {card.colour: card.name for card in playing}
        for card in self.seats:
            partner = names[rules.side(card.colour)[1]] if rules.partners and card in given else ""
            card.show_player(partner, given.get(card, Advantage()))
        self.ui.advantages.setChecked(any(each != Advantage() for each in given.values()))
        self.ui.advantages.setEnabled(bool(playing))

    def _show_rules(self) -> None:
        """Show each set of rules on this table's board, with how long these players would take."""
        seats = [Seat() if self._of_class else card.seat for card in self._playing()]
        stretch = _STRETCH[self._preferences.value.computer_speed]
        tiles = {tile: PRESETS[name] for name, tile in self.presets.items()}
        for tile, rules in (tiles | {self.ui.own_rules: self._own_rules}).items():
            tile.show_drawing(partial(draw_rules, rules, arms=self._arms))
            if len(seats) not in PLAYERS:
                tile.show_detail(" ")
                continue
            count = usual_minutes(self._setup(rules, of_class=self._of_class), seats, stretch)
            tile.show_detail(
                tr("about {count} min").format(count=min(count, self._minutes or count))
            )

    def _draw_table(self, painter: QPainter, rect: QRectF) -> None:
        clip_to_frame(painter, rect)
        board.draw_table(painter, rect, Theme.of(self))

    def _draw_board(self, painter: QPainter, rect: QRectF) -> None:
        rules, playing = self._at_this_table(self.rules), self._playing()
        given = {c.colour: self._advantage(c, rules, of_class=self._of_class) for c in playing}
        at_home = {colour: each.head_start for colour, each in given.items()}
        draw_opening(rules, given, Theme.of(self), painter, rect, at_home)
