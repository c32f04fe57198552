import csv
import datetime
import io
import itertools

import pytest
from PySide6.QtCore import QLocale
from python_calamine import CalamineWorkbook

from driver import match_of, scene_texts
from igroteka.desktop import language
from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal.actions import Accept, Choose, Open, Propose, Refuse
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.match import Seat
from igroteka.views.classroom.exhibits.advice import AdviceExhibit
from igroteka.views.deal.revealed_figure import WorkingNote
from legibility import writings_in
from tour import PUPILS, class_match

SHORT = deal.BOARDS["short"]
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


@pytest.fixture
def panel(app):
    app.open(match_of(Setup(SHORT, "standard", SHORT.amounts), *FIRST_ROUND))
    app.press("F5")
    return app.page.panels[1]


def audience_scene(app):
    return app.window.projector.audience.ui.view.scene()


def test_the_teacher_sees_the_figures_and_the_class_does_not(app, panel):
    assert panel.ui.figures.item(0).text() == "Mean: 166,600 : 7 = 23,800"
    assert not any("23,800" in text for text in scene_texts(audience_scene(app)))


def said(app):
    """What the exhibit says that fills the stage, which is the same on both screens."""
    exhibit = audience_scene(app).working.shown.state
    assert exhibit == app.scene.working.shown.state
    return list(exhibit.sentences()) if exhibit else None


def tabs(app):
    return {tab.name: tab.value for tab in audience_scene(app).note(WorkingNote).tabs}


def test_the_figures_are_revealed_one_by_one_with_their_working(app, panel):
    shown = []
    for _ in range(7):
        app.press("R")
        shown.append(said(app))
    assert [lines[-1] for lines in shown[::4]] == [
        "Mean: sum/count = 166,600/7 = 23,800",
        "Expected value: Σ x · p = 166,600/7 = 23,800",
    ]
    assert [lines[1] for lines in shown[1:4]] == [
        "Median: 5,000",
        "Mode: There is no mode",
        "Range: 100,000 \N{MINUS SIGN} 100 = 99,900",
    ]
    assert shown[5][-1] == "The offer’s share: 5,950/23,800 = 25%"
    assert shown[6][:2] == [
        "Favourable amounts: 10,000; 50,000; 100,000",
        "Chance: favourable/all = 3/7 ≈ 0.429 = 42.9%",
    ]
    values = ["23,800", "5,000", "none", "99,900", "23,800", "25%", "3/7"]
    assert list(tabs(app).values())[:7] == values
    assert not app.session.match.assisted


def test_a_tab_reveals_its_figure_alone_and_brings_an_earlier_one_back(app, panel):
    app.click_row(panel.ui.figures, 1)
    app.choose("Range")
    known = {name: value for name, value in tabs(app).items() if value.strip("?")}
    assert known == {"Median": "5,000", "Range": "99,900"}
    assert not any("23,800" in text for text in scene_texts(audience_scene(app)))
    app.choose("Median")
    assert "Median: 5,000" in said(app)


def test_the_clicker_can_reveal_a_figure_without_answering_the_offer(app, panel):
    app.press("PgUp", "PgUp", "PgUp", "PgDown")
    assert tabs(app)["Mean"] == "23,800"
    assert app.game.offer == 5950


@pytest.mark.parametrize("keys", [("X",), ("PgUp", "PgDown"), ()], ids=["key", "clicker", "tap"])
def test_a_figure_is_put_away_and_stays_revealed(app, panel, keys):
    app.press("R", *keys)
    if not keys:
        app.choose("Put away")
    assert (said(app), app.game.offer) == (None, 5950)
    assert all(item.isVisible() for item in audience_scene(app).items())
    app.press("R")
    assert (tabs(app)["Mean"], tabs(app)["Median"]) == ("23,800", "5,000")


def test_what_was_put_away_comes_back_before_any_advice(app, panel):
    app.press(*"RRRRRRRX", "R")
    assert said(app)[0].startswith("Favourable amounts")
    assert not app.session.match.assisted


def test_no_click_and_no_number_reaches_a_briefcase_under_a_figure(app, panel):
    app.choose("No deal")
    place, before = app.scene.area_of(app.option("Briefcase 4")), app.game
    app.press("R")
    app.click_at(place)
    app.press("4", "Return")
    assert app.game == before
    app.press("X", "4", "Return")
    assert app.game.briefcase(4).is_open


