import pytest

from igroteka.models import saves
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.roll_off import highest, roll_off
from igroteka.views.ludo.roll_off import how_to_skip
from igroteka.views.theme import Theme
from legibility import contrast, read


@pytest.fixture
def rounds(app):
    app.click(app.navigator.home.cards["ludo"].ui.play)
    app.navigator.game("ludo").session.pacer.time_scale = 1000
    app.services.preferences.set(roll_off=True)
    app.click(app.dialog.start_button)
    return roll_off(FOUR_COLOURS, app.session.match.chance)


def test_both_screens_show_each_round_and_the_winner_begins(app, rounds):
    app.press("F5")
    for faces in rounds:
        app.session.pacer.skip_beat()
        for scene in app.page.scene_sync.scenes:
            dice = dict(zip(FOUR_COLOURS, scene.roll_off.dice[:4], strict=True))
            assert {colour: dice[colour].state.face for colour in faces} == faces
        headline = app.prompt.headline
        assert app.session.position == 0
        app.session.pacer.skip_beat()
    assert headline.endswith(" to start!") and any(headline in said for said in app.said)
    assert [app.game.current.colour] == highest(rounds[-1])
    assert app.scene.roll_off.state is None
    data = saves.encode(app.session.match)
    assert [saves.decode(data).setup.first] == highest(rounds[-1])


@pytest.mark.parametrize("by_key", [True, False])
def test_one_press_or_click_skips_all_of_it(app, rounds, by_key):
    assert app.scene.roll_off.state
    if by_key:
        app.press("PgDown")
    else:
        app.click_at(app.scene.sceneRect())
    assert app.scene.roll_off.state is None
    assert [app.session.match.setup.first] == highest(rounds[-1])


def test_its_words_stand_out_in_every_look(app, rounds):
    for theme in Theme:
        app.scene.set_theme(theme)
        picture, writings = read(app.scene)
        (note,) = (
            each for each in writings if each.text == how_to_skip() and each.area.top() > 600
        )
        assert contrast(note.ink, picture.pixelColor(note.area.center().toPoint())) >= 7
