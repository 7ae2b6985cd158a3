"""The keys' icons, as on their printed legends, to lay over a page in three columns."""

import displayio

from scorekeeper.views import read_sheet, tiles
from scorekeeper.views.page import BODY_TOP, ROWS

_sheet = read_sheet("icons")


def key_icons() -> displayio.Group:
    group = displayio.Group()
    for column in range(3):
        grid = tiles(_sheet, (12, 12), (1, ROWS), 1 + 42 * column, BODY_TOP)
        for row in range(ROWS):
            grid[row] = 3 * row + column
        group.append(grid)
    return group
