"""Sets a number. Keys 1 to 3 add, 4 to 6 take away, and left and right step by one."""

from fifty.rules import WIPE
from scorekeeper.dialogs import Dialog
from scorekeeper.keys import MISS
from scorekeeper.page import centre, show_page
from scorekeeper.screen import STAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from displayio import Group

    from scorekeeper.screen import Answer

_STEPS = (1, 5, 25, -1, -5, -25)


class NumberEntry(Dialog):
    """With `can_wipe`, miss chooses a wipe-out."""

    name = "number"

    def __init__(
        self,
        title: str,
        value: "Any",
        limits: tuple[int, int],
        accept: "Callable[[Any], Answer]",
        can_wipe: bool = False,
    ) -> None:
        self._title = title
        self._wipes = value == WIPE
        self._value: int = 0 if self._wipes else value
        self._limits = limits
        self._accept = accept
        self._can_wipe = can_wipe

    def draw(self) -> "Group":
        value = centre(f"< {'back to 0' if self._wipes else self._value} >")
        last = "miss: wipe   roll: OK" if self._can_wipe else "undo: back   roll: OK"
        rows = (value, "1: +1  2: +5  3: +25", "4: -1  5: -5  6: -25", last)
        return show_page(self._title, rows, 0)

    def move(self, step: int) -> "Answer":
        self._wipes = False
        self._value = max(self._limits[0], min(self._limits[1], self._value + step))
        return STAY

    def other(self, key: int) -> "Answer":
        if key != MISS:
            return self.move(_STEPS[key - 1])
        self._wipes = self._can_wipe and not self._wipes
        return STAY

    def ok(self) -> "Answer":
        return self._accept(WIPE if self._wipes else self._value)
