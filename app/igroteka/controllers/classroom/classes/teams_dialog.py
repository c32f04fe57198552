"""Names a class's teams, draws or arranges them, and starts the counting of their points."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.controllers.common.form import Form
from igroteka.controllers.common.item_views import chosen, fill, select
from igroteka.controllers.common.services import Services
from igroteka.desktop import accessibility, calendar
from igroteka.generated.classroom.ui_team_box import Ui_TeamBox
from igroteka.generated.classroom.ui_teams_dialog import Ui_TeamsDialog
from igroteka.models.lessons import teams, term
from igroteka.models.lessons.class_draft import TeamsDraft
from igroteka.models.lessons.name_list.names import repeated, tidied
from igroteka.models.lessons.teams import LONGEST_TEAM_NAME, TEAMS, Team
from igroteka.models.spreadsheet import Day
from igroteka.views import errors
from igroteka.views.classroom.lessons import quiz_wording, wording
from igroteka.views.classroom.lessons.pupils import points
from igroteka.views.drawing import name_grid
from igroteka.views.widgets.tiles import MovableName
from igroteka.views.wording.table_wording import quoted
from igroteka.views.wording.teams import team_name
from igroteka.views.wording.text import number, one_line, tr

_MOST_ACROSS = 4
_FEWEST_ROWS, _MOST_ROWS = 6, 10
"""A column of the dialog has places for this many names."""


class TeamBox(Form):
    """A team's box shows its number as a button, its name, and a tile for each of its pupils."""

    def __init__(self, team: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_TeamBox())
        ui.number.setText(number(team + 1))
        ui.number.setAccessibleName(tr("Move to team {number}").format(number=team + 1))
        ui.name.setMaxLength(LONGEST_TEAM_NAME)
        ui.name.setPlaceholderText(team_name(team))
        ui.name.setAccessibleName(tr("Name of team {number}").format(number=team + 1))

    def show_pupils(self, tiles: Sequence[QWidget], most_rows: int) -> None:
        grid, across = self.ui.tiles, max(1, math.ceil(len(tiles) / most_rows))
        for tile, (row, column) in zip(tiles, name_grid.places(len(tiles), across), strict=True):
            grid.addWidget(tile, row, column)
            tile.show()
        for row in range(_MOST_ROWS):
            grid.setRowStretch(row, row < most_rows)


