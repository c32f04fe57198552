"""The teacher's panel: it shows the figures, and reveals them to the class one by one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.form import bind_to_action
from igroteka.controllers.common.item_views import chosen, fill, select
from igroteka.controllers.common.services import Services
from igroteka.controllers.common.viewers import Viewers
from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.session import GameSession
from igroteka.desktop import accessibility
from igroteka.desktop.job import Job
from igroteka.generated.deal.ui_lesson_panel import Ui_DealLessonPanel
from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice, Figures, Game
from igroteka.models.spreadsheet import Day
from igroteka.views.deal import lesson_wording, sheet, wording
from igroteka.views.deal.lesson_wording import Figure
from igroteka.views.deal.revealed_figure import Tab, TabKey, WorkingNote
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.attitudes import attitudes
from igroteka.views.wording.text import tr

if TYPE_CHECKING:
    from igroteka.views.classroom.exhibits.revealed import Subject

_HINTS = (Figure.ADVICE, Figure.ATTITUDES)
_DEBRIEF = (Figure.DEALS, Figure.LUCK)
_TELL_THE_MEAN = frozenset({Figure.MEAN, Figure.EXPECTED, Figure.SHARE})


class LessonPanel(Panel):
    def __init__(self, session: GameSession[Game], services: Services, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.ui = ui = Ui_DealLessonPanel()
        self.set_up(ui)
        self._preferences, self._writer = services.preferences, services.writer
        self._controls = {
            Figure.MEAN: (ui.mean, ui.mean_value),
            Figure.MEDIAN: (ui.median, ui.median_value),
            Figure.MODE: (ui.mode, ui.mode_value),
            Figure.RANGE: (ui.range, ui.range_value),
            Figure.EXPECTED: (ui.expected, ui.expected_value),
            Figure.SHARE: (ui.share, ui.share_value),
            Figure.CHANCE: (ui.chance, ui.chance_value),
            Figure.ADVICE: (ui.advice, ui.advice_value),
            Figure.ATTITUDES: (ui.attitudes, ui.attitudes_value),
            Figure.DEALS: (ui.deals, None),
            Figure.LUCK: (ui.luck, None),
        }
        self._revealed: list[Figure] = []
        """The latest last. That one fills the stage, while `_covers` holds."""
        self._covers = False
        self._about: Figures | Game | None = None
        """The figures, or a finished game. When it changes, all are hidden again."""
        self._advising = Job(self)
        self._advising.refused.connect(self._withdraw_advice)
        self._advice: dict[Attitude, Advice] = {}
        self._asked_for: object = None

        for figure, (box, _) in self._controls.items():
            box.clicked.connect(lambda checked, figure=figure: self._tick(figure, checked))
        bind_to_action(ui.reveal, ui.action_reveal)
        bind_to_action(ui.chart, ui.action_chart)
        ui.action_reveal.triggered.connect(self._reveal_next)
        ui.action_put_away.triggered.connect(self._put_away)
        ui.action_chart.triggered.connect(self.content_changed)
        ui.attitude.currentIndexChanged.connect(
            lambda: services.preferences.set(attitude=chosen(ui.attitude))
        )
        ui.export_table.clicked.connect(self._export)
        self.retranslate()

    @property
    def has_a_tab(self) -> bool:
        return self.viewers is not Viewers.FAMILY

    @property
    def _game(self) -> Game:
        game: Game = self.session.game
        return game

    @property
    def _attitude(self) -> Attitude:
        return self._preferences.value.attitude

    @property
    def _shown(self) -> Figure | None:
        return self._revealed[-1] if self._covers and self._revealed else None

    def options(self) -> Iterable[Option]:
        """Buttons for the figures and the debrief, for a teacher who holds only a clicker."""
        game, presented = self._game, self.viewers.include_a_class
        if presented and game.offer is not None:
            # Advice marks the game as assisted, so one press too many must not reach it.
            figure = self._next()
            label = tr("Advice") if figure in _HINTS else tr("Show a figure")
            yield Option(
                label, self._reveal_next, tone=Tone.PLAIN, repeats=True, enabled=figure is not None
            )
        if presented and game.is_over and game.offers:
            yield self._debrief_button()

    def amend(self, prompt: Prompt) -> Prompt:
        """While a figure fills the stage, its tabs take the place of all that lies under it."""
        if self._shown is None:
            debrief = self._debrief_button()
            return replace(prompt, default=debrief) if debrief in prompt.options else prompt
        *tabs, away = (
            Option(tab.name, partial(self._take_tab, tab.key), target=tab.key)
            for tab in self._tabs()
        )
        following = self._next()
        goes_on = following not in _HINTS and following not in self._revealed
        default = next((tab for tab in tabs if goes_on and tab.target == TabKey(following)), away)
        buttons = (option for option in prompt.options if option.tone)
        return replace(prompt, options=(away, *buttons, *tabs), default=default)

    def refresh(self) -> None:
        ui, game, beat = self.ui, self._game, self.session.beat
        about = None if beat and beat.suspense else game if game.is_over else Figures.of(game)
        if about != self._about:
            self._about = about
            self._revealed.clear()
            self._advice = {}
        self._advise()
        if self.isVisible():
            self._fill_in()
        ui.action_reveal.setEnabled(self._next() is not None)
        ui.action_put_away.setEnabled(self._shown is not None)
        ui.action_chart.setEnabled(bool(game.offers))
        ui.export_table.setEnabled(bool(game.offers))
        if not game.offers:
            self.hide_chart()
        elif ui.action_chart.isChecked():
            # The chart would give the mean of the standing offer away, until that is revealed.
            secret = game.offer is not None and _TELL_THE_MEAN.isdisjoint(self._revealed)
            self.chart = lesson_wording.chart(game, len(game.offers) - secret)
        else:
            self.chart = None

    def reset(self) -> None:
        super().reset()
        self._revealed.clear()
        self._advice = {}

    def notes(self) -> Iterable[object]:
        if shown := self._shown:
            yield WorkingNote(self._subject().exhibit(shown), self._tabs())

    def hide_chart(self) -> None:
        super().hide_chart()
        self.ui.action_chart.setChecked(False)

    def retranslate(self) -> None:
        fill(self.ui.attitude, attitudes(), self._preferences.value.attitude)
        super().retranslate()

    def _subject(self) -> "Subject":
        # Imported late: it loads the lab's drawings, which a family's game never needs.
        from igroteka.views.classroom.exhibits.revealed import Subject

        match = self.session.match
        names = wording.names(match) if any(seat.name for seat in match.seats) else ()
        return Subject(self._game, tuple(names), self._attitude, self._advice)

    def _tabs(self) -> tuple[Tab, ...]:
        subject = self._subject()
        tabs = (
            subject.tab(figure, is_revealed=figure in self._revealed, is_lit=figure is self._shown)
            for figure in filter(self._is_available, Figure)
        )
        return (*tabs, Tab(TabKey(), tr("Put away")))

    def _debrief_button(self) -> Option:
        return Option(tr("Debrief"), self._step_through_debrief, tone=Tone.PLAIN, repeats=True)

    def _fill_in(self) -> None:
        for figure, (box, label) in self._controls.items():
            box.setEnabled(self._is_available(figure))
            box.setChecked(figure in self._revealed)
            if label:
                label.setText(self._for_teacher(figure))
                label.setVisible(bool(label.text()))
        select(self.ui.attitude, self._attitude)

    def _is_available(self, figure: Figure) -> bool:
        about = self._about
        if not isinstance(about, Figures):
            return figure in _DEBRIEF and bool(about and about.offers)
        if figure in _HINTS:
            return deal.can_advise(self._game)
        return bool(lesson_wording.value(figure, about))

    def _for_teacher(self, figure: Figure) -> str:
        game, about, names = self._game, self._about, attitudes()
        if not isinstance(about, Figures):
            return ""
        if figure not in _HINTS:
            is_known = self.viewers is Viewers.CLASS_ON_OWN_SCREEN or figure in self._revealed
            return lesson_wording.working(figure, about) if is_known else ""
        if figure is Figure.ADVICE and game.offer is not None and not deal.can_advise(game):
            return lesson_wording.too_early(game.board)
        if figure not in self._revealed or self._missing_advice():
            return ""
        if figure is Figure.ATTITUDES:
            answers = ((names[each], self._advice[each]) for each in Attitude)
            return "\n".join(f"{name}: {lesson_wording.answer(each)}" for name, each in answers)
        advice, name = self._advice[self._attitude], names[self._attitude]
        return lesson_wording.advice_sentence(advice, game.board.currency, name)

    def _missing_advice(self) -> frozenset[Attitude]:
        wanted = (each for figure in self._revealed for each in figure.attitudes(self._attitude))
        return frozenset(wanted).difference(self._advice)

    def _advise(self) -> None:
        """Start working the advice out once it is revealed, and no sooner, as it is a hint."""
        game, missing = self._game, self._missing_advice()
        asked_for = (self._about, missing) if missing else None
        if asked_for != self._asked_for:
            self._asked_for = asked_for
            self._advising.cancel()
            if missing:
                self._advising.run(
                    lambda: {each: deal.advise(game, each.exponent) for each in missing},
                    self._take_advice,
                )

    def _take_advice(self, advice: dict[Attitude, Advice]) -> None:
        asked_for = self._asked_for

        def show() -> None:
            if asked_for == self._asked_for:
                self._advice = self._advice | advice
                self._announce()

        if self.session.match.game.is_over:
            show()
        else:
            self.session.mark_assisted(then=show)

    def _withdraw_advice(self) -> None:
        self._revealed = [each for each in self._revealed if each not in _HINTS]
        self.content_changed.emit()

    def _next(self) -> Figure | None:
        """The first that is still hidden. What was put away comes back before any advice."""
        hidden = (figure for figure in Figure if figure not in self._revealed)
        figure = next(filter(self._is_available, hidden), None)
        if self._revealed and not self._covers and (figure is None or figure in _HINTS):
            return self._revealed[-1]
        return figure

    def _reveal_next(self) -> None:
        if figure := self._next():
            self._tick(figure, True)

    def _step_through_debrief(self) -> None:
        following = {None: Figure.DEALS, Figure.DEALS: Figure.LUCK}.get(self._shown)
        self._take_tab(TabKey(following))

    def _take_tab(self, key: TabKey) -> None:
        if key.figure:
            self._tick(key.figure, True)
        else:
            self._put_away()

    def _tick(self, figure: Figure, revealed: bool) -> None:
        self._revealed = [each for each in self._revealed if each is not figure]
        if revealed:
            self._revealed.append(figure)
            self._covers = True
            self.hide_chart()
        self._announce()

    def _put_away(self) -> None:
        self._covers = False
        if self._game.is_over:
            # The debrief keeps no secret, and starts from its first page each time.
            self._revealed.clear()
        self.content_changed.emit()

    def _announce(self) -> None:
        if shown := self._shown:
            said = self._subject().exhibit(shown).sentences()
            accessibility.announce(self.window(), "\n".join(said))
        self.content_changed.emit()

    def _export(self) -> None:
        match = self.session.match
        names = [
            seat.name or name for seat, name in zip(match.seats, wording.names(match), strict=True)
        ]
        now = QDate.currentDate()
        rows = sheet.rows(self._game, names, Day(now.year(), now.month(), now.day()))
        name = f"{wording.title()} {now.toString('yyyy-MM-dd')}"
        file_dialogs.export_table(self, self._writer, name, rows)