@pytest.mark.parametrize("until", [lambda game: game.offer, lambda game: game.round == 2])
def test_over_a_whole_class_a_figure_is_large_and_clear_of_every_button(app, until):
    app.open(class_match(until, PUPILS[:40]))
    app.press("F5", "R")
    scene = audience_scene(app)
    areas = [scene.working.shown.area, *map(scene.area_of, app.prompt.options)]
    assert areas[0].height() >= 400
    assert all(map(scene.sceneRect().contains, areas))
    assert not any(one.intersects(other) for one, other in itertools.combinations(areas, 2))
    app.click_at(app.scene.tiles[0].area)
    assert not app.session.marked


def test_what_was_revealed_is_hidden_again_for_the_next_round(app, panel):
    app.click_row(panel.ui.figures, 1)
    assert "Median: 5,000" in said(app)
    app.choose("No deal")
    assert said(app) is None
    app.press("R")
    assert tabs(app)["Median"] == "?"


def advice_on_the_stage(app):
    app.until(lambda: isinstance(audience_scene(app).working.shown.state, AdviceExhibit))
    return dict(audience_scene(app).working.shown.state.advice)


def test_advice_names_and_follows_the_attitude_and_counts_as_a_hint(app, panel):
    app.pick(panel.ui.attitude, "neutral")
    app.click_row(panel.ui.figures, 7)
    assert advice_on_the_stage(app) == {Attitude.NEUTRAL: deal.advise(app.game, 1)}
    assert tabs(app)["Advice: neutral"] == "No deal"
    assert {"Neutral", "23,800"} <= {each.text for each in writings_in(audience_scene(app))}
    assert app.session.match.assisted
    app.pick(panel.ui.attitude, "bold")
    assert advice_on_the_stage(app) == {Attitude.BOLD: deal.advise(app.game, 2)}


def test_all_three_attitudes_stand_side_by_side(app, panel):
    app.press("R")
    app.choose("All three")
    expected = {each: deal.advise(app.game, each.exponent) for each in Attitude}
    assert advice_on_the_stage(app) == expected
    assert app.session.match.assisted


def test_advice_names_the_banker_that_it_assumes_for_a_teacher(app):
    setup = Setup(SHORT, TEACHER, SHORT.amounts)
    app.open(match_of(setup, *FIRST_ROUND, Propose(SHORT.amounts[6])))
    app.press("F5", "H")
    app.until(lambda: app.scene.hint.state)
    assert "assumes that the standard banker" in app.scene.hint.state


def test_with_over_twenty_closed_advice_is_promised_for_the_next_offer(app):
    amounts = deal.BOARDS["denar"].amounts
    board = deal.Board("slow", amounts, (2, 22))
    app.open(match_of(Setup(board, "standard", amounts), Choose(9), Open(1), Open(2)))
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    assert app.scene.hint.state == "It is too early to tell. Ask again in round 2."
    app.press("F5", "H")
    app.until(lambda: "from round 2 on" in (app.scene.hint.state or ""))
    assert not app.session.match.assisted


def test_the_chart_holds_the_standing_mean_only_once_it_is_revealed(app, panel):
    audience = app.window.projector.audience
    app.press("C")
    assert audience.ui.chart.isVisible()
    assert [series.values for series in audience.ui.chart.chart.series] == [(), ()]
    app.press("R")
    assert audience.ui.view.isVisible()
    app.press("C")
    assert [series.values for series in audience.ui.chart.chart.series] == [(23800,), (5950,)]
    app.press("PgDown")
    assert audience.ui.view.isVisible()
    assert app.game.offer == 5950


def export(app, name, *actions):
    setup, seats = Setup(SHORT, "standard", SHORT.amounts, 2), (Seat("=1+1"), Seat("Орли"))
    app.open(match_of(setup, *FIRST_ROUND, Accept(0), Refuse(1), *actions, seats=seats))
    app.page.show_teachers_panel()
    app.click(app.page.panels[1].ui.export_table)
    app.choose_file(app.folder / name)


