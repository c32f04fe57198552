import pytest

from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.settings import Preferences, Settings
from igroteka.models import catalogue
from igroteka.models.match import Lineup, Seat
from matches import SAMPLES, TWO_AT_LUDO
from mutations import mutated


@pytest.fixture
def load(tmp_path, writer, problems):
    people = Library(tmp_path, writer, problems).people

    def load(
        data=None,
    ):
        writer.wait()
        if data is not None:
            (tmp_path / "settings.json").write_bytes(data)
        return Preferences(tmp_path, people, writer, problems)

    return load


def with_fields(fields):
    return b'{"format": "igroteka-settings", "version": 2, %s}' % fields


def test_the_last_set_up_and_names_are_remembered_for_each_game(load):
    lineup = Lineup(TWO_AT_LUDO, (Seat("<b>Ана</b>"), Seat(bot="expert")))
    load().remember_lineup(lineup)
    assert load().value.lineup("ludo") == lineup
    assert load().value.lineup("deal") == catalogue.first_lineup("deal")


def test_recent_files_are_few_newest_first_and_listed_once(load):
    preferences = load()
    for name in "abcdefgc":
        preferences.remember_file(name)
    assert load().value.recent_files == tuple("cgfedb")


def test_any_name_that_json_can_hold_is_remembered(load):
    preferences = load()
    preferences.remember_file("10\N{NARROW NO-BREAK SPACE}AM")
    preferences.remember_file("not text \udcff")
    assert load().value.recent_files == ("10\N{NARROW NO-BREAK SPACE}AM",)


def test_missing_fields_take_their_defaults_and_unknown_ones_do_no_harm(load):
    assert load(with_fields(b'"volume": 5, "novelty": 1')).value == Settings(volume=5)


@pytest.mark.parametrize(
    "fields",
    [
        b'"volume": 101',
        b'"theme": "pink"',
        b'"recent_files": ["a\\u0000"]',
        b'"lineups": {"ludo": {"setup": {}, "seats": []}}',
        b'"geometry": {"x": 9999999999, "y": 0, "width": 1, "height": 1}',
    ],
)
def test_settings_that_cannot_be_used_are_set_aside(load, problems, fields):
    assert load(with_fields(fields)).value == Settings()
    assert problems.take()[0].path.read_bytes() == with_fields(fields)


def test_mutated_settings_always_give_a_game_to_start(load):
    for data in mutated((SAMPLES / "settings-1.json").read_bytes(), 500):
        settings = load(data).value
        assert not any(settings.lineup(kind).setup.start().is_over for kind in catalogue.GAMES)
