"""The win. Left and right choose, and lead on to the scores; undo takes the win back."""

from fifty import Game
from scorekeeper.keys import LEFT
from scorekeeper.messages import NOT_SAVED
from scorekeeper.screens.dialogs import Dialog, Text
from scorekeeper.screens.pages import open_page, side_name
from scorekeeper.views import COLUMNS
from scorekeeper.views.headline import headline
from scorekeeper.views.page import centre, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

HURRY_MS = 2000  # a roll so soon was meant for the game


def _named_rows(game: Game) -> list[str]:
    rows = []
    for side in range(game.sides):
        name, score = side_name(game, side), f"{game.totals[side]} {game.doubles[side]:>3} dbl"
        if len(name) + len(score) >= COLUMNS:
            name = game.names[side] + "+" * game.rules.teams
        rows.append(spread(name, score))
    return rows


def _summary(game: Game) -> list[str]:
    if game.sides == 2:
        return _named_rows(game)
    rows = ["Totals", "Dbls  "]
    for pair in zip(game.totals, game.doubles):
        width = 1 + max(len(str(number)) for number in pair)
        rows = [
            row + " " * (width - len(str(number))) + str(number) for row, number in zip(rows, pair)
        ]
    return rows if len(rows[0]) <= COLUMNS else ["", "right twice: scores"]


class Win(Dialog):
    name = "win"

    def __init__(self, app: "App", just_won: bool = False) -> None:
        super().__init__(app, None)
        self._won_at = app.now if just_won else None
        self._new_game = False

    def draw(self) -> None:
        game = self.app.game
        assert game.winner is not None
        self.app.feedback.thrower(game.turn)
        verb = "win" if game.rules.teams else "wins"
        count = f"{verb} in {game.throws} throw" + "s" * (game.throws != 1)
        rows = [centre(NOT_SAVED if self.app.store.failed else count)] + _summary(game)
        rows.append("Play again [New game]" if self._new_game else "[Play again] New game")
        self.page.show("", rows, overlay=headline(side_name(game, game.winner)))

    def move(self, step: int) -> None:
        app = self.app
        if self._new_game != (step > 0):
            self._new_game = step > 0
        elif step > 0:
            rows = _named_rows(app.game)
            app.show(_Scores(app, None, "scores", f"After {app.game.throws} throws", rows))
        else:
            open_page(app, LEFT)

    def back(self) -> None:
        self.app.play.undo()

    def ok(self) -> None:
        app = self.app
        if app.within(self._won_at, HURRY_MS):
            return
        if self._new_game:
            from scorekeeper.screens.setup import start_setup

            start_setup(app)
        else:
            from scorekeeper.screens.first import ThrowForFirst

            app.show(ThrowForFirst(app, None, app.game.rules, app.game.names))


class _Scores(Text):
    def move(self, step: int) -> None:
        self.back()