class TeamsDialog(EditingDialog):
    """A pupil is dragged to a team, or chosen first and then sent there by the team's number."""

    def __init__(self, services: Services, class_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_TeamsDialog())
        known = services.library.classes.find(class_id)
        assert known is not None
        self._services, self._class, self.owner = services, known, class_id
        self._pupils = [pupil.id for pupil in known.pupils]
        self._teams, self._since = known.lineup, known.points_since
        self.setWindowTitle(tr("Teams in {name}").format(name=one_line(known.name)))
        self.boxes = [TeamBox(team, self) for team in range(TEAMS[-1])]
        self.tiles = {
            pupil.id: MovableName(pupil.name, known.names, self) for pupil in known.pupils
        }
        for team, box in enumerate(self.boxes):
            box.ui.number.clicked.connect(partial(self._send_the_chosen, team))
            box.ui.name.textEdited.connect(self._explain)
        for pupil, tile in self.tiles.items():
            tile.clicked.connect(partial(self._choose, pupil))
            tile.dropped.connect(partial(self._drop, pupil))
        fill(ui.count, {each: quiz_wording.teams(each) for each in TEAMS}, known.teams)
        ui.count.currentIndexChanged.connect(self._resize)
        ui.draw.clicked.connect(self._draw_again)
        ui.counting.clicked.connect(self._switch_counting)
        ui.anew.clicked.connect(lambda: self._count_from(calendar.today()))
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("&Keep"))
        self.restore(TeamsDraft(self._teams, self._since))
        self.untouched = self.state
        self.keep_drafts(services, ("teams", class_id))

    @property
    def state(self) -> TeamsDraft:
        named = zip(self._teams, self.boxes, strict=False)
        found = tuple(Team(team.members, box.ui.name.text()) for team, box in named)
        return TeamsDraft(found, self._since)

    def restore(self, state: TeamsDraft) -> None:
        for team, box in zip(state.teams, self.boxes, strict=False):
            box.ui.name.setText(team.name)
            box.ui.name.setCursorPosition(0)
        self._since = state.points_since
        self._show(state.teams)
        select(self.ui.count, len(state.teams))

    def fit(self) -> None:
        super().fit()
        # Forty names cannot all be as high as a finger needs, and must not overlap.
        for tile in self.tiles.values():
            tile.setMinimumHeight(0)

    def say_quietly(self, text: str) -> None:
        self.ui.hint.setText(text)

    def accept(self) -> None:
        found = [Team(team.members, tidied(team.name)) for team in self.state.teams]
        typed = [team.name for team in found]
        if twice := repeated([team_name(team, typed) for team in range(len(typed))]):
            self.tell(
                tr("Two teams cannot have the same name: {texts}").format(texts=quoted(twice))
            )
            return
        kept = self._class.with_teams(found).changed(points_since=self._since)
        self._services.library.classes.keep(kept)
        super().accept()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A team's number sends the pupil who has the focus to that team."""
        focused = [pupil for pupil, tile in self.tiles.items() if tile.hasFocus()]
        if focused and 0 <= (team := event.key() - Qt.Key.Key_1) < len(self._teams):
            self._move(focused[0], team)
        else:
            super().keyPressEvent(event)

    # Arranging.

    @property
    def _chosen(self) -> list[str]:
        return [pupil for pupil, tile in self.tiles.items() if tile.isChecked()]

    def _team_of(self, pupil: str) -> int:
        return next(at for at, team in enumerate(self._teams) if pupil in team.members)

    def _choose(self, pupil: str) -> None:
        """Swap the pupil with one of another team who was chosen before."""
        for other in {*self._chosen} - {pupil}:
            self.tiles[other].setChecked(False)
            if (own := self._team_of(pupil)) != (others := self._team_of(other)):
                self._teams = teams.moved(self._teams, other, own)
                self._move(pupil, others)

    def _send_the_chosen(self, team: int) -> None:
        for pupil in self._chosen:
            self._move(pupil, team)

    def _drop(self, pupil: str, point: QPoint) -> None:
        for team, box in enumerate(self.boxes[: len(self._teams)]):
            if box.rect().contains(box.mapFromGlobal(point)):
                self._move(pupil, team)

    def _move(self, pupil: str, team: int) -> None:
        self._show(teams.moved(self._teams, pupil, team))
        tile = self.tiles[pupil]
        tile.setFocus()
        accessibility.announce(tile, f"{tile.accessibleName()}: {tile.accessibleDescription()}")

    def _resize(self) -> None:
        self._show(teams.resized(self._teams, chosen(self.ui.count)))

    def _draw_again(self) -> None:
        self._show(teams.drawn(self._teams, self._pupils, self._services.new_chance()))

    def _show(self, arranged: Sequence[Team]) -> None:
        ui, self._teams = self.ui, teams.filled(arranged, self._pupils)
        down = math.ceil(len(arranged) / _MOST_ACROSS)
        across = math.ceil(len(arranged) / down)
        most = max(len(team.members) for team in self._teams)
        rows = max(_FEWEST_ROWS // down, math.ceil(most / math.ceil(most * down / _MOST_ROWS)))
        for column in range(_MOST_ACROSS):
            ui.boxes.setColumnStretch(column, column < across)
        for row in range(TEAMS[-1] // _MOST_ACROSS):
            ui.boxes.setRowStretch(row, row < down)
        for tile in self.tiles.values():
            tile.setChecked(False)
        typed = [team.name for team in self.state.teams]
        order: list[QWidget] = [ui.count, ui.draw]
        for at, box in enumerate(self.boxes):
            box.setVisible(at < len(arranged))
            if at < len(arranged):
                tiles = [self.tiles[pupil] for pupil in self._teams[at].members]
                ui.boxes.addWidget(box, *divmod(at, across))
                box.show_pupils(tiles, rows)
                order += [box.ui.number, box.ui.name, *tiles]
                for tile in tiles:
                    tile.setAccessibleDescription(team_name(at, typed))
        for before, after in pairwise([*order, ui.counting, ui.anew, ui.buttons]):
            self.setTabOrder(before, after)
        self._count_from(self._since)

    # The term's points.

    def _switch_counting(self, is_on: bool) -> None:
        self._count_from((self._class.points_since or calendar.today()) if is_on else None)

    def _count_from(self, day: Day | None) -> None:
        ui, self._since = self.ui, day
        ui.counting.setChecked(day is not None)
        words = tr("&Points since {day}") if day else tr("Add up the &points of a term")
        ui.counting.setText(words.format(day=day and wording.day(day)))
        ui.anew.setVisible(day is not None)
        ui.anew.setEnabled(day != calendar.today())
        known = self._class.changed(teams=len(self._teams), points_since=day)
        totals = term.points(known, self._services.library.sittings.summaries.all().values())
        for team, box in enumerate(self.boxes):
            box.ui.points.setVisible(team < len(totals))
            if team < len(totals):
                box.ui.points.setText(number(totals[team]))
                box.ui.points.setAccessibleName(points(totals[team]))
                box.ui.points.setToolTip(points(totals[team]))
        self._explain()

    def _explain(self) -> None:
        sentences = [tr("Drag a pupil, or tap one and then a team’s number or another pupil.")]
        if self._since:
            sentences.append(
                tr("A team keeps its points when its pupils are moved or drawn again.")
            )
        self.ui.hint.setText(" ".join(sentences))
        self.ui.messages.setCurrentWidget(self.ui.hint)
