"""The result. Left and right choose, and lead on to the history and scores; undo takes it back."""

from fifty import Game
from fifty.save.store import Store
from scorekeeper.ui import STAY, Clock
from scorekeeper.ui.dialogs import Dialog
from scorekeeper.views import COLUMNS
from scorekeeper.views.banner import headline
from scorekeeper.views.page import between_arrows, centre, show_page, spread
from scorekeeper.words import NOT_SAVED, side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

_HURRY_MS = 2000  # a roll so soon after the win, or after another such, was meant for the game
_CHOICES = ("Play again", "New game")


class Win(Dialog):
    name = "win"
    at_table = True

    def __init__(
        self,
        store: Store,
        clock: Clock,
        won_at: "int | None",
        note: str,
        undo: "Callable[[], Answer]",
        choose: "Callable[[int], Answer]",
        open_page: "Callable[[int], Answer]",
    ) -> None:
        self._store, self._clock, self._note = store, clock, note
        self._undo, self._choose, self._open_page = undo, choose, open_page
        self._hurried_at = won_at
        self._index = 0

    def open(self) -> None:
        if self._is_hurried():
            self._clock.after(_HURRY_MS, self._hurried_at)

    def draw(self) -> "Group":
        game = self._store.game
        rows = [centre(self._result(game))] + _totals(game)
        hurried = self._is_hurried()
        rows.append("" if hurried else between_arrows(_CHOICES[self._index]))
        who = "A DRAW" if game.winner is None else side_names(game, 10)[game.winner]
        return show_page("", rows, -1 if hurried else 3, headline(who))

    def move(self, step: int) -> "Answer":
        if not 0 <= self._index + step < len(_CHOICES):
            return self._open_page(step)
        self._index += step
        return STAY

    def back(self) -> "Answer":
        return self._undo()

    def ok(self) -> "Answer":
        if not self._is_hurried():
            return self._choose(self._index)
        self._hurried_at = self._clock.now
        self._clock.after(_HURRY_MS)
        return STAY

    def _is_hurried(self) -> bool:
        return self._clock.within(self._hurried_at, _HURRY_MS)

    def _result(self, game: Game) -> str:
        if self._store.failed or self._note:
            return NOT_SAVED if self._store.failed else self._note
        verb = "win" if game.rules.teams else "wins"
        if game.ended_early:
            return "ended early" if game.winner is None else verb + ": ended early"
        if not self._store.contents.counts_throws:
            return verb + "!"
        return f"{verb} in {game.throws} throw" + "s" * (game.throws != 1)


def _totals(game: Game) -> list[str]:
    """Two rows, with the sides placed as in the game."""
    if game.sides == 2:
        return [_row_of_totals(game, (0,)), _row_of_totals(game, (1,))]
    return [_row_of_totals(game, (0, 1)), _row_of_totals(game, (3, 2) if game.sides == 4 else (2,))]


def _row_of_totals(game: Game, sides: tuple) -> str:
    """With the longest names that fit."""
    for width in range(COLUMNS - 2, 1, -1):
        names = side_names(game, width)
        cells = [f"{names[side]} {game.totals[side]}" for side in sides]
        row = spread(cells[0], " " + cells[1]) if len(sides) == 2 else centre(cells[0])
        if len(row) <= COLUMNS:
            break
    return row
