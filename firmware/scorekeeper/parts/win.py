"""The result. Left and right choose, and lead on to the history and scores; undo takes it back."""

import terminalio
from adafruit_display_text.label import Label

from fifty import Game
from fifty.save.store import Store
from scorekeeper.core import Core, News
from scorekeeper.dialogs import Dialog, SidePage
from scorekeeper.drawing import (
    CELL_WIDTH,
    COLUMNS,
)
from scorekeeper.page import between_arrows, centre, show_page, spread
from scorekeeper.screen import STAY, Clock, Enter, Screen
from scorekeeper.words import NOT_SAVED, side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.screen import Answer

_HURRY_MS = 2000  # a roll so soon after the win, or after another such, was meant for the game
_CHOICES = ("Play again", "New game")


def start(core: Core) -> Screen:
    core.cues.thrower(core.store.game.winner)
    news, core.news = core.news, News()
    return Win(core.store, core.clock, news.won_at, news.note, core.undo)


class Win(Dialog):
    name = "win"
    shows_game = gives_way = True

    def __init__(
        self,
        store: Store,
        clock: Clock,
        won_at: "int | None",
        note: str,
        undo: "Callable[[], Answer]",
    ) -> None:
        self._store, self._clock, self._note = store, clock, note
        self._undo = undo
        game = store.game
        who = "A DRAW" if game.winner is None else side_names(game, 10)[game.winner]
        self._headline = Label(
            terminalio.FONT, text=who, scale=2, x=65 - CELL_WIDTH * len(who), y=8
        )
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
        return show_page("", rows, -1 if hurried else 3, self._headline)

    def move(self, step: int) -> "Answer":
        if not 0 <= self._index + step < len(_CHOICES):
            return Scores(self._store.game) if step > 0 else Enter("history", "page")
        self._index += step
        return STAY

    def back(self) -> "Answer":
        return self._undo()

    def ok(self) -> "Answer":
        if not self._is_hurried():
            game = self._store.game
            if self._index:
                return Enter("setup", "start")
            return Enter("first_player", "throw_for_it", game.rules, game.names, True)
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
    """Gives two rows, with the sides placed as in the game."""
    if game.sides == 2:
        return [_row_of_totals(game, (0,)), _row_of_totals(game, (1,))]
    return [_row_of_totals(game, (0, 1)), _row_of_totals(game, (3, 2) if game.sides == 4 else (2,))]


def _row_of_totals(game: Game, sides: tuple) -> str:
    """Uses the longest names that fit."""
    for width in range(COLUMNS - 2, 1, -1):
        names = side_names(game, width)
        cells = [f"{names[side]} {game.totals[side]}" for side in sides]
        row = spread(cells[0], " " + cells[1]) if len(sides) == 2 else centre(cells[0])
        if len(row) <= COLUMNS:
            break
    return row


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
