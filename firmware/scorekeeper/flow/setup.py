"""Set-up: the game, how many play, their names, and who starts. Back works at every step."""

from fifty import Rules
from fifty.named import NAMED_GAMES
from scorekeeper.flow.choices import choose_dice, choose_name
from scorekeeper.flow.parts import Parts
from scorekeeper.late import Late
from scorekeeper.screens.choose_game import ChooseGame
from scorekeeper.screens.first import ThrowForFirst
from scorekeeper.screens.players import ChoosePlayers
from scorekeeper.screens.who_starts import WhoStarts
from scorekeeper.ui import BACK, HOME, Screen
from scorekeeper.ui.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.screens import keymap, options
    from scorekeeper.ui import Answer
else:
    keymap, options = Late(".screens.keymap"), Late(".screens.options")


def start(parts: Parts) -> Screen:
    parts.cues.thrower(None)
    first_step = _SetUp(parts).game()
    return first_step if parts.store.contents.rules else keymap.KeyMap(lambda: first_step)


def throw_for_first(parts: Parts, rules: Rules, names: tuple, rematch: bool) -> Screen:
    return ThrowForFirst(
        names, parts.rolled_for_first, lambda first: _begin(parts, rules, names, first), rematch
    )


def _begin(parts: Parts, rules: Rules, names: tuple, first: int) -> "Answer":
    parts.store.begin_game(rules, names, first)
    parts.rolled_for_first = {}
    return HOME


class _SetUp:
    """What has been chosen so far, which is offered again after a step back."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        contents = parts.store.contents
        self._rules = contents.rules or NAMED_GAMES[0][2]
        self._count = len(contents.players) or 2
        self._length = Work()

    def game(self) -> Screen:
        return ChooseGame(self._rules, self._count, self._length, self._game_chosen)

    def _game_chosen(self, rules: "Rules | None") -> Screen:
        if rules is None:
            return options.Options(self._rules, self._parts.store.contents.house, self._game_chosen)
        self._rules = rules
        return ChoosePlayers(rules, self._count, self._length, self._count_chosen)

    def _count_chosen(self, count: int) -> Screen:
        self._count = count
        return self._next_seat(())

    def _next_seat(self, names: tuple) -> Screen:
        parts, rules, seat = self._parts, self._rules, len(names)
        if seat == self._count:
            return WhoStarts(
                parts.store,
                names,
                lambda first: _begin(parts, rules, names, first),
                lambda: throw_for_first(parts, rules, names, rematch=False),
                lambda: choose_dice(parts.store, BACK),
            )
        title = f"Left of {names[-1]}" if names else "Player 1"
        intro = (f"(partner: {names[seat - 2]})",) if rules.teams and seat >= 2 else ()
        return choose_name(
            parts.store, title, intro, names, lambda name: self._next_seat(names + (name,))
        )
