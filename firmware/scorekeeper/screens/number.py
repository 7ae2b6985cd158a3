"""Sets a number. Keys 1 to 3 add, 4 to 6 take away, and left and right step by one."""

from fifty.rules import WIPE
from scorekeeper.keys import MISS
from scorekeeper.screens.dialogs import Dialog, refuse
from scorekeeper.views.page import centre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scorekeeper.app import App

_STEPS = (1, 5, 25, -1, -5, -25)


class NumberEntry(Dialog):
    """`accept` may raise ValueError to refuse. With `can_wipe`, miss chooses a wipe-out."""

    name = "number"

    def __init__(
        self,
        app: "App",
        title: str,
        value: "Any",
        limits: tuple[int, int],
        accept: "Callable[[Any], None]",
        can_wipe: bool = False,
    ) -> None:
        super().__init__(app, app.screen)
        self.title = title
        self.wipes = value == WIPE
        self.value: int = 0 if self.wipes else value
        self.limits = limits
        self.accept = accept
        self.can_wipe = can_wipe

    def draw(self) -> None:
        value = centre(f"< {'back to 0' if self.wipes else self.value} >")
        last = "miss: wipe   roll: OK" if self.can_wipe else "undo: back   roll: OK"
        self.page.show(self.title, (value, "1: +1  2: +5  3: +25", "4: -1  5: -5  6: -25", last), 0)

    def move(self, step: int) -> None:
        self.wipes = False
        self.value = max(self.limits[0], min(self.limits[1], self.value + step))

    def other(self, key: int) -> None:
        if key == MISS:
            self.wipes = self.can_wipe and not self.wipes
        else:
            self.move(_STEPS[key - 1])

    def ok(self) -> None:
        try:
            self.accept(WIPE if self.wipes else self.value)
        except ValueError as error:
            refuse(self.app, error)
