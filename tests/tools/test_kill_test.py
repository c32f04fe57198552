import pytest

from igroteka.desktop.storage.user_data import UserData
from igroteka.models import documents, saves
from kill_robot import DELETED, DELETING, KEPT, LESSON, Fate, Robot, Sighting, Step, doomed_class
from kill_test import (
    Failure,
    check_finished,
    judge,
    judge_deletions,
    judge_lesson,
    read_everything,
    read_lessons,
)
from matches import TWO_AT_LUDO, played
from tour import FULL_CLASS, sat_by


def shown(position):
    return [Sighting.of(played(TWO_AT_LUDO, position), position)]


def saved(position, seed=1):
    return {"test": played(TWO_AT_LUDO, position, seed=seed)}


def test_an_autosave_may_differ_by_the_action_in_flight():
    assert judge(shown(9), None, saved(9)) == "saved exactly as shown"
    assert judge(shown(9), None, saved(10)) == "saved with the action in flight"


@pytest.mark.parametrize("games", [{}, saved(8), saved(11), saved(9, seed=2)])
def test_a_missing_late_early_or_different_autosave_fails(games):
    with pytest.raises(Failure):
        judge(shown(9), None, games)


def test_continuing_from_another_position_fails():
    with pytest.raises(Failure, match="Continue"):
        judge(shown(9), played(TWO_AT_LUDO, 8), saved(9))


def test_a_cut_off_autosave_and_an_uncounted_game_fail(tmp_path):
    path, data = tmp_path / "games" / "ludo-1.igroteka", saves.encode(played(TWO_AT_LUDO))
    path.parent.mkdir()
    path.write_bytes(data[:-9])
    with pytest.raises(documents.UnreadableFile):
        read_everything(tmp_path)
    path.write_bytes(data)
    with pytest.raises(Failure, match="statistics"):
        read_everything(tmp_path)


def kept_at(step):
    return {"full": sat_by(FULL_CLASS).changed(step=step)}


def test_the_robot_continues_the_lesson_that_a_kill_has_cut_off(app, capsys, monkeypatch):
    monkeypatch.setattr(Robot, "_teach", lambda self: None)
    app.services.library.classes.keep(FULL_CLASS)
    app.services.library.sittings.save(kept_at(2)["full"])
    Robot(app.window, LESSON)
    assert capsys.readouterr().out.splitlines()[:1] == ["full 2"]


def test_a_lesson_may_differ_by_the_step_in_flight():
    assert judge_lesson([Step("full", 2)], None, kept_at(2)) == "lesson saved at the step shown"
    assert "in flight" in judge_lesson([Step("full", 2)], None, kept_at(3))


@pytest.mark.parametrize("step", [None, 1, 4])
def test_a_lesson_that_is_lost_behind_or_far_ahead_fails(step):
    with pytest.raises(Failure):
        judge_lesson([Step("full", 2)], None, kept_at(step) if step else {})


def test_continuing_a_lesson_at_another_step_fails():
    with pytest.raises(Failure, match="Continue"):
        judge_lesson([Step("full", 2)], kept_at(1)["full"], kept_at(2))


def store(folder, *, kept=(), sat=()):
    data = UserData(folder, folder)
    for each in kept:
        data.library.classes.keep(each)
    for each in sat:
        data.library.sittings.save(sat_by(each))
    data.close()


def test_results_whose_class_is_gone_fail(qapp, tmp_path):
    store(tmp_path, sat=[FULL_CLASS])
    with pytest.raises(Failure, match="class"):
        read_lessons(tmp_path)


@pytest.mark.parametrize("after", [{}, {"full": sat_by(FULL_CLASS).changed(actions=())}])
def test_a_finished_result_that_is_lost_or_changed_fails(after):
    check_finished(kept_at(1), kept_at(2))
    with pytest.raises(Failure):
        check_finished({"full": sat_by(FULL_CLASS)}, after)


def test_a_class_that_outlives_its_deletion_fails(qapp, tmp_path):
    store(tmp_path, kept=[doomed_class("a")], sat=[doomed_class("a")])
    assert judge_deletions([Fate("a", DELETING)], tmp_path).endswith("whole")
    with pytest.raises(Failure, match="neither"):
        judge_deletions([Fate("a", DELETED)], tmp_path)


def test_a_lost_class_and_a_name_that_is_left_behind_fail(qapp, tmp_path):
    store(tmp_path, sat=[doomed_class("a")])
    assert judge_deletions([Fate("a", DELETING)], tmp_path).endswith("gone")
    with pytest.raises(Failure, match="lost"):
        judge_deletions([Fate("a", KEPT)], tmp_path)
    (tmp_path / "stray").write_bytes(doomed_class("a").names[3].encode())
    with pytest.raises(Failure, match="holds names"):
        judge_deletions([Fate("a", DELETING)], tmp_path)
