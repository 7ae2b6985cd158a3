"""The result. Left leads to the history, and undo takes the win back.

Right moves to New game and shows these players' wins. Right again shows everybody's.
"""

import displayio
import terminalio
from adafruit_display_text.label import Label

from fifty import Game
from fifty.rules import GIVEN, RENAMED, TAKEN, WON
from fifty.save.store import Store
from scorekeeper.core import Core, News
from scorekeeper.dialogs import Dialog
from scorekeeper.drawing import CELL_WIDTH, COLUMNS, fit, read_sheet, tiles
from scorekeeper.page import between_arrows, centre, show_page, spread
from scorekeeper.screen import STAY, Clock, Enter, Screen
from scorekeeper.words import NOT_SAVED, short_names, side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer

_HURRY_MS = 2000  # a roll so soon after the win, or after another such, was meant for the game
_CHOICES = ("Play again", "New game")
_ROOM_BETWEEN_DICE = 7  # letters of the headline


def start(core: Core) -> Screen:
    core.cues.thrower(core.store.game.winner)
    news, core.news = core.news, News()
    return Win(core.store, core.clock, news, core.undo)


class Win(Dialog):
    name = "win"
    shows_game = gives_way = True

    def __init__(
        self, store: Store, clock: Clock, news: News, undo: "Callable[[], Answer]"
    ) -> None:
        self._store, self._clock, self._undo = store, clock, undo
        self._note, self._hurried_at = news.note, news.won_at
        self._kind, self._face = _latest(store.game)
        self._headline = _headline(store.game, self._face)
        self._index = 0

    def open(self) -> None:
        if self._is_hurried():
            self._clock.after(_HURRY_MS, self._hurried_at)

    def draw(self) -> displayio.Group:
        game = self._store.game
        choice, picked = between_arrows(_CHOICES[self._index]), 3
        if self._is_hurried():
            choice, picked = "Wait: roll is ignored", -1
        if self._index:
            wins = [self._store.contents.wins(name) for name in game.names]
            rows = _as_seated(wins, lambda width: short_names(game.names, width))
            return show_page("These players' wins", rows + ["", choice], picked)
        rows = _as_seated(game.totals, lambda width: side_names(game, width))
        return show_page("", [centre(self._result(game))] + rows + [choice], picked, self._headline)

    def move(self, step: int) -> "Answer":
        if step < 0 and not self._index:
            return Enter("history", "page")
        if step > 0 and self._index:
            return Enter("more", "wins_beside_the_win")
        self._index += step
        return STAY

    def back(self) -> "Answer":
        return self._undo()

    def ok(self) -> "Answer":
        if self._is_hurried():
            self._hurried_at = self._clock.now
            self._clock.after(_HURRY_MS)
            return STAY
        if self._index:
            return Enter("setup", "start")
        game = self._store.game
        return Enter("first_player", "throw_for_it", game.rules, game.names, True)

    def _is_hurried(self) -> bool:
        return self._clock.within(self._hurried_at, _HURRY_MS)

    def _result(self, game: Game) -> str:
        if self._store.failed or self._note:
            return NOT_SAVED if self._store.failed else self._note
        verb = "win" if game.rules.teams else "wins"
        if game.ended_early:
            return "ended early" if game.winner is None else verb + ": ended early"
        if self._kind in (GIVEN, TAKEN):
            return verb + " after a mend"
        dice = f"{self._face}-{self._face}" if self._face else ""
        if not self._store.contents.counts_throws(game):
            return f"{verb} with {dice}!" if dice else verb + "!"
        throws = f"{game.throws} throw" + "s" * (game.throws != 1)
        if not dice:
            return f"{verb} in {throws}"
        return fit(f"{dice} wins in {throws}", f"{dice} wins, {throws}", f"{dice}, {throws}")


def _latest(game: Game) -> tuple[str, int]:
    """Gives the kind of the last event but for renames, and its face if it was a winning throw."""
    for outcome in game.history():
        if outcome.kind != RENAMED:
            return outcome.kind, outcome.dice[0] if outcome.dice and outcome.kind == WON else 0
    return "", 0


def _headline(game: Game, face: int) -> displayio.Group:
    """Draws the winner's name, between the winning dice if there is room."""
    who = "A DRAW" if game.winner is None else side_names(game, 10)[game.winner]
    group = displayio.Group()
    group.append(Label(terminalio.FONT, text=who, scale=2, x=65 - CELL_WIDTH * len(who), y=8))
    if face and len(who) <= _ROOM_BETWEEN_DICE:
        sheet = read_sheet("dice")
        for x in (0, 110):
            die = tiles(sheet, (18, 20), (1, 1), x, -2)
            die[0] = face
            group.append(die)
    return group


def _as_seated(figures: list[int], names: "Callable[[int], list[str]]") -> list[str]:
    """Gives two rows, placed as the game's cells are. `names` gives the names at some width."""
    places = (((0,), (1,)), ((0, 1), (2,)), ((0, 1), (3, 2)))[len(figures) - 2]
    rows = []
    for row_places in places:
        for width in range(COLUMNS - 2, 1, -1):
            cells = [f"{names(width)[at]} {figures[at]}" for at in row_places]
            row = spread(cells[0], " " + cells[1]) if cells[1:] else centre(cells[0])
            if len(row) <= COLUMNS:
                break
        rows.append(row)
    return rows
