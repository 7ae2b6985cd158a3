"""Each side's chance of winning, as bars. Right leads on, and left goes back."""

from fifty import Game
from fifty.odds import win_chances_job
from scorekeeper.ui.dialogs import SidePage, wrap
from scorekeeper.ui.work import Work
from scorekeeper.views import COLUMNS
from scorekeeper.views.bars import bars
from scorekeeper.views.page import show_page, spread
from scorekeeper.words import side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer


def ask_chances(work: Work, game: Game) -> None:
    position = (game.totals, game.turn, game.owing, game.out, game.rules.options)
    work.ask(position, lambda: win_chances_job(game.copy(1)))


def percent(chance: float) -> str:
    """Only what is certain reads 0 or 100."""
    whole = round(100 * chance)
    return "<1%" if whole == 0 else ">99%" if whole == 100 else f"{whole}%"


class ChancesPage(SidePage):
    name = "chances"
    work: Work

    def __init__(self, game: Game, work: Work, next_page: "Callable[[], Answer]") -> None:
        super().__init__(in_play=True)
        self._game, self.work, self._next_page = game, work, next_page

    def draw(self) -> "Group":
        game, work = self._game, self.work
        ask_chances(work, game)
        title = spread("Chance of winning", ">")
        if not work.done:
            return show_page(title, ("", "  Working it out..."))
        if work.refusal:
            return show_page(title, ["No answer."] + wrap(work.refusal + "."))
        teams = game.rules.teams
        rows: list[str] = []
        shares = {}
        for side, name in enumerate(side_names(game, COLUMNS)):
            if teams:
                rows.append(name)
            shares[len(rows)] = work.answer[side]
            figure = "out" if not teams and side in game.out else percent(work.answer[side])
            rows.append(spread("" if teams else name, figure))
        indent = 0 if teams else max(map(len, game.names))
        return show_page(title, rows, overlay=bars(shares, indent))

    def move(self, step: int) -> "Answer":
        return self._next_page() if step > 0 else self.back()
