"""The result, and the ways on from it."""

from scorekeeper.flow.parts import Parts
from scorekeeper.late import Late
from scorekeeper.screens.history import HistoryPage
from scorekeeper.screens.scores import Scores
from scorekeeper.screens.win import Win
from scorekeeper.ui import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.flow import setup
else:
    setup = Late(".flow.setup")


def result(parts: Parts, won_at: "int | None", note: str) -> Screen:
    store, game = parts.store, parts.store.game
    parts.cues.thrower(game.winner)

    def choose(index: int) -> Screen:
        if index:
            return setup.start(parts)
        return setup.throw_for_first(parts, game.rules, game.names, rematch=True)

    def open_page(step: int) -> Screen:
        return Scores(game) if step > 0 else HistoryPage(game, store.contents.counts_throws)

    return Win(store, parts.clock, won_at, note, lambda: parts.play().undo(), choose, open_page)
