import os
import time
from pathlib import Path

import pytest

from disks import room_for
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.saved_games import RECENT_FILE, SavedGames
from igroteka.models import saves
from igroteka.models.documents import Cause
from matches import REFUSED, SAMPLES, SHORT_DEAL, TWO_AT_LUDO, played

DAY = 24 * 3600


@pytest.fixture
def start(tmp_path, writer, problems):
    """Each call stands for another start of the app."""

    def start():
        writer.wait()
        return SavedGames(
            tmp_path / "Игри [1]", Library(tmp_path, writer, problems).people, writer, problems
        )

    return start


@pytest.fixture
def games(start):
    return start()


@pytest.fixture
def keep(games, writer):
    def keep(setup, game_id, days_ago=0):
        match = played(setup, 2, game_id=game_id)
        path = games.claim(match)
        games.write(path, match)
        games.release(path)
        writer.wait()
        os.utime(path, (time.time() - days_ago * DAY,) * 2)
        return path

    return keep


def ids(games):
    return [entry.match.id for entry in games.newest_first()]


def test_games_are_listed_in_the_order_of_play_whatever_their_dates(start, keep):
    assert ids(start()) == []
    keep(TWO_AT_LUDO, "old", days_ago=-1)
    keep(SHORT_DEAL, "middle")
    keep(TWO_AT_LUDO, "new", days_ago=3000)
    games = start()
    assert ids(games) == ["new", "middle", "old"]
    assert [games.latest(kind).match.id for kind in ("ludo", "deal")] == ["new", "middle"]


def test_the_first_releases_autosaves_go_by_date_and_one_of_tomorrow_comes_last(start, keep):
    for game_id, days_ago in (("new", 1), ("tomorrow", -1), ("old", 2)):
        path = keep(TWO_AT_LUDO, game_id, days_ago)
    (path.parent.parent / RECENT_FILE).unlink()
    games = start()
    assert (games.latest("ludo").match.id, ids(games)) == ("new", ["new", "old", "tomorrow"])


def test_the_latest_game_is_found_without_a_look_at_the_folder(start, keep, monkeypatch):
    keep(TWO_AT_LUDO, "a")
    glob = Path.glob
    monkeypatch.setattr(
        Path,
        "glob",
        lambda folder, pattern: (
            pytest.fail("the folder was searched")
            if folder.name == "games"
            else glob(folder, pattern)
        ),
    )
    games = start()
    assert (games.latest("ludo").match.id, games.latest("deal")) == ("a", None)


def test_many_games_of_one_kind_push_no_other_out_and_older_ones_are_still_listed(start, keep):
    keep(SHORT_DEAL, "deal")
    for number in range(20):
        keep(TWO_AT_LUDO, str(number), days_ago=20 - number)
    games = start()
    assert games.latest("deal").match.id == "deal"
    assert [each for each in ids(games) if each != "deal"] == [str(19 - n) for n in range(20)]


def test_the_order_of_version_1_opens_whole(games, start):
    games.folder.mkdir(parents=True)
    (games.folder.parent / RECENT_FILE).write_bytes((SAMPLES / "recent-1.json").read_bytes())
    for name in ("deal-a", "deal-b"):
        (games.folder / f"{name}.igroteka").write_bytes(
            saves.encode(played(SHORT_DEAL, game_id=name))
        )
    assert start().latest("deal").match.id == "deal-a"


def test_a_damaged_autosave_is_set_aside_once_and_the_one_before_it_is_found(games, keep, problems):
    keep(TWO_AT_LUDO, "sound")
    keep(TWO_AT_LUDO, "damaged").write_bytes(b"{")
    assert games.latest("ludo").match.id == "sound"
    assert ids(games) == ["sound"]
    assert [problem.path.read_bytes() for problem in problems.take()] == [b"{"]


def test_the_autosave_of_a_newer_version_stays_where_it_is(games, keep, problems):
    path = keep(TWO_AT_LUDO, "newer")
    path.write_bytes(REFUSED[Cause.NEWER])
    assert (ids(games), problems.take(), path.exists()) == ([], [], True)


def test_a_users_own_file_never_becomes_an_autosave(games, tmp_path):
    assert games.claim(played(TWO_AT_LUDO), tmp_path / "ludo-1.igroteka").parent == games.folder


def test_an_autosave_is_reused_only_if_it_holds_the_same_game(games, keep, tmp_path):
    path, own = keep(TWO_AT_LUDO, "a"), tmp_path / "own.igroteka"
    same, other = (played(TWO_AT_LUDO, 2, game_id=name) for name in "ab")
    assert games.claim(other, own) != path
    assert games.claim(same, own) == path


def test_a_full_disk_leaves_the_last_autosave_and_the_game_in_memory(games, writer):
    early, late = played(TWO_AT_LUDO, 2), played(TWO_AT_LUDO)
    path = games.claim(early)
    games.write(path, early)
    writer.wait()
    with room_for(100):
        games.write(path, late)
        games.release(path)
        writer.flush()
    assert (path.read_bytes(), games.latest("ludo").match) == (saves.encode(early), late)
    writer.flush()
    assert (path.read_bytes(), games.in_memory(path)) == (saves.encode(late), None)
