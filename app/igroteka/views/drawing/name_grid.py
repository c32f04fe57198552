"""Every grid of names runs as a register does: down the first column, and then down the next."""

from PySide6.QtCore import QRectF

from igroteka.views.drawing import painting as paint


def places(count: int, across: int) -> list[tuple[int, int]]:
    """Return the row and the column of each name, in at most that many columns."""
    down = -(-count // across)
    return [(at % down, at // down) for at in range(count)]


def cells(rect: QRectF, count: int, across: int, gap: float = 0) -> list[QRectF]:
    """Return a rectangle for each name, in at most that many columns, which fill `rect`."""
    if not count:
        return []
    found = places(count, across)
    down, across = (max(each) + 1 for each in zip(*found, strict=True))
    grid = paint.grid(rect, across, down, gap)
    return [grid[row * across + column] for row, column in found]
