"""Set-up: the game, how many play, their names, and who starts. Back works at every step."""

from fifty import Rules
from fifty.named import NAMED_GAMES
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, Dialog, numbered
from scorekeeper.drawing import fit
from scorekeeper.keys import MISS
from scorekeeper.page import between_arrows, show_page
from scorekeeper.parts.lengths import LENGTHS
from scorekeeper.parts.naming import choose_name
from scorekeeper.parts.options import DICE_MODES, choose_dice
from scorekeeper.screen import BACK, STAY, Enter, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.screen import Answer

_OWN_RULES = len(NAMED_GAMES)


def start(core: Core) -> Screen:
    core.cues.thrower(None)
    return ChooseGame(core)


class ChooseGame(Dialog):
    """Shows the named games one at a time, and last the way to own rules.

    It also keeps the rules and the count that were chosen, to offer them again after a step back.
    """

    name = "choose-game"

    def __init__(self, core: Core) -> None:
        self._core = core
        contents = core.store.contents
        self._rules = contents.rules or NAMED_GAMES[0][2]
        self._count = self._usual_count = len(contents.players) or 2
        named = [game[2] for game in NAMED_GAMES]
        self._index = named.index(self._rules) if self._rules in named else _OWN_RULES

    def draw(self) -> "Group":
        if self._index == _OWN_RULES:
            name, blurb, length = "Own rules", "Set every option, or\nyour own scoring.", ""
        else:
            name, blurb, _ = NAMED_GAMES[self._index]
            length = self._length(self._usual_count)
        title = numbered("Which game?", self._index, _OWN_RULES + 1)
        return show_page(title, [between_arrows(name)] + blurb.split("\n") + [length], 0)

    def move(self, step: int) -> "Answer":
        self._index = (self._index + step) % (_OWN_RULES + 1)
        return STAY

    def ok(self) -> "Answer":
        if self._index == _OWN_RULES:
            return Enter("own_rules", "start", self._rules, self._how_many)
        return self._how_many(NAMED_GAMES[self._index][2], self._length)

    def _length(self, players: int) -> str:
        return f"about {LENGTHS[self._index][players - 2]} throws"

    def _how_many(self, rules: Rules, length: "Callable[[int], str]") -> Screen:
        self._rules = rules
        counts = (4,) if rules.teams else (2, 3, 4)

        def pick(index: int) -> Screen:
            self._count = counts[index]
            return _next_seat(self._core, rules, self._count, ())

        return HowMany(
            "players",
            "How many play?",
            [f"{count} players" for count in counts],
            pick,
            0 if rules.teams else self._count - 2,
            ("Partners sit opposite", "and share a total.") if rules.teams else (),
            lambda index: [length(counts[index])],
        )


class HowMany(Choice):
    def other(self, key: int) -> "Answer":
        """A number moves to its item."""
        for index, item in enumerate(self.items()):
            if item.startswith(f"{key} "):
                self.index = index
        return STAY


def _next_seat(core: Core, rules: Rules, count: int, names: tuple) -> Screen:
    seat = len(names)
    if seat == count:
        return _who_starts(core, rules, names)
    title = fit(f"Who is after {names[-1]}?", f"After {names[-1]}?") if names else "Player 1"
    intro = (f"(partner: {names[seat - 2]})",) if rules.teams and seat >= 2 else ()
    return choose_name(
        core, title, intro, names, lambda name: _next_seat(core, rules, count, names + (name,))
    )


def _who_starts(core: Core, rules: Rules, names: tuple) -> Screen:
    def pick(index: int) -> "Answer":
        if index:
            return core.begin_game(rules, names, index - 1)
        return Enter("first_player", "throw_for_it", rules, names, False)

    def footer(index: int) -> list[str]:
        mode = core.store.setting("dice")
        return (
            ["Dice: " + DICE_MODES[mode], "To change, press miss"]
            if mode
            else ["Real dice? Press miss"]
        )

    question = Choice("who-starts", "Who starts?", ("Throw for it",) + names, pick, footer=footer)
    question.keys = {MISS: lambda: choose_dice(core, BACK)}
    return question
