"""The score sheet, newest first. Left goes further back; right comes forward again."""

from fifty import Game, Outcome
from fifty import rules as kinds
from fifty.history import History
from scorekeeper.screens.pages import GamePage
from scorekeeper.views.page import ROWS, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

_WORDS = {
    kinds.VOID: "void",
    kinds.BUST: "bust",
    kinds.WIPED: "wipe",
    kinds.TURN_MISSED: "skip",
    kinds.WON: "WIN",
    kinds.CORRECTED: "set to",
    kinds.SAT_OUT: "sits out",
    kinds.REJOINED: "is back",
}


def _row(game: Game, outcome: Outcome) -> str:
    words = _WORDS.get(outcome.kind) or f"{outcome.after - outcome.before:+d}"
    if outcome.dice:
        words = f"{outcome.dice[0]}-{outcome.dice[1]} {words}"
    left, total = f"{game.names[outcome.seat]:<6} {words}", str(outcome.after)
    return spread(left[: 20 - len(total)], total)


class HistoryPage(GamePage):
    name = "history"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._number = 0  # pages back from the newest
        self._next = History(app.game)
        self._turn_page()

    def _turn_page(self) -> None:
        place, game = self._next, self._next.game
        self._title = spread("History", f"throw {place.throws}")
        self._rows: list[str] = []
        while place.held and len(self._rows) < ROWS:
            misses = place.skip_misses()
            row = f"  {misses} x no double" if misses else _row(game, place.step())
            self._rows.append(row)
        self._more = bool(place.held) or (len(self._rows) == ROWS and bool(place.throws))
        if not place.held and len(self._rows) < ROWS:
            self._rows.append("(earlier not kept)" if place.throws else "(start of the game)")

    def draw(self) -> None:
        self.page.show(self._title, self._rows)

    def move(self, step: int) -> None:
        if step > 0 and not self._number:
            self.back()
            return
        if step > 0:
            # Walking back from the newest again needs no memory, however far back this is.
            self._number -= 1
            self._next = History(self.app.game)
            for _ in range(self._number * ROWS):
                if not self._next.skip_misses():
                    self._next.step()
        elif self._more:
            self._number += 1
        else:
            return
        self._turn_page()
        self.app.show(self)
