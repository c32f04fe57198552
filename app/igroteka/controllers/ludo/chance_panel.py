"""This panel shows each player's rolls, and turns on the odds and risks shown at the board."""

import textwrap
from collections.abc import Iterable
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import bind_to_action
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.job import Job
from igroteka.generated.ludo.ui_chance_panel import Ui_LudoChancePanel
from igroteka.models import ludo
from igroteka.models.ludo import Game, Phase
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.events import TurnPassed
from igroteka.models.ludo.odds import Odds
from igroteka.models.ludo.risk import risks
from igroteka.views.ludo import coach_wording, wording
from igroteka.views.ludo.charts import PlayerRolls
from igroteka.views.ludo.picture import (
    AwaitingNextTurn,
    ChancesNote,
    FaceOdds,
    HistogramNote,
    OddsNote,
    RiskNote,
)
from igroteka.views.wording.text import tr

_TIP_WIDTH = 60


class ChancePanel(Panel):
    def __init__(self, session: GameSession[Game], parent: QWidget) -> None:
        super().__init__(session, parent)
        self.ui = ui = Ui_LudoChancePanel()
        self.set_up(ui)
        self._job = Job(self)
        self._job.refused.connect(lambda: ui.action_chances.setChecked(False))
        self._evaluated: Game | None = None
        self._odds_note, self._chances_note = OddsNote(), ChancesNote()
        self._risk_note = RiskNote()
        self._odds_turn: int | None = None
        """This is the seat in whose turn the odds were revealed."""
        for box, action in (
            (ui.histogram, ui.action_histogram),
            (ui.odds, ui.action_odds),
            (ui.chances, ui.action_chances),
            (ui.danger, ui.action_danger),
        ):
            bind_to_action(box, action)
        ui.action_histogram.toggled.connect(self.content_changed)
        ui.action_chances.toggled.connect(self.content_changed)
        ui.action_danger.toggled.connect(self._toggle_danger)
        # After `bind_to_action`, which gives the box only its key for a tip.
        ui.action_danger.changed.connect(self._explain_danger)
        self._explain_danger()
        # Not `toggled`, as `refresh` unticks it in the middle of an update.
        ui.action_odds.triggered.connect(self.content_changed)

    def refresh(self) -> None:
        ui, game = self.ui, self.session.game
        self._hide_odds_of_a_past_turn(game)
        for box in (ui.histogram, ui.odds):
            box.setVisible(self.viewers is not Viewers.FAMILY or box.isChecked())
        if not ui.action_odds.isChecked() or game.is_over:
            self._odds_note = OddsNote()
        elif self.session.beat is None:
            self._odds_note = self._odds(game)
        if not ui.action_chances.isChecked():
            self._drop_chances()
        elif self.session.beat is None and game is not self._evaluated:
            self._evaluated = game
            self._job.run(lambda: ChancesNote(ludo.winning_chances(game)), self._show_chances)
        self._refresh_risks(game)
        if self.isVisible():
            named = zip(wording.names(self.session.match), game.players, strict=True)
            ui.rolls.show_rolls(
                [PlayerRolls(name, each.colour, each.tally) for name, each in named]
            )

    def reset(self) -> None:
        self._drop_chances()
        self._risk_note = RiskNote()

    def notes(self) -> Iterable[object]:
        histogram = HistogramNote(self.ui.action_histogram.isChecked())
        return histogram, self._odds_note, self._chances_note, self._risk_note

    def notes_in_words(self) -> Iterable[str]:
        risks = self._risk_note.risks
        return () if risks is None else (coach_wording.danger(risks, self.session.match),)

    def _drop_chances(self) -> None:
        self._job.cancel()
        self._evaluated = None
        self._chances_note = ChancesNote()

    def _refresh_risks(self, game: Game) -> None:
        beat = self.session.beat
        # Any earlier in an action, the figures would give the roll away.
        is_shown = beat is None or isinstance(beat.cue, AwaitingNextTurn | TurnPassed)
        if not self.ui.action_danger.isChecked():
            self._risk_note = RiskNote()
        elif is_shown and game is not self._risk_note.game:
            self._risk_note = RiskNote(risks(game), game)

    def _toggle_danger(self, shown: bool) -> None:
        self.content_changed.emit()
        if shown:
            self.announced.emit(" ".join(self.notes_in_words()))

    def _explain_danger(self) -> None:
        action = self.ui.action_danger
        # A plain tip is never wrapped, and this one would be wider than the screen.
        lines = textwrap.wrap(action.toolTip(), _TIP_WIDTH)
        self.ui.danger.setToolTip("\n".join([*lines, action.shortcut().toString()]))
        self.ui.danger.setAccessibleDescription(action.toolTip())

    def _hide_odds_of_a_past_turn(self, game: Game) -> None:
        """Hide the odds when the turn passes, so that the class can work out the next player's."""
        action = self.ui.action_odds
        if action.isChecked() and self.session.beat is None:
            action.setChecked(self._odds_turn in (None, game.turn))
            self._odds_turn = game.turn
        if not action.isChecked():
            self._odds_turn = None

    def _show_chances(self, note: ChancesNote) -> None:
        self._chances_note = note
        self.content_changed.emit()

    def _odds(self, game: Game) -> OddsNote:
        """Return the odds of the coming roll, or of the one just made, for the class to compare."""
        awaiting = game if game.phase is Phase.ROLL else self.session.before
        odds = Odds.of(awaiting)
        faces = (
            FaceOdds(face, wording.face_allows(awaiting.roll(face)), odds.moves[face])
            for face in FACES
        )
        chances = (
            (tr("To enter"), _fraction(odds.enter)),
            (tr("To capture"), _fraction(odds.capture)),
            (tr("To get home"), _fraction(odds.home)),
        )
        return OddsNote(tuple(faces), chances, game.face)


def _fraction(faces: set[int]) -> str:
    counted, reduced = f"{len(faces)}/{len(FACES)}", str(Fraction(len(faces), len(FACES)))
    return counted if counted == reduced else f"{counted} = {reduced}"
