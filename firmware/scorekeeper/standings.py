"""Names beside their totals or their wins, in the two rows that a page has for them."""

from scorekeeper.drawing import COLUMNS
from scorekeeper.page import centre, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_PLACES = (((0,), (1,)), ((0, 1), (2,)), ((0, 1), (3, 2)))


def as_seated(figures: "Sequence", names: "Callable[[int], list[str]]") -> list[str]:
    """Gives two rows, placed as the game's cells are. `names` gives the names at some width."""
    return [in_a_row(figures, names, places) for places in _PLACES[len(figures) - 2]]


def in_a_row(figures: "Sequence", names: "Callable[[int], list[str]]", places: tuple) -> str:
    for width in range(COLUMNS - 2, 0, -1):
        cells = [f"{names(width)[at]} {figures[at]}" for at in places]
        row = spread(cells[0], " " + cells[1]) if cells[1:] else centre(cells[0])
        if len(row) <= COLUMNS:
            break
    return row[:COLUMNS]
