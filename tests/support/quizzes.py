"""Makes quizzes, and plays them through the real window."""

from igroteka.controllers.classroom.quiz_game.page import QuizGamePage
from igroteka.desktop.storage.settings import Animation
from igroteka.models.lessons import quiz
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.settings import OwnQuestion


def sums(count):
    steps = (
        quiz.step(f"{at} + 100?", OwnQuestion("choice", (f"{at + 100}", "7", "8"), (0,)))
        for at in range(count)
    )
    return quiz.new_quiz("sums", "Sums", steps)


def open_cover(app, lesson, *classes):
    for each in classes:
        app.services.library.classes.keep(each)
    app.services.library.lessons.keep(Prepared(lesson))
    app.services.preferences.set(animation=Animation.OFF)
    app.click(app.navigator.home.ui.classroom)
    choose(app, "Quizzes", lesson.title)


def settle(app):
    """Wait until the blackboard or the stage asks something."""

    def is_settled():
        if isinstance(app.page, QuizGamePage):
            app.session.pacer.skip_beat()
            game = app.session.game
            leaves = "briefcases" in type(game).__module__ and (game.awaits_answers or game.is_over)
            automatic = app.session.match.setup.automatic(app.session.match, False)
            return app.session.is_ready and not leaves and (game.is_over or not automatic)
        return True

    app.until(is_settled)


def choose(app, *labels):
    for label in labels:
        app.choose(label, settle=False)
        settle(app)


def labels(app):
    return [option.label for option in app.prompt.options]


def mark(app, *teams):
    choose(app, "Answer", *(f"Team {team}" for team in teams), "Go on" if teams else "Nobody")


def play_the_stage(app):
    """Take the first option that goes on, until the blackboard is back."""
    while isinstance(app.page, QuizGamePage):
        choose(app, next(each for each in labels(app) if each != "Undo"))
