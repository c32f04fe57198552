"""One screen, and nothing but a finger."""

import pytest
from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialogButtonBox, QLineEdit, QToolButton

from driver import Button, match_of
from igroteka.controllers.projector import audience_window
from igroteka.desktop import language, screens
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose, Open
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Prepared
from igroteka.views.classroom.lab.bars import Bars
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.deal.revealed_figure import WorkingNote
from igroteka.views.drawing import painting
from igroteka.views.ludo.picture import ChanceNote
from igroteka.views.scene import tap_guard
from igroteka.views.widgets import zoom
from one_board import CLASS
from tour import TEAMS, can_capture, deal_match, ludo_match, wait

SHORT = BOARDS["short"]
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


class Board:
    def __init__(self, app):
        self.app = app

    @property
    def audience(self):
        return self.app.window.projector.audience

    @property
    def scene(self):
        return self.audience.ui.view.scene()

    def begin(self, match=None, size=(800, 600)):
        if match:
            self.app.open(match)
        ui = self.app.ui
        self.app.tap(ui.menu_bar, ui.menu_bar.actionGeometry(ui.menu_class.menuAction()).center())
        self.app.tap(ui.menu_class, ui.menu_class.actionGeometry(ui.action_present).center())
        self.app.window.showNormal()
        self.app.window.resize(*size)
        wait()

    def buttons(self):
        found = self.audience.bar.findChildren(QToolButton)
        return {button.text(): button for button in found if button.isVisible()}

    def revealed(self):
        return [tab.name for tab in self.scene.note(WorkingNote).tabs if tab.value.strip("?")]

    def bar(self, label):
        self.app.tap(self.buttons()[label])

    def place(self, option):
        return self.audience.ui.view.mapFromScene(self.scene.area_of(option).center())

    def tap(self, place):
        self.app.tap(self.audience.ui.view.viewport(), place)

    def choose(self, label):
        self.tap(self.place(self.app.option(label)))

    def pad(self, keys):
        buttons = {each.text(): each for each in self.app.dialog.findChildren(QAbstractButton)}
        for key in keys:
            self.app.tap(buttons[key])
        self.app.tap(self.app.dialog.findChild(QDialogButtonBox).button(Button.Ok))


@pytest.fixture
def board(app, qapp, monkeypatch):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:1])
    monkeypatch.setattr(audience_window, "_SETTLING_MS", 0)
    monkeypatch.setattr(audience_window, "IDLE_MS", 600_000)
    # So that the test's speed does not decide what counts as tapping on and on.
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 600)
    return Board(app)


def outwait_a_double_tap():
    QTest.qWait(QGuiApplication.styleHints().mouseDoubleClickInterval() + 20)


def at_an_offer(banker="standard", teams=1):
    return match_of(Setup(SHORT, banker, SHORT.amounts, teams), *FIRST_ROUND)


def test_a_briefcase_lesson_runs_from_the_bar(app, board):
    board.begin(at_an_offer())
    assert not {"Reveal", "Next"} & board.buttons().keys()
    board.choose("Show a figure")
    assert board.revealed() == ["Mean"]
    board.bar("Chart")
    app.tap(board.audience.ui.chart)
    assert board.audience.ui.view.isVisible()
    outwait_a_double_tap()
    board.choose("No deal")
    app.settle()
    board.bar("Reveal")
    assert board.revealed() == ["Mean"]
    board.bar("Undo")
    assert app.game.offer == 5950
    board.bar("Blank")
    assert app.window.projector.is_blank and not board.audience.bar.isVisible()
    board.app.tap(board.audience)
    assert (app.window.projector.is_blank, app.game.offer) == (False, 5950)
    board.bar("Leave")
    assert board.audience is None and app.ui.tool_bar.isVisible()


def test_a_ludo_lesson_runs_from_the_bar(app, board):
    board.begin(ludo_match(lambda game: game.rolls > 40 and game.turn == 0 and not game.face))
    board.bar("Odds")
    board.bar("Rolls")
    assert board.scene.note(ChanceNote).odds and board.scene.note(ChanceNote).histogram
    assert board.buttons()["Odds"].isChecked()
    rolls = app.game.rolls
    board.bar("Next")
    assert app.game.rolls > rolls


def test_a_first_tap_on_a_piece_shows_its_path_and_a_second_moves_it(app, board):
    board.begin(ludo_match(can_capture))
    before, (one, other, *_) = app.game, app.prompt.options
    for option in (one, other):
        board.tap(board.place(option))
        assert (app.game, board.scene.pointed_at) == (before, option)
        assert board.scene.markings.preview.state is not None
    board.tap(board.place(other))
    assert app.session.match.history.done[-1].piece == other.target.piece


