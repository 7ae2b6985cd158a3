"""Who starts: pick a name, or throw for it with roll or one real die each."""

from random import randint

from fifty import Rules
from fifty.opening import Opening
from fifty.save.changes import begin_game
from scorekeeper.keys import MISS
from scorekeeper.screens.dialogs import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App


def _begin(app: "App", rules: Rules, names: tuple[str, ...], first: int) -> None:
    begin_game(app.store, rules, names, first)
    app.work = None
    app.home()


class ChooseFirst(Choice):
    def __init__(self, app: "App", rules: Rules, names: tuple[str, ...]) -> None:
        items = ("Throw for it",) + names
        super().__init__(app, app.screen, "who-starts", "Who starts?", items, self._pick)
        self.rules, self.names = rules, names

    def _pick(self, index: int) -> None:
        if index:
            _begin(self.app, self.rules, self.names, index - 1)
        else:
            self.app.show(ThrowForFirst(self.app, self, self.rules, self.names))


class ThrowForFirst(Dialog):
    name = "throw-for-first"

    def __init__(
        self, app: "App", parent: "Dialog | None", rules: Rules, names: tuple[str, ...]
    ) -> None:
        super().__init__(app, parent)
        self.rules, self.names = rules, names
        self.opening = Opening(len(names))
        self._presses: list[int] = []  # how many dice each press threw

    def draw(self) -> None:
        opening, names = self.opening, self.names
        cells = [
            f"{name:<6} {opening.dice.get(seat, '?' if seat in opening.waiting else '-')}"
            for seat, name in enumerate(names)
        ]
        rows = ["    ".join(cells[:2]), "    ".join(cells[2:])]
        if opening.first is not None:
            title = names[opening.first] + " starts!"
            rows += ["", "roll: begin the game"]
        else:
            title = "A tie: throw again" if opening.tied else "Highest die starts"
            rows += [f"1-6: {names[opening.turn]}'s own die", "roll: throw for all"]
        self.page.show(title, rows)

    def other(self, key: int) -> None:
        if key != MISS and self.opening.first is None:
            self.opening.throw(key)
            self._presses.append(1)

    def ok(self) -> None:
        opening = self.opening
        if opening.first is not None:
            _begin(self.app, self.rules, self.names, opening.first)
            return
        self._presses.append(len(opening.waiting))
        for _ in range(self._presses[-1]):
            opening.throw(randint(1, 6))

    def back(self) -> None:
        if not self._presses:
            super().back()
            return
        for _ in range(self._presses.pop()):
            self.opening.undo()
