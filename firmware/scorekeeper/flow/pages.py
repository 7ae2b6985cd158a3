"""The pages beside the game: the history to the left, the chances and doubles to the right."""

from scorekeeper.flow.parts import Parts
from scorekeeper.screens.chances import ChancesPage, ask_chances
from scorekeeper.screens.doubles import DoublesPage
from scorekeeper.screens.history import HistoryPage
from scorekeeper.ui import Screen
from scorekeeper.ui.work import Work


def beside_the_game(parts: Parts, step: int) -> Screen:
    game = parts.store.game
    if step < 0:
        return HistoryPage(game, parts.store.contents.counts_throws)
    parts.chances = parts.chances or Work()
    return ChancesPage(game, parts.chances, lambda: DoublesPage(game))


def update_chances(parts: Parts) -> None:
    assert parts.chances
    ask_chances(parts.chances, parts.store.game)
