"""Each player's rolls against a fair die, and what can be laid beside the board."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.controllers.panel import Panel, tie
from igroteka.controllers.services import Services
from igroteka.controllers.stage import Stage
from igroteka.desktop.job import Job
from igroteka.generated.ui_ludo_chance_panel import Ui_LudoChancePanel
from igroteka.models import ludo
from igroteka.models.ludo import Game, Phase
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.odds import Favourable, Odds
from igroteka.views.ludo import charts, wording
from igroteka.views.ludo.picture import ChancesNote, FaceOdds, HistogramNote, OddsNote
from igroteka.views.text import tr
from igroteka.views.theme import Look


class ChancePanel(Panel):
    def __init__(self, stage: Stage, services: Services, parent: QWidget) -> None:
        super().__init__(stage, services, parent)
        self.ui = ui = Ui_LudoChancePanel()
        self.set_up(ui)
        self._job = Job(self)
        self._evaluated: Game | None = None
        self._rolls_shown: object = None
        for box, action in (
            (ui.histogram, ui.action_histogram),
            (ui.odds, ui.action_odds),
            (ui.chances, ui.action_chances),
        ):
            tie(box, action)
            action.toggled.connect(self.refresh)
        self.table.seated.connect(self._forget_chances)

    def refresh(self) -> None:
        ui, game = self.ui, self.table.game
        self.stage.annotate(HistogramNote(ui.action_histogram.isChecked()))
        if not ui.action_odds.isChecked() or game.is_over:
            self.stage.annotate(OddsNote())
        elif self.table.beat is None:
            self.stage.annotate(self._odds(game))
        if not ui.action_chances.isChecked():
            self._forget_chances()
        elif self.table.beat is None and game is not self._evaluated:
            self._evaluated = game
            self._job.run(lambda: ChancesNote(ludo.winning_chances(game)), self.stage.annotate)
        if self.isVisible():
            self._show_rolls()

    def _show_rolls(self) -> None:
        """Only a roll changes them, and painting them again would slow every other beat."""
        rolls, game = self.ui.rolls, self.table.game
        if (shown := (self._rolls_in_words(), game.colours)) != self._rolls_shown:
            self._rolls_shown = shown
            rolls.show_drawing(self._draw_rolls, QSizeF(400, 160 * len(game.players)))
            rolls.setAccessibleDescription(shown[0])

    def _forget_chances(self) -> None:
        self._job.cancel()
        self._evaluated = None
        self.stage.annotate(ChancesNote())

    def _odds(self, game: Game) -> OddsNote:
        """After the roll they stay up, so that the class can compare."""
        odds = Odds.of(game if game.phase is Phase.ROLL else self.table.before)
        faces = (
            FaceOdds(face, wording.face_allows(odds.moves[face]), odds.moves[face])
            for face in FACES
        )
        chances = (
            (tr("To enter"), _fraction(odds.enter)),
            (tr("To capture"), _fraction(odds.capture)),
            (tr("To get home"), _fraction(odds.home)),
        )
        return OddsNote(tuple(faces), chances, game.face)

    def _draw_rolls(self, painter: QPainter, rect: QRectF) -> None:
        names, ink = wording.names(self.table.match), Look.of(self).colours.text
        charts.draw_rolls(painter, rect, self.table.game.players, names, ink)

    def _rolls_in_words(self) -> str:
        return "; ".join(
            f"{name}: {', '.join(map(str, player.tally))}. {charts.fair_share(player.tally)}"
            for name, player in zip(
                wording.names(self.table.match), self.table.game.players, strict=True
            )
        )


def _fraction(favourable: Favourable) -> str:
    counted, reduced = f"{len(favourable.faces)}/{len(FACES)}", str(favourable.chance)
    return counted if counted == reduced else f"{counted} = {reduced}"
