"""Keeps the tests, and every process that they start, out of the developer's own folders."""

import os
import sys
import tempfile

from igroteka.desktop.storage.files import FOLDER_VARIABLE


def confine():
    """Move the app's folders into a temporary directory, which the caller cleans up."""
    scratch = tempfile.TemporaryDirectory(prefix="igroteka-tests-", ignore_cleanup_errors=True)
    os.environ[FOLDER_VARIABLE] = scratch.name
    # On Linux, Qt's own file dialog keeps its history there.
    os.environ["XDG_CONFIG_HOME"] = scratch.name
    sys.addaudithook(_refuse_an_unconfined_process)
    return scratch


def _refuse_an_unconfined_process(event, arguments):
    if event == "subprocess.Popen":
        *_, variables = arguments
        if not (os.environ if variables is None else variables).get(FOLDER_VARIABLE):
            raise RuntimeError(f"Without {FOLDER_VARIABLE}, the app would use the real folders.")
