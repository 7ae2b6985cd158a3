"""The pages beside the game: the history to the left, the chances and doubles to the right."""

from scorekeeper.flow.parts import Parts
from scorekeeper.screens.chances import ChancesPage
from scorekeeper.screens.doubles import DoublesPage
from scorekeeper.screens.history import HistoryPage
from scorekeeper.ui import Screen
from scorekeeper.ui.work import Work


def beside_the_game(parts: Parts, step: int) -> Screen:
    game = parts.store.game
    if step < 0:
        return HistoryPage(game, parts.store.contents.counts_throws)
    return ChancesPage(game, Work(), lambda: DoublesPage(game))
