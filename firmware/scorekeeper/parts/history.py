"""What has happened, newest first. Left goes further back; right comes forward again."""

from fifty import Game, Outcome
from fifty import rules as kinds
from scorekeeper.core import Core
from scorekeeper.dialogs import SidePage
from scorekeeper.drawing import COLUMNS
from scorekeeper.page import ROWS, show_page, spread
from scorekeeper.screen import STAY, Screen
from scorekeeper.words import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from scorekeeper.screen import Answer

_WORDS = {
    kinds.VOID: "void",
    kinds.BUST: "bust",
    kinds.WIPED: "wipe",
    kinds.TURN_MISSED: "skip",
    kinds.WON: "WIN",
    kinds.CORRECTED: "set to",
    kinds.SAT_OUT: "sits out",
    kinds.REJOINED: "is back",
    kinds.JOINED: "joins",
    kinds.GIVEN: "given",
    kinds.TAKEN: "taken",
    kinds.RECOUNTED: "recount",
}


def page(core: Core) -> Screen:
    game = core.store.game
    return HistoryPage(game, core.store.contents.counts_throws(game))


class HistoryPage(SidePage):
    name = "history"

    def __init__(self, game: Game, knows_the_count: bool) -> None:
        super().__init__(not game.over)
        self._game = game
        self._knows_the_count = knows_the_count
        self._number = 0  # pages back from the newest
        self._more = False

    def draw(self) -> "Group":
        # Walking back from the newest each time needs no memory, however far back this is.
        game, first = self._game, self._number * ROWS
        names = short_names(game.names, 6)
        title, rows = "History", []
        self._more = False
        for place, (throws, entry) in enumerate(_entries(game)):
            if place == first and self._knows_the_count:
                title = spread(title, f"throw {throws}")
            if place == first + ROWS:
                self._more = True
                break
            if place >= first:
                rows.append(entry if isinstance(entry, str) else _row(names, entry))
        return show_page(title, rows)

    def move(self, step: int) -> "Answer":
        if step > 0 and not self._number:
            return self.back()
        if step > 0 or self._more:
            self._number -= step
        return STAY


def _entries(game: Game) -> "Iterator[tuple[int, Outcome | str]]":
    """Gives each entry with the count of throws so far. A run of no doubles is one entry."""
    throws = game.throws
    for outcome in game.history(skip_misses=True):
        if throws > outcome.number:
            yield throws, f"  {throws - outcome.number} x no double"
        yield outcome.number, outcome
        throws = outcome.number - outcome.is_throw
    forgotten = game.forgotten
    if throws > forgotten:
        yield throws, f"  {throws - forgotten} x no double"
    yield forgotten, "(earlier not kept)" if forgotten else "(start of the game)"


def _row(names: list[str], outcome: Outcome) -> str:
    if outcome.kind == kinds.FINISHED:
        return "Ended early"
    if outcome.kind == kinds.RENAMED:
        return f"{outcome.event.name} was {outcome.event.former}"[:COLUMNS]
    words = _WORDS.get(outcome.kind) or f"{outcome.after - outcome.before:+d}"
    if outcome.dice:
        words = f"{outcome.dice[0]}-{outcome.dice[1]} {words}"
    left, total = f"{names[outcome.seat]:<6} {words}", str(outcome.after)
    return spread(left[: COLUMNS - 1 - len(total)], total)
