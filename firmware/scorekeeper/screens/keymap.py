"""The key map, and then what the keys do."""

from scorekeeper.keys import NAMES
from scorekeeper.ui.dialogs import Text
from scorekeeper.views.icons import key_icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

_USES = ["roll: throw, or OK", "1-6:  your real dice", "miss: no double", "undo: undo, or Back"]


class KeyMap(Text):
    def __init__(self, then: "Callable[[], Answer] | None" = None) -> None:
        cells = [f"  {name:^5}" for name in NAMES]
        rows = ["".join(cells[at : at + 3]) for at in range(0, len(cells), 3)]
        super().__init__("keys", "Keys (roll: next)", rows + _USES, then)

    def overlay(self) -> "Group | None":
        return None if self.index else key_icons()