def test_tapping_show_a_figure_on_and_on_answers_for_nobody_and_asks_no_advice(app, board):
    board.begin(at_an_offer(teams=3))
    place = board.place(app.option("Show a figure"))
    for _ in range(9):
        board.tap(place)
    assert (len(board.revealed()), app.game.undecided) == (7, (0, 1, 2))
    assert not app.session.match.assisted


def test_no_button_grows_into_the_place_of_one_that_has_nothing_left_to_show(app, board):
    board.begin(at_an_offer(teams=3))
    places = [board.scene.area_of(option) for option in app.prompt.buttons]
    for _ in range(9):
        app.press("R")
    app.until(lambda: len(board.revealed()) == 8)
    assert [board.scene.area_of(option) for option in app.prompt.buttons] == places
    board.tap(board.audience.ui.view.mapFromScene(places[-1].center()))
    assert app.game.undecided == (0, 1, 2)


def test_taps_that_hurry_the_ending_do_not_press_play_again(app, board):
    board.begin(deal_match(lambda game: game.is_over))
    place, match = board.place(app.option("Play again")), app.session.match
    app.window.ui.action_undo.trigger()
    app.await_saving()
    app.freeze()
    app.session.play(match.history.undone[0])
    app.await_saving()
    for _ in range(5):
        board.tap(place)
    assert app.session.match is match and app.session.game.is_over


def test_one_team_after_another_may_answer_at_the_same_place(app, board):
    board.begin(at_an_offer(teams=3))
    for waiting in ((1, 2), (2,)):
        outwait_a_double_tap()
        board.choose("No deal")
        app.settle()
        assert app.game.undecided == waiting


def test_a_finger_slides_to_an_offer_or_taps_an_exact_one(app, board):
    board.begin(at_an_offer(TEACHER))
    desk, on_screen = board.scene.desk, board.audience.ui.view.mapFromScene
    board.tap(on_screen(desk.track.area.topRight() + QPointF(-10, 30)))
    assert desk.amount.state == "100,000 denars"
    board.tap(on_screen(desk.switch.area.center()))
    keys = dict(zip(desk.digits.state, painting.grid(desk.digits.area, 6, 2), strict=True))
    for key in ("7", "7", "3", "\b", "000"):
        board.tap(on_screen(keys[key].center()))
    board.choose("Make the offer")
    assert (app.dialog, app.game.offer) == (None, 77000)


@pytest.fixture
def unhurried(qapp):
    """Qt would take any two of a test's taps for a double one."""
    hints = qapp.styleHints()
    interval = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(0)
    yield
    hints.setMouseDoubleClickInterval(interval)


def test_the_lab_runs_and_explains_by_touch_alone(app, board, unhurried):
    board.begin()
    board.bar("Lab")
    board.choose("Two dice")
    app.until(lambda: app.page.runner)
    board.choose("+1")
    board.choose("More")
    board.choose("Any number of trials")
    board.pad(["3", "000"])
    app.until(lambda: not app.page.is_working)
    assert board.scene.exhibit.heading.endswith("of 3,001 trials")
    board.tap(QPoint(400, 250))
    assert isinstance(board.scene.exhibit, Bars)
    board.bar("Reveal")
    assert isinstance(board.scene.exhibit, SpaceExhibit)
    board.choose("Explain")
    board.choose("Exact chance")
    assert isinstance(board.scene.exhibit, ChanceExhibit)
    board.bar("Gallery")
    board.choose("From the games")
    board.choose("How long is the wait for a six?")
    board.choose("Run")
    app.until(lambda: not app.page.is_working)
    assert board.scene.exhibit.heading == "10,000 trials"


@pytest.mark.parametrize(("typed", "trials"), [("30", 30), ("1.000", 1000), ("1.5", 0), ("0", 0)])
def test_a_number_typed_in_the_projected_lab_is_the_number_of_trials(
    app, board, unhurried, typed, trials
):
    board.begin()
    board.bar("Lab")
    board.choose("Two dice")
    app.until(lambda: app.page.runner)
    app.type(typed)
    app.press("Return")
    app.until(lambda: not app.page.is_working)
    assert app.page.runner.run.trials == trials
    assert ("must be a whole number" in board.scene.prompt.detail) == (trials == 0)


