"""The result. Left leads to the sheet, and undo takes the win back.

Right moves to New game, and shows the series and these players' wins. Right again shows all wins.
"""

import displayio
import terminalio
from adafruit_display_text.label import Label

from fifty import Game
from fifty.rules import GIVEN, RENAMED, TAKEN, WON
from fifty.save.book import Book, Tally
from fifty.save.contents import NAME_LENGTH
from fifty.save.store import Store
from scorekeeper.core import Core, Notes
from scorekeeper.dialogs import Dialog
from scorekeeper.drawing import CELL_WIDTH, COLUMNS, fit, read_sheet, tiles
from scorekeeper.page import between_arrows, centre, show_page
from scorekeeper.screen import STAY, Clock, Enter, Screen
from scorekeeper.standings import as_seated, in_a_row
from scorekeeper.words import NOT_SAVED, counted, short_names, short_sides, side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer

_HURRY_MS = 2000  # a roll so soon after the win, or after another such, was meant for the game
_ROOM_BETWEEN_DICE = 7  # letters of the headline


def start(core: Core) -> Screen:
    core.cues.thrower(core.store.game.winner)
    return Win(core.store, core.clock, core.take_notes(), core.undo, core.switch_game)


class Win(Dialog):
    name = "win"
    shows_game = True

    def __init__(
        self,
        store: Store,
        clock: Clock,
        notes: Notes,
        undo: "Callable[[], Answer]",
        resume: "Callable[[], Answer]",
    ) -> None:
        self._store, self._clock, self._undo = store, clock, undo
        self._resume = resume if store.contents.looking_back else None
        self._note, self._hurried_at = notes.line, notes.won_at
        self._kind, self._face = _latest(store.game)
        self._headline = _headline(store.game, self._face)
        self._index = 0

    def open(self) -> None:
        if self._is_hurried():
            self._clock.after(_HURRY_MS, self._hurried_at)

    def draw(self) -> displayio.Group:
        game = self._store.game
        first = "Resume newer game" if self._resume else "Play again"
        choice, picked = between_arrows("New game" if self._index else first), 3
        if self._is_hurried():
            choice, picked = "Wait: roll is ignored", -1
        contents = self._store.contents
        book, held = Book(contents), contents.shown
        series = book.series()
        if self._index:
            wins = book.wins()
            figures = [f"{series.of(name)} ({wins.of(name)})" for name in game.names]
            rows = as_seated(figures, lambda width: short_names(game.names, width))
            played = centre(counted(series.games, "game") + " in series")
            return show_page("Series (wins in all)", rows + [played, choice], picked)
        in_series = series.games > 1 and held and book.is_in_series(held)
        rows = self._rows(game, _standing(game, series) if in_series else "")
        return show_page("", rows + [choice], picked, self._headline)

    def _rows(self, game: Game, standing: str) -> list[str]:
        """The series takes a row from the totals of two sides, or else from the result's words."""

        def names(width: int) -> list[str]:
            return side_names(game, width)

        result = centre(self._result(game))
        if standing and game.sides == 2:
            return [result, in_a_row(game.totals, names, (0, 1)), centre(standing)]
        if standing and not (self._store.failed or self._note or self._resume):
            return as_seated(game.totals, names) + [centre(standing)]
        return [result] + as_seated(game.totals, names)

    def move(self, step: int) -> "Answer":
        if step < 0 and not self._index:
            return Enter("sheet", "page")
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
        if self._resume:
            return Enter("endings", "new_game") if self._index else self._resume()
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
        if self._resume:
            return "The last game" if game.winner is None else "won the last game"
        if game.ended_early:
            return "ended early" if game.winner is None else verb + ": ended early"
        if self._kind in (GIVEN, TAKEN):
            return verb + " after a mend"
        dice = f"{self._face}-{self._face}" if self._face else ""
        if not self._store.contents.counts_throws(game):
            return f"{verb} with {dice}!" if dice else verb + "!"
        throws = counted(game.throws, "throw")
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


def _standing(game: Game, series: Tally) -> str:
    """Gives the wins by name if they fit, or else the leader and all the figures."""
    wins = [series.of(name) for name in game.names]
    # Partners count as one for as long as their wins are the same.
    count = 2 if game.rules.teams and wins[:2] == wins[2:] else game.seats
    ranked = sorted([(-wins[at], at) for at in range(count)])
    for width in (NAME_LENGTH, 4, 3) if count == game.seats else ():
        short = short_names(game.names, width)
        by_name = "Series " + " ".join([f"{short[at]} {-won}" for won, at in ranked])
        if len(by_name) <= COLUMNS:
            return by_name
    figures = "-".join([str(-won) for won, _ in ranked])
    width = max(3, COLUMNS - len("Series  " + figures))
    is_tied = ranked[0][0] == ranked[1][0]
    who = "tied" if is_tied else short_sides(game.names, count, width)[ranked[0][1]]
    return fit(f"Series {who} {figures}", f"{who} {figures}"[:COLUMNS])
