"""The pages beside the game: to the right the chances and each side's next throw, to the left
the history. A throw still counts here and returns to the game; undo only returns.
"""

from fifty import Game
from scorekeeper.keys import LEFT, MENU, RIGHT, ROLL, UNDO
from scorekeeper.screens.dialogs import Dialog
from scorekeeper.screens.play import DOUBLE_TAP_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App


def open_page(app: "App", key: int) -> None:
    if key == LEFT:
        from scorekeeper.screens.history import HistoryPage

        app.show(HistoryPage(app))
    else:
        from scorekeeper.screens.chances import ChancesPage

        app.show(ChancesPage(app))


def side_name(game: Game, side: int) -> str:
    return "+".join(game.names[seat] for seat in range(side, game.seats, game.sides))


class GamePage(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app, None)

    def press(self, key: int) -> None:
        app = self.app
        if key in (LEFT, RIGHT, MENU, UNDO) or app.game.winner is not None:
            super().press(key)
        elif not (key == ROLL and app.within(app.play.rolled_at, DOUBLE_TAP_MS)):
            app.home()
            app.play.press(key)
