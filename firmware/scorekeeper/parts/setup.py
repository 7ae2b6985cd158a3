"""Set-up's first step: the game. Back works at every step."""

from fifty import Rules
from fifty.named import NAMED_GAMES
from scorekeeper.core import Core
from scorekeeper.dialogs import Dialog, numbered
from scorekeeper.page import between_arrows, show_page
from scorekeeper.parts.lengths import LENGTHS
from scorekeeper.screen import STAY, Enter, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from scorekeeper.screen import Answer

_OWN_RULES = len(NAMED_GAMES)


def start(core: Core, index: "int | None" = None) -> Screen:
    core.cues.thrower(None)
    contents = core.store.contents
    rules = core.chosen_rules or contents.rules or NAMED_GAMES[0][2]
    if index is None:
        named = [game[2] for game in NAMED_GAMES]
        index = named.index(rules) if rules in named else _OWN_RULES
    return ChooseGame(index, rules, len(contents.players) or 2)


class ChooseGame(Dialog):
    """Shows the named games one at a time, and last the way to own rules."""

    name = "choose-game"

    def __init__(self, index: int, rules: Rules, usual_count: int) -> None:
        self._index, self._rules, self._usual_count = index, rules, usual_count

    def draw(self) -> "Group":
        if self._index == _OWN_RULES:
            name, blurb, length = "Own rules", "Set every option, or\nyour own scoring.", ""
        else:
            name, blurb, _ = NAMED_GAMES[self._index]
            length = f"about {LENGTHS[self._index][self._usual_count - 2]} throws"
        title = numbered("Which game?", self._index, _OWN_RULES + 1)
        return show_page(title, [between_arrows(name)] + blurb.split("\n") + [length], 0)

    def move(self, step: int) -> "Answer":
        self._index = (self._index + step) % (_OWN_RULES + 1)
        return STAY

    def ok(self) -> "Answer":
        if self._index == _OWN_RULES:
            return Enter("own_rules", "start", self._rules)
        return Enter("how_many", "start", NAMED_GAMES[self._index][2], LENGTHS[self._index])

    def way_back(self) -> "Answer":
        return Enter("setup", "start", self._index)
