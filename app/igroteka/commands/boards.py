"""The boards that a command line can name."""

from igroteka.desktop.storage import files, reading
from igroteka.models.deal import BOARDS, Board


def by_name() -> dict[str, Board]:
    """The built-in boards, then the user's own. Of two own boards of one name, the later saved.

    Raises `UnreadableFile` or OSError, and leaves the files as they are.
    """
    own = reading.boards(files.data_folder())
    return dict(BOARDS) | {board.name: board for board in own if board.name not in BOARDS}
