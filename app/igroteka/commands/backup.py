"""This module carries out `igroteka backup` and `igroteka restore`, which need no window."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from igroteka.commands.terminal import Failure, failing_on, without_control_characters
from igroteka.desktop.single_instance import SingleInstance
from igroteka.desktop.storage import files, reading
from igroteka.desktop.storage.library.rolling_backups import RollingBackups
from igroteka.desktop.storage.user_data import UserData
from igroteka.views.wording import backup_wording, file_wording
from igroteka.views.wording.text import tr


def back_up(path: Path) -> int:
    folder = files.data_folder()
    with _user_data() as data, failing_on(folder, backup_wording.refusal):
        # A nightly backup must not replace a whole file with what damage has left.
        if RollingBackups(folder).held() or (data and data.library.tables.was_mended):
            raise Failure(tr("A file was damaged, so nothing is backed up. Open Igroteka first."))
        content = data.backups.maker()() if data else reading.backup(folder, files.config_folder())
    with failing_on(path, lambda error: file_wording.unwritable(error, path)):
        files.write(path, content)
    print(without_control_characters(f"{path}: {backup_wording.privacy()}"))
    return 0


def restore(path: Path) -> int:
    with _user_data() as data:
        if data is None:
            raise Failure(tr("Igroteka is running. Close it, or restore from its Game menu."))
        with failing_on(path, backup_wording.refusal):
            backup = data.backups.reader(path)()
        with failing_on(data.folder, backup_wording.refusal):
            added = data.backups.restore(backup)
        data.writer.flush()
        for owed in data.writer.owed.values():
            raise Failure(owed.path, file_wording.unwritable(owed.error, owed.path))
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
        failure = Failure(problem.path, file_wording.unreadable(problem.error))
        if not problem.was_set_aside:
            raise failure
        print(failure, file=sys.stderr)
