import shutil

import pytest

from disks import held, room_for
from igroteka.desktop.storage import background_writer
from igroteka.models.lessons import report
from igroteka.models.lessons.school_class import ClassGame
from igroteka.models.match import Seat
from igroteka.models.person import Person
from matches import SHORT_DEAL, played
from sample_people import class_of
from sat_lessons import CLASS, PUPILS, finished

OTHER = class_of("c2", "IX-а", ["Лука Петров"])
NAMES = (*PUPILS, CLASS.name, "Тимот на Ѓорѓи")


@pytest.fixture
def taught(computer):
    """Three runs of the app, so that there are three backups."""
    for run in "abc":
        data = computer.start()
        for each in (CLASS, OTHER):
            data.library.classes.keep(each)
        data.library.sittings.save(finished(run))
        data.library.classes.keep_game("game", ClassGame(CLASS.id, (CLASS.pupils,)))
        seats = data.library.people.enrol([Seat(NAMES[-1])], "game")
        match = played(SHORT_DEAL, 2, seats=seats, game_id="game")
        data.saved_games.write(data.saved_games.claim(match), match)
        data.library.drafts.keep("class", "\n".join(PUPILS), CLASS.id)
    computer.start()
    return computer


def prizes(library):
    return [each[1:] for each in report.pupils(library.sittings.find("a"))]


def test_no_file_holds_the_names_of_a_deleted_class_and_its_results_stay(taught):
    folder, before = taught.file.parent, prizes(taught.library)
    taught.data.writer.wait()
    (folder / ".igroteka-2.tmp").mkdir()
    for stray in ("library.sqlite3.damaged-1", "backups/.igroteka-1.tmp", ".igroteka-2.tmp/sheet"):
        shutil.copy(taught.file, folder / stray)
    (folder / "games" / "deal-1.igroteka.damaged-1").write_text(f'{{"name": "{PUPILS[0]}"', "utf-8")
    (folder / "boards.json.damaged-1").write_text("{", "utf-8")
    assert len(taught.files_with(*NAMES)) == 8
    taught.library.delete_class(CLASS.id)
    assert taught.files_with(*NAMES) == []
    assert (
        len(taught.files_with("Лука Петров")) == 4 and (folder / "boards.json.damaged-1").exists()
    )
    library = taught.start().library
    assert (library.classes.all(), prizes(library)) == ([OTHER], before)
    assert (library.sittings.find("a").names, library.sittings.all()[0].class_id) == (("",) * 3, "")
    assert library.class_of("game") is not None


def test_a_pupil_who_is_removed_goes_under_every_name_they_have_had(taught):
    renamed = CLASS.changed(pupils=(Person("c1-0", "Ѓоко"), *CLASS.pupils[1:]))
    taught.library.classes.keep(renamed)
    taught.library.remove_pupils(CLASS.changed(pupils=CLASS.pupils[1:]), renamed.pupils[:1])
    assert taught.files_with("Ѓоко", PUPILS[0]) == []
    library = taught.start().library
    assert library.classes.find(CLASS.id).names == PUPILS[1:]
    assert library.sittings.find("a").names == ("", *PUPILS[1:])


def test_a_former_pupil_goes_with_the_last_result_that_has_them(taught):
    library = taught.library
    pupils = (library.people.keep(Person("", "Тамара", CLASS.id)), *CLASS.pupils[1:])
    for name in "de":
        library.sittings.save(finished(name, pupils=pupils))
    library.delete_sitting("d")
    assert library.sittings.find("e").names[0] == "Тамара"
    library.delete_sitting("e")
    assert taught.files_with("Тамара") == []
    assert [each.id for each in taught.start().library.sittings.all()] == ["c", "b", "a"]


@pytest.mark.parametrize("trouble", ["full", "library.sqlite3", "library-00000002.sqlite3"])
def test_a_deletion_that_cannot_finish_deletes_nothing(taught, monkeypatch, trouble):
    monkeypatch.setattr(background_writer, "HELD_FILE_S", 0)
    before = taught.contents()
    with room_for(20_000) if trouble == "full" else held(trouble), pytest.raises(OSError):
        taught.library.delete_class(CLASS.id)
    assert taught.contents() == before and not list(taught.folder.rglob("*.tmp"))
    taught.start()
    assert taught.contents() == before


def test_a_damaged_backup_goes_whole(taught):
    backup = taught.library.backups.all()[0]
    backup.write_bytes(backup.read_bytes().replace(b"risk-and-luck", b"risk-and-lack"))
    taught.library.delete_class(CLASS.id)
    assert taught.files_with(*NAMES) == [] and not backup.exists()


def test_a_start_deletes_what_a_killed_export_has_left(computer):
    (left := computer.file.with_name(".igroteka-1.tmp")).mkdir(parents=True)
    (left / "sheet").write_text(PUPILS[0], "utf-8")
    computer.start()
    assert computer.files_with(PUPILS[0]) == [] and not left.exists()
