"""After the game: each side's total and doubles. Any key goes back."""

from fifty import Game
from scorekeeper.ui.dialogs import SidePage
from scorekeeper.views import COLUMNS
from scorekeeper.views.page import show_page, spread
from scorekeeper.words import side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from scorekeeper.ui import Answer


class Scores(SidePage):
    name = "scores"

    def __init__(self, game: Game) -> None:
        super().__init__(in_play=False)
        self._game = game

    def draw(self) -> "Group":
        game = self._game
        figures = [f"{total} {doubles:>4}" for total, doubles in zip(game.totals, game.doubles)]
        names = side_names(game, COLUMNS - 1 - max(map(len, figures)))
        rows = [spread(*pair) for pair in zip(names, figures)]
        return show_page(spread("Scores", "total dbls"), rows)

    def move(self, step: int) -> "Answer":
        return self.back()
