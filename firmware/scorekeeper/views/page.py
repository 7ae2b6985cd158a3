"""A title over four rows of text, one of which can be picked out."""

import displayio

from scorekeeper.views import CELL_HEIGHT, COLUMNS, TextRow, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

ROWS = 4
BODY_TOP = 16


def spread(left: str, right: str) -> str:
    """One row with `left` and `right` at its two ends."""
    return left + " " * max(1, COLUMNS - len(left) - len(right)) + right


def centre(text: str) -> str:
    return " " * ((COLUMNS - len(text)) // 2) + text


class Page:
    def __init__(self) -> None:
        self.group = displayio.Group()
        self._title = TextRow(1, 0)
        self._rows = [TextRow(1, BODY_TOP + CELL_HEIGHT * row) for row in range(ROWS)]
        rule = displayio.Bitmap(128, 1, 2)
        rule.fill(1)
        self._rule = tiles(rule, (128, 1), (1, 1), 0, 13)
        self._overlay: displayio.Group | None = None
        self.group.append(self._rule)
        for row in [self._title] + self._rows:
            self.group.append(row.grid)

    def show(
        self,
        title: str,
        rows: "Sequence[str]",
        picked: int = -1,
        overlay: "displayio.Group | None" = None,
    ) -> None:
        """`overlay` is drawn over the text, for this picture only."""
        self._title.show(title)
        if self._rule.hidden != (not title):
            self._rule.hidden = not title
        for index, row in enumerate(self._rows):
            row.show(rows[index] if index < len(rows) else "", index == picked)
        if overlay is not self._overlay:
            if self._overlay is not None:
                self.group.pop()
            if overlay is not None:
                self.group.append(overlay)
            self._overlay = overlay
