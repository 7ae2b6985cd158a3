"""The named games, one at a time, and last the way to own rules."""

from fifty import Rules
from fifty.named import NAMED_GAMES
from scorekeeper.ui import STAY
from scorekeeper.ui.dialogs import Dialog, numbered, wrap
from scorekeeper.ui.length import length_words
from scorekeeper.ui.work import Work
from scorekeeper.views.page import between_arrows, show_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

_OWN = len(NAMED_GAMES)


class ChooseGame(Dialog):
    """`choose` is given a named game's rules, or None for own rules."""

    name = "choose-game"
    work: Work

    def __init__(
        self, rules: Rules, players: int, work: Work, choose: "Callable[[Rules | None], Answer]"
    ) -> None:
        self._players, self.work, self._choose = players, work, choose
        named = [game[2] for game in NAMED_GAMES]
        self._index = named.index(rules) if rules in named else _OWN

    def draw(self) -> "Group":
        if self._index == _OWN:
            name, blurb, length = "Own rules", "Set every option, or a house table.", ""
        else:
            name, blurb, rules = NAMED_GAMES[self._index]
            length = length_words(self.work, rules, self._players)
        title = numbered("Which game?", self._index, _OWN + 1)
        return show_page(title, [between_arrows(name)] + wrap(blurb) + [length], 0)

    def move(self, step: int) -> "Answer":
        self._index = (self._index + step) % (_OWN + 1)
        return STAY

    def ok(self) -> "Answer":
        return self._choose(None if self._index == _OWN else NAMED_GAMES[self._index][2])
