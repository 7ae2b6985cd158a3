"""An icon for each key. The device's key map and the printed sheets are both drawn from these."""

from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from fifty_tools.make.art import Point, Shape, _sheet

SIZE = 12
# Places on a three by three grid, counted down each column in turn.
_PIPS = ("4", "26", "246", "0268", "02468", "012678")


class Mark(NamedTuple):
    """A polygon in pixels, y downwards. Marks are painted in order; one without ink rubs out."""

    corners: list[Point]
    ink: bool = True

    def covers(self, x: float, y: float) -> bool:
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise([*self.corners, self.corners[0]])
        )
        return crossings % 2 == 1


def _arc(x: float, y: float, radius: float, first_quarter: int, quarters: int) -> list[Point]:
    """Clockwise from three o'clock."""
    angles = [(first_quarter + step / 6) * pi / 2 for step in range(6 * quarters + 1)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _box(
    left: float, top: float, right: float, bottom: float, radius: float, ink: bool = True
) -> Mark:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    return Mark([at for n, (x, y) in enumerate(centres) for at in _arc(x, y, radius, n, 1)], ink)


def _pip(x: float, y: float, radius: float = 1.15) -> Mark:
    return Mark(_arc(x, y, radius, 0, 4), ink=False)


def _face(pips: str) -> list[Mark]:
    centres = [divmod(int(place), 3) for place in pips]
    return [_box(0, 0, 12, 12, 2), *(_pip(3 + 3 * x, 3 + 3 * y) for x, y in centres)]


def _mirrored(mark: Mark) -> Mark:
    return Mark([(SIZE - x, y) for x, y in mark.corners], mark.ink)


_LEFT = Mark([(0.8, 6), (10, 0.6), (10, 11.4)])
_SLASH = Mark([(0.6, 2.2), (2.2, 0.6), (11.4, 9.8), (9.8, 11.4)])

ICONS: dict[str, list[Mark]] = {
    **{str(number): _face(pips) for number, pips in enumerate(_PIPS, 1)},
    "left": [_LEFT],
    "menu": [_box(0, top, 12, top + 2, 0.6) for top in (1, 5, 9)],
    "right": [_mirrored(_LEFT)],
    "undo": [
        Mark([(3, 3), *_arc(7.5, 7.5, 4.5, 3, 2), (3, 12)]),
        Mark([(2, 5), *_arc(7.5, 7.5, 2.5, 3, 2), (2, 10)], ink=False),
        Mark([(-0.2, 4), (4.2, -0.2), (4.2, 8.2)]),
    ],
    "miss": [_SLASH, _mirrored(_SLASH)],
    "roll": [
        _box(5, 0, 12, 7, 1),
        _pip(9.5, 2.5, 0.8),
        _box(-1, 4, 8, 13, 1.5, ink=False),
        _box(0, 5, 7, 12, 1),
        *(_pip(1.5 + 2 * n, 10.5 - 2 * n, 0.8) for n in range(3)),
    ],
}


def _pixels(icon: list[Mark]) -> Shape:
    def lit(x: int, y: int) -> bool:
        return next((mark.ink for mark in reversed(icon) if mark.covers(x + 0.5, y + 0.5)), False)

    return lit


def files() -> dict[str, bytes]:
    sheet = _sheet([_pixels(icon) for icon in ICONS.values()], SIZE, SIZE)
    return {"firmware/scorekeeper/art/icons.pbm": sheet}
