"""Bars, to lay over the rows of a page between a name and a figure."""

import bitmaptools
import displayio

from scorekeeper.views import CELL_HEIGHT, CELL_WIDTH, picture
from scorekeeper.views.page import BODY_TOP

_END, _HEIGHT = 100, 8


def bars(shares: dict[int, float], columns_before: int) -> displayio.Group:
    """`shares` is by row."""
    left = 4 + CELL_WIDTH * columns_before
    width = _END - left
    group = displayio.Group()
    for row, share in shares.items():
        bar = displayio.Bitmap(width, _HEIGHT, 2)
        bitmaptools.fill_region(bar, 0, _HEIGHT - 1, width, _HEIGHT, 1)
        bitmaptools.fill_region(bar, 0, 0, min(width, round(share * width)), _HEIGHT, 1)
        group.append(picture(bar, left, BODY_TOP + CELL_HEIGHT * row + 2))
    return group
