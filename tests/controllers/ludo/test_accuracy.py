"""Accuracy on its way from a finished game to the statistics."""

import threading

import pytest

from igroteka.controllers.common import accuracy_recorder
from igroteka.desktop.job import Job
from igroteka.models.ludo.actions import Play
from igroteka.models.match import Outcome, Seat
from igroteka.models.statistics import Record
from ludo_matches import accuracy_of_the_worst, finished

PEOPLE = (Seat("Ана"), Seat("Бен"))


def finish(app, *, assisted=False):
    match = finished(worst=("green",), seats=PEOPLE)
    match.assisted, last = assisted, match.history.done[-1]
    assert isinstance(last, Play)
    match.history.seek(match.history.position - 1)
    app.open(match)
    if not app.game.is_over:
        app.press(str(last.piece + 1), "Return")
    app.until(lambda: app.game.is_over)


def trends(app):
    app.press("Ctrl+T")
    app.until(lambda: not app.services.accuracies.findChild(Job).is_running)
    found = []
    for player in app.services.library.results.read().careers("ludo"):
        app.page.choose(player)
        ludo = next(tile.words for tile in app.scene.tiles if tile.words.startswith("Ludo"))
        found.append(f"{player.name}: {ludo[ludo.index('Accuracy') :]}")
    return found


def one_game():
    return [
        "Ана: Accuracy in the last game: 100%.",
        f"Бен: Accuracy in the last game: {accuracy_of_the_worst()}.",
    ]


@pytest.mark.parametrize("assisted", [False, True])
def test_a_game_is_judged_without_its_review_and_kept_for_the_next_run(launch, assisted):
    app = launch()
    finish(app, assisted=assisted)
    app.until(lambda: not app.services.accuracies.findChild(Job).is_running)
    app.quit()
    app = launch()
    assert app.services.library.results.read().records["test"].is_rated
    assert trends(app) == one_game()


def test_neither_the_ending_nor_a_quit_waits_and_the_next_run_catches_up(launch, monkeypatch):
    go_on, choices = threading.Event(), accuracy_recorder.choices
    monkeypatch.setattr(accuracy_recorder, "choices", lambda *all: go_on.wait(60) and choices(*all))
    app = launch()
    finish(app)
    app.settle()
    assert app.option("Play again") and app.services.accuracies.findChild(Job).is_running
    app.quit()
    go_on.set()
    app = launch()
    assert not app.services.library.results.read().records["test"].is_rated
    assert trends(app) == one_game()


@pytest.mark.parametrize(
    ("accuracies", "words"),
    [
        ([0.5, None, 0.75], "last game: 75%. That is up from 50%."),
        (
            [0.1, *[0.9] * 5, *[0.7, 0.8, 0.8, 0.8, 0.9]],
            "last 5 games: 80%. That is down from 90%.",
        ),
        ([0.6] * 4, "last 2 games: 60%. That is the same as before."),
    ],
)
def test_the_trend_sets_the_latest_games_against_those_before(app, accuracies, words):
    library = app.services.library
    (ana,) = library.people.enrol([Seat("Ана")])
    for number, each in enumerate(accuracies):
        outcome = Outcome("", "red", "casual", True, accuracy=each, person=ana.person)
        library.results.shelf.put(str(number), Record("ludo", False, (outcome,)))
    assert trends(app) == [f"Ана: Accuracy in the {words}"]


def test_a_persons_clear_mistakes_become_their_puzzles_without_any_name(app):
    finish(app)
    app.until(lambda: not app.services.accuracies.findChild(Job).is_running)
    library = app.services.library
    ana, ben = (library.puzzles.progress(library.people.called(s.name, "").id) for s in PEOPLE)
    assert 0 < ben.total - ana.total == len(library.puzzles.shelf.all()) <= 3
    assert ben.is_own(ben.next(1)) and ben.next(1).colour == "green"
    rows = library.tables.read(library.puzzles.shelf.table).values()
    assert not any(seat.name.encode() in row.body for seat in PEOPLE for row in rows)
