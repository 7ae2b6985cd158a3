"""What can come before the game at power-on: news of the save, or the rescue menu."""

import microcontroller

from fifty.save.changes import erase_everything
from fifty.save.layout import SIZE
from fifty.save.reader import DAMAGED, NEWER
from fifty.save.store import Store
from scorekeeper.keys import MENU
from scorekeeper.screens.dialogs import Choice, Text, confirm
from scorekeeper.screens.menu import self_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App


class _Notice(Text):
    def press(self, key: int) -> None:
        self.app.home()


class _Question(Choice):
    """There is nothing to go back to yet."""

    def press(self, key: int) -> None:
        if key != MENU:
            super().press(key)

    def back(self) -> None:
        self.pick(0)


def explain_save(app: "App") -> None:
    store = app.store
    game = store.contents.game
    if store.status == NEWER:

        def pick(index: int) -> None:
            if index:
                erase_everything(store)
            app.home()

        intro = ("A newer Fifty saved a", "game here.")
        items = ("Keep it; play unsaved", "Erase it")
        app.show(_Question(app, None, "newer-save", "Cannot read the save", items, pick, 0, intro))
        return
    if store.status == DAMAGED and game:
        title = "The save is damaged"
        rows = ["The game is kept up", f"to throw {game.throws}.", "Check the totals."]
    elif store.status == DAMAGED:
        title, rows = "The save is damaged", ["No saved game could", "be read.", ""]
    else:
        title, rows = "Welcome to Fifty", ["No saved game could", "be read.", ""]
    app.show(_Notice(app, None, "notice", title, rows + ["Press any key."]))


def open_rescue(app: "App") -> None:
    """The real save is not read until it is asked for, since reading it may be the fault."""
    blank = b"\xff" * SIZE
    app.store = Store(bytearray(blank))
    app.feedback.configure(app.store.contents)

    def erase() -> None:
        assert microcontroller.nvm
        microcontroller.nvm[0:SIZE] = blank
        app.resume()

    def pick(index: int) -> None:
        if index == 0:
            app.resume()
        elif index == 1:
            self_test(app)
        else:
            intro = ("The game, names, wins", "and settings all go.")
            confirm(app, "Erase everything?", intro, "No, keep them", "Yes, erase them", erase)

    items = ("Carry on", "Self-test", "Fresh start")
    app.show(_Question(app, None, "rescue", "Fifty", items, pick))
