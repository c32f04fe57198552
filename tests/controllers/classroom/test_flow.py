"""A lesson's way from who is here, through its game, to what was learnt."""

import pytest
from msgspec import UNSET

from classroom import enter, labels, recent_games, sitting, wait
from igroteka.controllers.classroom.lessons import games
from igroteka.models.lessons import catalogue, flow, report
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.lesson import Prepared
from igroteka.views.classroom.exhibits.debrief import DebriefExhibit
from igroteka.views.deal.tiles import TileStatus
from igroteka.views.scene import tap_guard
from igroteka.views.wording.text import figure
from legibility import writings_in
from sample_people import class_of

LESSONS = catalogue.built_in("en")
NAMES = [f"{first} {last}." for first in ("Ана", "Arta", "Ѓорѓи", "Shpëtim") for last in "ABCDEFG"]
SEVENTH = class_of("a", "7-a", NAMES)


@pytest.fixture(autouse=True)
def unguarded(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


class Teacher:
    """Every click and key press goes through the real window, and is counted."""

    def __init__(self, app, key):
        self.app, self.actions = app, 0
        enter(app, SEVENTH)
        app.window.setUpdatesEnabled(False)
        app.navigator.game("ludo").session.pacer.time_scale = 0
        app.navigator.show_cover(Prepared(LESSONS[key]))

    def tap(self, *wanted):
        for label in wanted:
            self.app.choose(label, settle=False)
            self._done()

    def page_down(self, times=1):
        for _ in range(times):
            self.app.press("PgDown")
            self._done()

    def deal(self, *pupils):
        for pupil in pupils:
            self.tap(
                next(each.label for each in self.app.prompt.options if each.number == pupil + 1)
            )
        self.tap(self.app.prompt.buttons[0 if pupils else 1].label)

    def mark_as_wrong(self, *pupils):
        self.tap("Who was wrong?")
        for pupil in pupils:
            self.app.tap(self.app.dialog.tiles[SEVENTH.pupils[pupil].id])
            self._done()

    def _done(self):
        self.actions += 1
        wait(self.app)


def stored(app):
    return app.services.library.sittings.find(sitting(app).id)


def at_the_first_offer(app):
    teacher = Teacher(app, "risk-and-luck")
    teacher.tap("7-a")
    teacher.page_down(4)
    teacher.tap("Answer", "Go on")
    return teacher


def test_a_briefcase_lesson_with_28_names_takes_at_most_60_actions(app):
    teacher = Teacher(app, "how-likely")
    app.press("F5")
    app.window.projector.audience.setUpdatesEnabled(False)
    teacher.tap("7-a")
    assert app.prompt.headline == "Who is here?" and app.page.has_a_console
    teacher.page_down()
    assert "10 briefcases hide 1 to 100,000" in app.scene.exhibit.sentences()[0]
    teacher.page_down()
    teacher.tap("Briefcase 7")
    first, second = (team[0] for team in sitting(app).teams[:2])
    later = [each for each in range(28) if each not in (first, second)]

    def vote():
        """The last choice gets the pupils who are left."""
        teacher.page_down()
        teacher.tap("Count the hands", "12", "9", "4")
        teacher.page_down(2)

    def answer():
        teacher.tap("Answer")
        teacher.page_down()

    assert app.prompt.headline == LESSONS["how-likely"].steps[0].question
    vote()
    answer()
    teacher.page_down()
    vote()
    answer()
    teacher.deal()
    teacher.page_down()
    answer()
    answer()
    teacher.deal(first, second)
    for dealing in (later[:2], later[2:3], ()):
        teacher.tap("Team 1")
        teacher.page_down()
        teacher.deal(*dealing)
    teacher.page_down(2)
    answer()
    assert isinstance(app.scene.exhibit, DebriefExhibit)
    assert not any(name in each.text for each in writings_in(app.scene) for name in NAMES)
    teacher.page_down()
    teacher.tap("Answer")
    teacher.mark_as_wrong(3, 8, 13, 21)
    teacher.page_down()
    assert app.prompt.headline == "What we have learnt"
    assert app.scene.exhibit.sentences()[0].endswith("our briefcase 1/10")
    result = stored(app)
    assert result.is_finished and len(result.votes) == 2 and len(result.predictions) == 3
    assert [sum(vote.hands) for vote in result.votes.values()] == [28, 28]
    assert len(result.marks.wrong) == 4
    assert teacher.actions <= 60


def test_those_who_have_dealt_stay_bright_and_predict_for_points_until_it_is_undone(app):
    teacher = at_the_first_offer(app)
    first, second = (team[0] for team in sitting(app).teams[:2])
    teacher.deal(first, second)
    tile = app.scene.tiles[first].state
    assert (tile.standing, tile.status) == (TileStatus.DEALS, figure(app.game.prize(first)))
    assert "Team 3" not in labels(app)
    teacher.tap("Team 2")
    assert app.prompt.detail == "Higher: Team 2. Lower: Team 1."
    teacher.page_down()
    before, now = (each.amount for each in app.game.offers)
    assert stored(app).scores == (now < before, now > before, 0, 0) and any(stored(app).scores)
    assert app.prompt.detail.startswith("A point for a right guess: Team ")
    app.press("Ctrl+Z")
    wait(app)
    assert not any(stored(app).scores) and "Team 2" not in labels(app)
    app.press("Ctrl+Z", "Ctrl+Z")
    wait(app)
    assert app.game.offer == before and not stored(app).predictions


def test_every_teams_prediction_leaves_the_games_own_buttons_their_row(app):
    teacher = at_the_first_offer(app)
    teacher.deal(*(team[0] for team in sitting(app).teams))
    *guesses, on = map(app.scene.area_of, app.prompt.buttons)
    assert len(guesses) == 5 and on.width() > 300 and app.scene.offers.state is None
    assert all(each.top() > on.bottom() and each.width() > 100 for each in guesses)


def test_page_down_alone_ends_a_game_in_which_all_have_dealt(app):
    teacher = at_the_first_offer(app)
    teacher.deal(*range(len(app.game.players)))
    match = app.session.match
    for _ in range(40):
        if not match.game.is_over:
            teacher.page_down()
    assert match.game.is_over


def test_a_prediction_can_be_taken_back_and_skipped(app):
    teacher = at_the_first_offer(app)
    teacher.deal(0)
    teacher.tap("All", "Nobody", "No guess")
    teacher.page_down()
    assert len(app.game.offers) == 2 and not stored(app).predictions


def test_ludo_outlasts_a_quit_and_ends_with_its_minutes_in_a_point_for_the_lead(
    launch, app, monkeypatch
):
    teacher = Teacher(app, "next-roll")
    teacher.tap("7-a")
    teacher.page_down(4)
    game = app.game
    assert [seat.name for seat in app.session.match.seats] == [f"Team {n}" for n in range(1, 5)]
    app.quit()
    teacher = Teacher(app := launch(), "next-roll")
    teacher.tap("Continue: 7-a", "Play")
    assert app.game == game
    now = games.monotonic
    monkeypatch.setattr(games, "monotonic", lambda: now() + 300)
    while not app.game.is_over:
        teacher.tap(labels(app)[0])
    assert stored(app).scores == tuple(app.game.places[each] == 1 for each in app.game.colours)
    teacher.page_down()
    assert app.prompt.headline == LESSONS["next-roll"].steps[0].question
    assert recent_games(app) == []


def test_a_teacher_passes_over_ludo_without_giving_a_point(app):
    teacher = Teacher(app, "two-dice")
    teacher.tap("Start without names")
    assert app.prompt.headline == "How to play Ludo"
    teacher.tap("Go on", "Finish the game", "Go on")
    assert flow.current(sitting(app)) == LESSONS["two-dice"].steps[0]
    assert not any(stored(app).scores)
    teacher.tap("Back")
    assert sitting(app).activity is ActivityKind.LUDO and "Back to the game" in labels(app)
    report.check(sitting(app))


def test_a_lesson_without_findings_ends_with_its_answers_page_by_page(app):
    steps = tuple(
        step.changed(finding=UNSET, variety=None) for step in LESSONS["next-roll"].steps[:4]
    )
    teacher = Teacher(app, "next-roll")
    app.navigator.open_lesson(Prepared(LESSONS["next-roll"].changed(steps=steps, activities=())))
    teacher.tap(*["Answer", "Go on"] * 4)
    assert app.scene.exhibit.sentences()[0] == f"{steps[0].question} 2/6"
    teacher.page_down()
    assert app.scene.exhibit.sentences() == [f"{steps[3].question} 4/6"]
    assert app.prompt.default.label == "Classroom"
