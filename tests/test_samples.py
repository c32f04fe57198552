"""Files of every version open for ever. A sample is never rewritten: a new version adds one."""

import json
import re
import shutil
from decimal import Decimal
from fractions import Fraction
from typing import get_args

import msgspec
import pytest

from igroteka.controllers.common.services import Services
from igroteka.desktop.storage.settings import WindowGeometry
from igroteka.models import ludo, saves
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.devices.biased_coin import BiasedCoin
from igroteka.models.lab.inquiry import Aspect, Bet, Prizes, Relation
from igroteka.models.lessons import lesson_file
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.settings import OwnQuestion, Setting
from igroteka.models.ludo.actions import Roll
from igroteka.models.match import Seat
from matches import OWN_BOARD, SAMPLES
from sat_lessons import PUPILS

LUDO_SEATS = (Seat("Ана"), Seat(bot="expert"), Seat("Ben", "casual"))


@pytest.fixture
def opening(qapp, tmp_path):
    """Starts the app's services on a folder with those samples, each under its real name."""
    started = []

    def start(*samples):
        for sample in samples:
            name = re.sub(r"-\d", "", sample).replace("statistics.sqlite3", "results.sqlite3")
            shutil.copy(SAMPLES / sample, tmp_path / name)
        started.append(Services(tmp_path, tmp_path))
        return started[-1]

    yield start
    for services in started:
        services.close()
        assert services.problems.take() == []


def opened(name):
    return saves.decode((SAMPLES / name).read_bytes())


def test_a_ludo_game_of_version_1_opens_whole():
    match = opened("ludo-1.igroteka")
    game = match.game
    assert (match.seats, match.assisted, match.setup.real_die) == (LUDO_SEATS, True, True)
    assert (match.setup.first, game.rules) == ("green", ludo.PRESETS["quick"])
    assert (game.current.colour, game.face) == ("red", 3)
    assert [max(player.pieces) for player in game.players] == [-1, 13, 23]
    assert (len(match.history.done), len(match.history.undone)) == (37, 3)


def test_a_ludo_game_of_version_2_opens_whole():
    match = opened("ludo-2.igroteka")
    game, history = match.game, match.history
    further = dict.fromkeys(("blockades", "safe_stars", "three_sixes", "bonus_roll"), True)
    assert (match.seats, game.rules) == (LUDO_SEATS, ludo.Rules(track=52, **further))
    assert [player.pieces for player in game.players] == [
        (-1, -1, -1, -1),
        (21, 5, 5, 0),
        (30, 0, -1, -1),
    ]
    assert [(each.colour, each.square) for each in game.blockades] == [("yellow", 18)]
    assert any(history.at(position).is_third_six for position in range(history.position))
    assert (len(history.done), len(history.undone)) == (88, 2)


def test_the_seed_of_version_1_still_gives_the_same_rolls():
    match = opened("ludo-1.igroteka")
    history = match.history
    rolls = [Roll.fair(history.at(position), match.chance) for position in range(0, 37, 2)]
    assert rolls == history.done[::2]


def test_a_briefcase_game_of_version_1_opens_whole():
    match = opened("deal-1.igroteka")
    game = match.game
    assert [seat.name for seat in match.seats] == ["Лавови", "<b>Owls</b>"]
    assert (game.board, game.banker, game.swapped, game.is_over) == (OWN_BOARD, None, True, True)
    assert [str(offer.amount) for offer in game.offers] == [
        "424.51",
        "3754.42",
        "7925.19",
        "1035.61",
    ]
    assert (game.prize(0), game.prize(1)) == (10, Decimal("7925.19"))


def test_a_briefcase_game_of_version_2_opens_whole():
    match = opened("deal-2.igroteka")
    game = match.game
    assert (match.setup.at_once, len(match.seats), match.seats[1].name) == (True, 12, "Shpëtim")
    assert [player.answered for player in game.players if not player.is_in] == [1, 2, 1]
    assert [team for team in range(12) if game.prize(team)] == [1, 4, 11]
    assert match.history.undone[0].dealing == (0, 2)


def test_a_game_of_version_3_opens_with_the_names_of_the_library_of_version_1(opening):
    library = opening("library-1.sqlite3").library
    match = opened("deal-3.igroteka")
    (seat,) = library.people.named_seats(match.seats)
    assert (seat.name, seat.face) == ("Баба", "bun")
    assert (match.history.position, match.game.board.name) == (2, "short")
    counts = {table: len(shelf.all()) for table, shelf in library.shelves().items()}
    assert counts == dict.fromkeys(counts, 1) | {"people": 4}
    assert library.sittings.find("a").names == library.classes.all()[0].names == PUPILS


