"""Every option of the rules, and a house table. OK changes the option that is picked."""

from fifty import Rules
from fifty.rules import MAX_TARGET, MAX_VALUE, MIN_TARGET, OVERSHOOTS, TABLES
from scorekeeper.screens.dialogs import Choice, refuse
from scorekeeper.screens.guide import OVERSHOOT_WORDS, worth
from scorekeeper.screens.number import NumberEntry
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scorekeeper.app import App
    from scorekeeper.screens import Screen

_TABLES = ("standard", "wipeout", "house")
_SWITCHES = ("Below zero", "Miss a turn", "Teams")
_DONE, _TARGET, _OVERSHOOT, _FIRST_SWITCH, _TABLE, _FIRST_DOUBLE = 0, 1, 2, 3, 6, 7


class Options(Choice):
    def __init__(
        self, app: "App", parent: "Screen", rules: Rules, done: "Callable[[Rules], None]"
    ) -> None:
        super().__init__(app, parent, "options", "Own rules", (), self._pick)
        self.done = done
        self.target = rules.target
        self.overshoot = rules.overshoot
        self.switches = [rules.below_zero, rules.miss_turn, rules.teams]
        self.table = rules.table if isinstance(rules.table, str) else "house"
        own = self.table == "house"
        self.house = list(rules.values if own else app.store.contents.house or rules.values)

    def _values(self) -> list:
        return list(TABLES.get(self.table, self.house))

    def draw(self) -> None:
        pairs = [("Target", str(self.target)), ("Too high", OVERSHOOT_WORDS[self.overshoot])]
        pairs += [(name, "yes" if on else "no") for name, on in zip(_SWITCHES, self.switches)]
        pairs.append(("Table", self.table))
        pairs += [(f" {n + 1}-{n + 1}", worth(value)) for n, value in enumerate(self._values())]
        self.items = ["Play these rules"] + [spread(*pair) for pair in pairs]
        super().draw()

    def _pick(self, index: int) -> None:
        app = self.app
        if index == _DONE:
            table = self.table if self.table in TABLES else self.house
            try:
                rules = Rules(table, self.target, self.overshoot, *self.switches)
            except ValueError as error:
                refuse(app, error)
            else:
                self.done(rules)
        elif index == _TARGET:
            app.show(NumberEntry(app, "Target", self.target, (MIN_TARGET, MAX_TARGET), self._set))
        elif index == _OVERSHOOT:
            self.overshoot = _after(OVERSHOOTS, self.overshoot)
        elif index < _TABLE:
            switch = index - _FIRST_SWITCH
            self.switches[switch] = not self.switches[switch]  # on the board, ^ gives an int
        elif index == _TABLE:
            self.table = _after(_TABLES, self.table)
        else:
            face = index - _FIRST_DOUBLE + 1
            title, value = f"{face}-{face} is worth", self._values()[face - 1]
            app.show(NumberEntry(app, title, value, (-MAX_VALUE, MAX_VALUE), self._set, True))

    def _set(self, value: "Any") -> None:
        if self.index == _TARGET:
            self.target = value
        elif value != self._values()[self.index - _FIRST_DOUBLE]:
            self.house, self.table = self._values(), "house"
            self.house[self.index - _FIRST_DOUBLE] = value
        self.app.show(self)


def _after(choices: tuple[str, ...], current: str) -> str:
    return choices[(choices.index(current) + 1) % len(choices)]
