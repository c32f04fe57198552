"""Asks for the board, the banker and the players of a briefcase game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.controllers.deal.board_choice import BoardChoice
from igroteka.controllers.play.seating import Seating
from igroteka.controllers.play.setup_dialog import ClassChoice, ClassLineup, SetupDialog
from igroteka.generated.deal.ui_setup_dialog import Ui_DealSetupDialog
from igroteka.models.deal import BANKERS, Board
from igroteka.models.deal.game import TEAMS
from igroteka.models.deal.setup import MOST_IN_TURN, TEACHER, Setup
from igroteka.models.faces import Face
from igroteka.models.match import Lineup, Seat
from igroteka.views.deal import drawings, setup_drawings, wording
from igroteka.views.faces.portraits import GOLDEN, draw_face, draw_with_change_badge
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.widgets.layouts import move_to_end
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import tr

_BANKERS = (*BANKERS, TEACHER)
_NAMED = range(1, MOST_IN_TURN + 1)
_ACROSS = 4
"""More faces than this stand in two rows."""
_EACH_ALONE = 1
"""Chosen as the number of teams, this means that every pupil plays alone."""


def _portrait(face: Face | None) -> Drawing:
    return partial(draw_face, face=face, disc=GOLDEN)


class DealSetupDialog(SetupDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_DealSetupDialog())
        last: Lineup[Setup] = services.preferences.lineup(Setup.kind)
        self._boards = BoardChoice(ui, services, last.setup.board, self)
        seats = dict.fromkeys(_NAMED, Seat()) | dict(zip(_NAMED, last.seats, strict=False))
        self.seating = Seating(services.library.people, seats, self)
        self.faces: list[ChoiceTile] = [getattr(ui, f"face_{team}") for team in _NAMED]
        for team, face in zip(_NAMED, self.faces, strict=True):
            face.clicked.connect(partial(self._ask_who_plays, team))
        self.bankers: dict[str, ChoiceTile] = {name: getattr(ui, name) for name in _BANKERS}
        captions = {"standard": tr("Standard banker"), "tv": tr("TV banker")}
        for name, tile in self.bankers.items():
            tile.setText(captions.get(name) or wording.level(name))
            tile.show_drawing(partial(setup_drawings.draw_kind_of_banker, name))
            tile.setChecked(name == last.setup.banker)
            tile.clicked.connect(self._explain_banker)
        ui.stage.show_drawing(self._draw_stage, QSizeF(700, 150))
        teams = {count: tr("{count} team(s)", "", count).format(count=count) for count in _NAMED}
        players = {count: wording.players(count) for count in TEAMS}
        fill(ui.teams, players | {1: tr("One player")}, last.setup.teams)
        self._splits = teams | {_EACH_ALONE: tr("Each pupil plays alone")}
        self._class = ClassChoice(ui.school_class, services)
        self._offer_splits()
        self._at_once, self._class_at_once = last.setup.at_once, True
        self._boards.seat(is_party=last.setup.teams > 1, as_last_time=True)
        self._show_players()
        self._explain_banker()

        ui.school_class.currentIndexChanged.connect(self._offer_splits)
        for box in (ui.teams, ui.split, ui.school_class):
            box.currentIndexChanged.connect(self._show_players)
        self.seating.changed.connect(self._show_players)
        ui.swap.clicked.connect(self._explain_swap)
        ui.at_once.clicked.connect(self._on_at_once)
        ui.fewer.clicked.connect(lambda: self._step_team_count(-1))
        ui.more.clicked.connect(lambda: self._step_team_count(1))

    @property
    def board(self) -> Board:
        """Return the chosen board, with the final swap if that is ticked."""
        return replace(self._boards.board, swap=self.ui.swap.isChecked())

    @property
    def banker(self) -> str:
        return next(name for name, tile in self.bankers.items() if tile.isChecked())

    def lineup(self) -> Lineup[Setup]:
        return self._lineup(self._family_seats(), self._at_once)

    def _family_seats(self) -> list[Seat]:
        teams = chosen(self.ui.teams)
        if teams not in _NAMED:
            return [Seat()] * teams
        return [self.seating.seats[team] for team in _NAMED[:teams]]

    def class_lineup(self) -> ClassLineup | None:
        class_id, count = self._class.class_id, chosen(self.ui.split)
        if class_id is None:
            return None
        if count == _EACH_ALONE:
            seats = [pupil.seat for pupil in self._class.present]
            return ClassLineup(class_id, self._lineup(seats, self._class_at_once))
        lineup = self._lineup(self._class.seats(count), self._class_at_once)
        return ClassLineup(class_id, lineup, self._class.teams(count))

    def _lineup(self, seats: Sequence[Seat], at_once: bool) -> Lineup[Setup]:
        teams = len(seats)
        setup = Setup(self.board, self.banker, self.board.amounts, teams, at_once and teams > 1)
        return Lineup(setup, tuple(seats))

    def import_file(self, path: Path) -> None:
        self._boards.edit(None).import_file(path)

    def _explain_banker(self) -> None:
        self.explain(wording.banker_meaning(self.banker))

    def _explain_swap(self, is_on: bool) -> None:
        if is_on:
            self.explain(tr("At the end you may swap your briefcase for the last one."))
        else:
            self._explain_banker()

    def _draw_stage(self, painter: QPainter, rect: QRectF) -> None:
        drawings.draw_stage(painter, rect, Theme.of(self))

    def _ask_who_plays(self, team: int) -> None:
        self.seating.ask(team, self._question(team), draw=_portrait)

    def _question(self, team: int) -> str:
        role = wording.role_name(str(team) if chosen(self.ui.teams) > 1 else "")
        return tr("{player}: who plays").format(player=role)

    def _offer_splits(self) -> None:
        """Offer the class's own teams, or fewer, and keep the choice as far as it still stands."""
        box, most = self.ui.split, max(_EACH_ALONE, self._class.team_count)
        splits = {count: words for count, words in self._splits.items() if count <= most}
        fill(box, splits, min(chosen(box) or _EACH_ALONE, most))

    def _step_team_count(self, step: int) -> None:
        box = self.ui.teams if self._class.class_id is None else self.ui.split
        box.setCurrentIndex(min(max(0, box.currentIndex() + step), box.count() - 1))

    def _show_players(self) -> None:
        ui, has_class = self.ui, self._class.class_id is not None
        teams = chosen(ui.split if has_class else ui.teams)
        problem = self._class.problem(teams)
        if has_class and teams == _EACH_ALONE:
            teams = len(self._class.present)
        self._boards.seat(is_party=teams > 1 and not has_class)
        ui.teams.setVisible(not has_class)
        ui.split.setVisible(has_class)
        ui.at_once.setVisible(teams > 1)
        ui.at_once.setEnabled(teams in _NAMED)
        wanted = self._class_at_once if has_class else self._at_once
        ui.at_once.setChecked(wanted or teams not in _NAMED)
        self.show_problem(problem)
        is_named = teams in _NAMED and not has_class
        ui.players.setVisible(is_named)
        ui.crowd.setVisible(not is_named)
        count = len(self._class.present) if has_class else teams
        ui.crowd.show_drawing(partial(setup_drawings.draw_crowd, count), QSizeF(700, 90))
        seats = self._family_seats() if is_named else []
        names = tuple(wording.seat_names(seats))
        across = _ACROSS if len(seats) <= _ACROSS else math.ceil(len(seats) / 2)
        for team, face in zip(_NAMED, self.faces, strict=True):
            move_to_end(ui.first_row_layout if team <= across else ui.second_row_layout, face)
            face.setVisible(team <= len(seats))
        for team, face, seat, name in zip(_NAMED, self.faces, seats, names, strict=False):
            face.show_typed(name, names)
            face.show_drawing(partial(draw_with_change_badge, _portrait(seat.face or None)))
            face.setAccessibleName(f"{self._question(team)}: {name}")

    def _on_at_once(self, checked: bool) -> None:
        if self._class.class_id is None:
            self._at_once = checked
        else:
            self._class_at_once = checked
