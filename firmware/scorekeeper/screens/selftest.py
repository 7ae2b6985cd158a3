"""Shows each key as it is pressed, with a light and a tune. Undo twice leaves. Nothing is saved."""

import gc

import displayio

from scorekeeper import feedback
from scorekeeper.keys import ROLL, UNDO
from scorekeeper.screens.dialogs import Dialog
from scorekeeper.views import tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

_NAMES = ("1", "2", "3", "4", "5", "6", "left", "menu", "right", "undo", "miss", "roll")
_LIGHTS = ((8, 0, 0, 400), (0, 8, 0, 400), (0, 0, 8, 400))
_ALL_LIT_MS = 1000


class SelfTest(Dialog):
    name = "self-test"

    def __init__(self, app: "App") -> None:
        super().__init__(app, app.screen)
        self._seen: set[int] = set()
        self._last = 0
        self._title = "Press every key"

    def open(self) -> None:
        gc.collect()
        print(f"Fifty self-test: {gc.mem_free()} bytes free")  # type: ignore[attr-defined]
        block = displayio.Bitmap(8, 8, 2)
        block.fill(1)
        all_lit = displayio.Group()
        all_lit.append(tiles(block, (8, 8), (16, 8), 0, 0))
        self.app.present(all_lit)
        self.app.after(_ALL_LIT_MS)
        self.app.feedback.sound = True
        self.app.feedback.cue((feedback.BIG_SCORE[0], (4, 4, 4, _ALL_LIT_MS)))

    def timeout(self) -> None:
        super().open()

    def draw(self) -> None:
        cells = [
            f"{'[' + name + ']' if key + 1 in self._seen else name:^7}"
            for key, name in enumerate(_NAMES)
        ]
        self.page.show(self._title, ["".join(cells[at : at + 3]) for at in range(0, 12, 3)])

    def press(self, key: int) -> None:
        app = self.app
        if key == UNDO == self._last:
            app.feedback.configure(app.store.contents)
            self.back()
            return
        self._last = key
        self._seen.add(key)
        name = "ROLL" if key == ROLL and app.keys.from_button else _NAMES[key - 1]
        self._title = f"{name:<6}undo twice: end"
        app.feedback.cue(((400 + 60 * key, 120), _LIGHTS[key % 3]))
        super().open()