@pytest.mark.parametrize(("code", "answer"), [("en", "Deal"), ("mk", "Важи")])
@pytest.mark.parametrize(
    ("region", "delimiter", "mark"), [("en_US", ",", "."), ("mk_MK", ";", ",")]
)
def test_a_csv_follows_the_systems_region_and_not_the_language(
    app, monkeypatch, code, answer, region, delimiter, mark
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    language.switch(code)
    export(app, "rounds.csv")
    text = (app.folder / "rounds.csv").read_bytes().decode()
    heading, row, *_ = csv.reader(text.splitlines(), delimiter=delimiter)
    assert text.startswith("\ufeff")
    assert heading[6:] == ["'=1+1", "Орли"]
    assert row[2:7] == [f"23800{mark}00", f"5000{mark}00", "5950", f"0{mark}4286", answer]


def workbook(path):
    return (
        CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes()))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )


def test_a_workbook_comes_first_with_real_numbers_and_the_whole_game(app):
    rounds = ((4, 5), (6,), (7,), (8,))
    rest = [action for each in rounds for action in (*map(Open, each), Refuse(1))]
    days = {datetime.date.today()}
    export(app, "Час 26.12.2026", *rest, Open(9))
    rows = workbook(app.folder / "Час 26.12.2026.xlsx")
    assert rows[0][3:] == ["Median", "Offer", "Chance to beat the offer", "=1+1", "Орли"]
    assert rows[1][2:] == [23800, 5000, 5950, pytest.approx(3 / 7), "Deal", "No deal"]
    named = {row[0]: [cell for cell in row[1:] if cell != ""] for row in rows[6:] if row[0]}
    assert named.pop("Date")[0] in days | {datetime.date.today()}
    assert named == {
        "Prize": [5950, 100000],
        "Place": [2, 1],
        "The last briefcase": [50000],
        "Our briefcase": [100000],
        "Currency": ["MKD"],
    }


def test_an_export_in_mid_game_gives_nothing_away(app):
    export(app, "rounds")
    cells = {cell for row in workbook(app.folder / "rounds.xlsx") for cell in row}
    assert 5950 in cells and not cells & {100000, 50000}


def test_a_family_is_not_told_of_the_clickers_keys(app):
    app.open(match_of(Setup(SHORT, "standard", SHORT.amounts), *FIRST_ROUND[:-1]))
    app.press("Return")
    assert app.prompt.detail == "Choose first: click, or use the arrow keys"


def test_a_clicker_shows_figure_after_figure_as_soon_as_an_offer_comes(app):
    app.open(match_of(Setup(SHORT, "standard", SHORT.amounts), *FIRST_ROUND[:-1]))
    app.press("F5")
    app.choose("Briefcase 3")
    app.press("PgUp", "PgUp", "PgUp", "PgDown", "PgDown")
    assert [name for name, value in tabs(app).items() if value.strip("?")] == ["Mean", "Median"]
    app.press(*["PgDown"] * 5)
    assert tabs(app)["Beats the offer"] == "3/7"
    app.press(*["PgDown"] * 3)
    assert (said(app), app.game.offer) == (None, 5950)
    assert app.prompt.detail == "Choose first: tap, or press Page Up or the left arrow"
    app.until(lambda: app.prompt.detail.startswith("The banker offers"))
    assert not app.session.match.assisted
    app.press("R")
    app.choose("Advice")
    app.until(lambda: app.session.match.assisted)


@pytest.mark.parametrize("by_clicker", [True, False])
def test_the_debrief_is_one_press_away_when_the_game_is_over(app, by_clicker):
    ending = (*FIRST_ROUND, Accept(0), Open(10))
    app.open(match_of(Setup(SHORT, "standard", SHORT.amounts), *ending, seats=(Seat("Ана"),)))
    assert "Look back" not in [option.label for option in app.prompt.options]
    app.press("F5")
    shown = []
    for _ in range(3):
        app.press("PgDown") if by_clicker else app.choose("Look back")
        shown.append(said(app))
    assert shown[0] == ["Round 1: offer 5,950, mean 23,800", "Round 1: Ана"]
    assert shown[1][1] == (
        "Round 1: 1 player; Luck: +7,133.90; Decision: \N{MINUS SIGN}17,850; Prize: 5,950"
    )
    assert shown[2] is None and app.game.is_over


def test_a_click_on_a_figure_that_the_game_has_left_behind_does_nothing(app, panel):
    rows = panel.ui.figures
    last = rows.item(rows.count() - 1).clone()
    app.choose("No deal")
    rows.itemClicked.emit(last)
    assert not list(panel.notes())
