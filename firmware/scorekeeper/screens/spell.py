"""Two presses a letter: its group, then its place. Left and right change the last letter."""

from fifty.save.records import NAME_LENGTH
from scorekeeper.keys import MISS
from scorekeeper.ui import BACK, STAY
from scorekeeper.ui.dialogs import Dialog
from scorekeeper.views.page import show_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ-'&.", "123456")
_LETTERS = "".join(GROUPS)


class Spell(Dialog):
    name = "spell"

    def __init__(self, accept: "Callable[[str], Answer]", text: str = "") -> None:
        self._accept = accept
        self._text = text
        self._group = ""

    def draw(self) -> "Group":
        if self._group:
            cells = [f"{key + 1}={letter}" for key, letter in enumerate(self._group)]
            rows = ["  " + "    ".join(cells[:3]), "  " + "    ".join(cells[3:]), "", "undo: back"]
        else:
            cells = [f"{key + 1}={letters}" for key, letters in enumerate(GROUPS)]
            rows = ["   ".join(cells[at : at + 2]) for at in (0, 2, 4)] + ["undo: erase  roll: OK"]
        cursor = "_" if len(self._text) < NAME_LENGTH else " full"
        return show_page("Name: " + self._text + cursor, rows)

    def other(self, key: int) -> "Answer":
        if key == MISS or len(self._text) == NAME_LENGTH:
            return STAY
        if self._group:
            self._text += self._group[key - 1]
            self._group = ""
        else:
            self._group = GROUPS[key - 1]
        return STAY

    def move(self, step: int) -> "Answer":
        place = _LETTERS.find(self._text[-1]) + step if self._text else 0
        self._text = self._text[:-1] + _LETTERS[place % len(_LETTERS)]
        return STAY

    def back(self) -> "Answer":
        if self._group:
            self._group = ""
        elif self._text:
            self._text = self._text[:-1]
        else:
            return BACK
        return STAY

    def ok(self) -> "Answer":
        self._group = ""
        return self._accept(self._text) if self._text else STAY
