"""This module carries out `igroteka backup` and `igroteka restore`, which need no window."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from igroteka.commands.terminal import without_control_characters
from igroteka.desktop.single_instance import SingleInstance
from igroteka.desktop.storage import backup_file, files, reading
from igroteka.desktop.storage.library.rolling_backups import BACKUPS_FOLDER, RollingBackups
from igroteka.desktop.storage.problems import CannotRead, NewerFile
from igroteka.desktop.storage.user_data import UserData
from igroteka.models.documents import UnreadableFile
from igroteka.views.wording import backup_wording, file_wording
from igroteka.views.wording.text import tr


class _Failure(Exception):
    """The command has failed, and the message is the line to print."""


def back_up(path: Path) -> int:
    try:
        with _user_data() as data, _reading(files.data_folder()):
            _refuse_after_damage(data)
            content = data.backup_maker()() if data else _beside_the_app()
        try:
            files.write(path, content)
        except OSError as error:
            raise _Failure(f"{path}: {file_wording.unwritable(error, path)}") from error
    except _Failure as failure:
        return _fail(failure)
    print(without_control_characters(f"{path}: {backup_wording.privacy()}"))
    return 0


def restore(path: Path) -> int:
    try:
        with _user_data() as data:
            if data is None:
                raise _Failure(tr("Igroteka is running. Close it, or restore from its Game menu."))
            with _reading(path):
                backup = backup_file.read(path, data.library.shelves())
            with _reading(files.data_folder()):
                added = data.restore(backup)
            data.writer.flush()
            for owed in data.writer.owed.values():
                raise _Failure(f"{owed.path}: {file_wording.unwritable(owed.error, owed.path)}")
    except _Failure as failure:
        return _fail(failure)
    print(backup_wording.added(*added))
    return 0


@contextlib.contextmanager
def _user_data() -> Iterator[UserData | None]:
    """Open the user's data, or yield None if the app is running and has it open."""
    instance = SingleInstance(files.data_folder())
    if not instance.claim():
        yield None
        return
    data = UserData(files.data_folder(), files.config_folder())
    try:
        data.library.tables.check()
        _report_problems(data)
        yield data
    finally:
        data.close()
        instance.release()


def _report_problems(data: UserData) -> None:
    """Say what was set aside, and stop if a part of the data is out of reach."""
    for problem in data.problems.take():
        if isinstance(problem, NewerFile):
            raise _Failure(
                f"{problem.path}: "
                + tr("It was saved by a newer version. Update Igroteka to open it.")
            )
        line = f"{problem.path}: {file_wording.unreadable(problem.error)}"
        if isinstance(problem, CannotRead):
            raise _Failure(line)
        print(without_control_characters(line), file=sys.stderr)


def _refuse_after_damage(data: UserData | None) -> None:
    """Keep a nightly backup from replacing a whole file with what damage has left."""
    is_unsettled = RollingBackups(files.data_folder() / BACKUPS_FOLDER).held()
    if is_unsettled or (data and data.library.tables.was_mended):
        raise _Failure(tr("A file was damaged, so nothing is backed up. Open Igroteka first."))


def _beside_the_app() -> bytes:
    return backup_file.encode(reading.everything(files.data_folder(), files.config_folder()))


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (UnreadableFile, OSError) as error:
        raise _Failure(f"{path}: {backup_wording.refusal(error)}") from error


def _fail(failure: _Failure) -> int:
    print(without_control_characters(str(failure)), file=sys.stderr)
    return 1