def test_the_bar_stays_while_the_cursor_goes_and_the_first_tap_acts(app, board, monkeypatch):
    monkeypatch.setattr(audience_window, "IDLE_MS", 50)
    monkeypatch.setattr(audience_window, "_SETTLING_MS", 600_000)
    board.begin(at_an_offer())
    audience, view = board.audience, board.audience.ui.view
    QTest.mouseMove(app.window.windowHandle(), QPoint(30, 30))
    assert view.viewport().cursor().shape() is Qt.CursorShape.ArrowCursor
    app.until(lambda: view.viewport().cursor().shape() is Qt.CursorShape.BlankCursor)
    assert not audience.bar.geometry().intersects(audience.ui.shown.geometry())
    leave = audience.bar.ui.leave.mapTo(audience, QPoint(20, 20))
    board.bar("Blank")
    QTest.mouseMove(app.window.windowHandle(), QPoint(90, 90))
    assert audience.ui.blank.cursor().shape() is Qt.CursorShape.BlankCursor
    assert audience.bar.isHidden()
    # A double tap that ends the blank screen does not press what comes back under it.
    app.tap(audience, leave)
    app.tap(audience, leave)
    assert board.audience is audience and audience.bar.isVisible()


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_on_the_smallest_screen_each_target_has_44_pixels_and_its_whole_name(app, board, code):
    language.switch(code)
    board.begin()
    for match in (
        deal_match(lambda game: True, TEAMS),
        at_an_offer(),
        ludo_match(can_capture),
        None,
    ):
        app.open(match) if match else app.navigator.go_to_lab()
        wait()
        for text, button in board.buttons().items():
            assert min(button.width(), button.height()) >= 44
            assert button.fontMetrics().horizontalAdvance(text) < button.width() - 2
        for option in app.prompt.options:
            middle, view = board.place(option), board.audience.ui.view
            others = [board.place(each) for each in app.prompt.options if each != option]
            assert all(QLineF(middle, each).length() >= 44 for each in others)
            assert view.rect().contains(middle)


def test_a_tap_near_a_small_piece_counts_for_it(app, board):
    board.begin(ludo_match(can_capture), size=(640, 460))
    option = app.prompt.options[0]
    board.tap(board.place(option) + QPoint(21, 21))
    assert board.scene.pointed_at == option


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
@pytest.mark.parametrize("kind", ["deal", "ludo"])
def test_a_set_up_dialog_is_as_large_as_the_rest_and_fits(app, board, kind, size):
    language.switch("mk")
    board.begin(size=size)
    app.tap(board.audience.home.cards[kind].ui.play)
    dialog = app.dialog
    if kind == "deal":
        dialog.ui.teams.setCurrentIndex(7)
    wait()
    assert zoom.of(dialog) >= zoom.of(board.audience)
    assert dialog.height() <= size[1] - 30 and dialog.width() <= size[0]
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    controls = [each for kind in kinds for each in dialog.findChildren(kind) if each.isVisible()]
    assert min(min(each.width(), each.height()) for each in controls) >= 44


def test_on_one_screen_the_panel_shows_a_figure_only_once_it_is_revealed(app, board):
    app.open(at_an_offer())
    app.page.show_teachers_panel()
    rows = app.page.panels[1].ui.figures
    assert [rows.item(row).text() for row in (0, 1)] == ["Mean", "Median"]
    app.click_row(rows, 1)
    assert [rows.item(row).text() for row in (0, 1)] == ["Mean", "Median: 5,000"]


def test_on_a_second_screen_that_is_touched_the_bar_and_the_dialogs_come_there(app):
    app.press("F5")
    audience = app.window.projector.audience
    assert audience.bar.isHidden()
    app.tap(audience.home.cards["ludo"].ui.play)
    wait()
    assert audience.bar.isVisible() and audience.geometry().contains(app.dialog.geometry())
    app.dialog.reject()
    QTest.mouseMove(app.window.windowHandle(), QPoint(9, 9))
    app.press("Ctrl+N")
    assert app.window.screen().geometry().contains(app.dialog.geometry())


def test_the_labs_button_also_leads_back_to_the_game(app, board):
    board.begin(at_an_offer())
    board.bar("Lab")
    assert board.buttons()["Lab"].isChecked()
    outwait_a_double_tap()
    board.bar("Lab")
    assert (app.game.offer, board.buttons()["Lab"].isChecked()) == (5950, False)
    assert app.session.is_ready


def test_a_latecomer_can_be_marked_during_a_lessons_ludo(app, board):
    language.switch("mk")
    app.services.library.classes.keep(CLASS)
    app.navigator.open_lesson(Prepared(built_in()["next-roll"], CLASS.id))
    while not app.navigator.game_page:
        app.press("PgDown")
    board.begin()
    for text, button in board.buttons().items():
        assert button.fontMetrics().horizontalAdvance(text) < button.width() - 2
    board.bar(app.ui.action_absent.iconText())
    assert len(app.dialog.tiles) == 28
