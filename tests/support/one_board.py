"""Plays a quiz on one presented screen, with nothing but a finger or a clicker."""

from PySide6.QtGui import QGuiApplication

from driver import Button
from igroteka.controllers.classroom.quiz_game.page import QuizGamePage
from igroteka.desktop.storage.settings import Animation
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.person import Person
from igroteka.views.classroom.lab.team_strip import TeamKey
from quizzes import choose, labels, settle
from sample_pictures import halves

CLASS = SchoolClass("c", "VII-a", tuple(Person(f"p{n}", f"Pupil {n}x") for n in range(28)), 6)


def present(app, questions, school_class=CLASS):
    """Paste the questions and a picture into a new quiz, and present its cover."""
    app.services.library.classes.keep(school_class)
    app.services.preferences.set(animation=Animation.OFF, told_how_to_extend=True)
    app.click(app.navigator.home.ui.classroom)
    choose(app, "New quiz")
    QGuiApplication.clipboard().setText(questions)
    app.click(app.dialog.ui.paste)
    QGuiApplication.clipboard().setImage(halves(320, 200))
    app.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    app.click_button(Button.Ok)
    app.press("F5")
    app.window.showNormal()
    app.window.resize(1024, 768)
    app.qtbot.wait(1)


def by_touch(app, label):
    view, option = app.window.projector.audience.ui.view, app.option(label)
    place = view.mapFromScene(view.scene().area_of(option).center())
    for _ in range(2 if option.previews else 1):
        app.tap(view.viewport(), place)
    settle(app)


def by_clicker(app, label):
    """Take the option, and return how many presses that took."""
    asked, presses = app.page.player_input, 1
    wanted = app.option(label)
    while (asked.selected or asked.prompt.default) != wanted:
        assert presses <= len(asked.prompt.options), f"The clicker does not come to {label}."
        app.press("PgUp")
        presses += 1
    app.press("PgDown")
    settle(app)
    return presses


def play(app, take, way, marks, theme=lambda: None):
    """Go from the cover to the last marks and what follows them. `take` chooses an option."""

    def step(label):
        theme()
        take(app, label)

    def play_the_stage():
        while isinstance(app.page, QuizGamePage) and not app.session.game.is_over:
            step(next(each for each in labels(app) if each != "Undo"))

    for label in ("Who plays?", "VII-a", way, "Start"):
        step(label)
    for right in marks:
        play_the_stage()
        assert not app.window.projector.audience.ui.view.scene().exhibit.is_revealed
        step("Answer")
        for team in right:
            step(app.prompt.option_for(TeamKey(team - 1)).label)
        step("Go on" if right else "Nobody")
    play_the_stage()
    theme()