@pytest.mark.parametrize("version", [1, 2])
def test_settings_of_each_version_open_whole(opening, version):
    services = opening(f"settings-{version}.json", *["library-1.sqlite3"] * (version - 1))
    sample = json.loads((SAMPLES / f"settings-{version}.json").read_bytes())
    kept = json.loads(msgspec.json.encode(services.settings))
    assert {key for key in sample if kept[key] != sample[key]} <= {"version", "lineups"}
    ludo_seats, at_deal = (services.preferences.lineup(kind) for kind in ("ludo", "deal"))
    if version == 1:
        assert services.settings.geometry == WindowGeometry(20, 30, 900, 600, maximised=True)
        assert tuple(Seat(seat.name, seat.bot) for seat in ludo_seats.seats) == LUDO_SEATS
        assert at_deal.setup.board == OWN_BOARD
    else:
        assert at_deal.seats[0].name == "Баба"


@pytest.mark.parametrize("sample", ["statistics-1.json", "statistics-2.sqlite3"])
def test_statistics_of_each_version_open_whole(opening, sample):
    known = opening(sample).library.results.read()
    prizes = sorted(
        (player.name, totals.won, *(each.prize for each in totals.best_prizes.values()))
        for player, totals in known.careers("deal").items()
    )
    assert prizes == [("<b>Owls</b>", 1, Decimal("7925.19")), ("Лавови", 0, 10)]
    (record,) = (each for each in known.records.values() if each.game == "ludo")
    (outcome,) = record.outcomes
    assert (known.name_of(outcome), outcome.against, record.assisted) == ("Ана", "expert", True)


def test_classes_and_their_results_of_version_1_open_whole(opening):
    services = opening("classes-1.json", "sittings-1.sqlite3")
    (kept,) = services.library.classes.all()
    assert (kept.name, kept.teams, services.library.class_of("a")) == ("VII-б", 2, kept.id)
    assert [each.name for each in kept.present((2026, 3, 9))] == ["Ѓорѓи Ќосев", "Çlirim Gërvalla"]
    assert [(each.id, each.is_finished) for each in services.library.sittings.all()] == [
        ("b", False),
        ("a", True),
    ]
    sitting = services.library.sittings.find("a")
    assert (sitting.pupils, sitting.scores, sitting.votes[0].hands) == (kept.pupils, (2, 1), (1, 2))
    assert [str(sitting.match().game.prize(team)) for team in range(3)] == [
        "10000",
        "10000",
        "1800",
    ]


def test_boards_of_version_1_open_whole(opening):
    assert opening("boards-1.json").library.boards.all() == [OWN_BOARD]


def test_trials_of_version_1_open_whole(opening):
    trials = opening("trials-1.json").library.trials.all()[::-1]
    sample = json.loads((SAMPLES / "trials-1.json").read_bytes())
    assert json.loads(msgspec.json.encode(trials)) == sample["trials"]
    events = [event for trial in trials for event in (trial.event, trial.second) if event]
    assert {each.__struct_config__.tag for trial in trials for each in trial.apparatus} == {
        "die",
        "coin",
        "spinner",
        "bag",
        "briefcases",
    }
    assert {event.measure.aspect for event in events} == set(Aspect)
    assert {event.relation for event in events} == set(Relation) - {Relation.AMONG}
    assert (trials[0].name, trials[0].payoff) == (
        "Две <b>коцки</b>",
        Bet(Decimal("12.50"), Decimal(-10)),
    )
    assert trials[3].payoff == Prizes(Decimal(5), (("0", Decimal(-1)), ("2", Decimal(20))))
    assert [analyse(trial).chance.value for trial in trials] == [
        Fraction(each) for each in ("2/9", "7/12", "1/8", "7/10", "1/10")
    ]


def test_a_shared_lesson_and_the_kept_lessons_of_version_1_open_whole(opening):
    data = (SAMPLES / "lesson-1.igrolesson").read_bytes()
    lesson = lesson_file.decode(data)
    assert json.loads(lesson_file.encode(lesson))["lesson"] == json.loads(data)["lesson"]
    assert (lesson.title, lesson.board, lesson.banker) == ("Час за VII-б", OWN_BOARD, "teacher")
    assert {type(step.setting) for step in lesson.steps} == set(get_args(Setting)) - {OwnQuestion}
    assert opening("lessons-1.json").library.lessons.all() == [Prepared(lesson, "7b")]


def test_a_shared_lesson_of_version_2_opens_whole():
    data = (SAMPLES / "lesson-2.igrolesson").read_bytes()
    lesson = lesson_file.decode(data)
    assert json.loads(lesson_file.encode(lesson)) == json.loads(data)
    inquiry = lesson.steps[0].setting.inquiry
    assert inquiry.apparatus == (BiasedCoin((3, 1), times=2),)
    assert analyse(inquiry).chance.value == Fraction(9, 16)


def test_a_quiz_of_version_2_opens_whole_with_its_picture():
    data = (SAMPLES / "quiz-2.igrolesson").read_bytes()
    lesson, pictures = lesson_file.contents(data)
    assert json.loads(lesson_file.encode(lesson, pictures.get)) == json.loads(data)
    assert [(step.own.ask, step.own.right_answers) for step in lesson.steps] == [
        ("choice", ("Вардар", "Drini")),
        ("true_or_false", ("Неточно",)),
        ("number", ("3/4",)),
        ("open", ("Red and blue",)),
    ]
    assert lesson.is_quiz and list(pictures) == [lesson.steps[3].own.picture]
