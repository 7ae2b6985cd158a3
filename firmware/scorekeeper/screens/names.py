"""Names, clockwise round the table: a remembered one, a colour, or one spelt with the dice keys."""

from fifty import Rules
from fifty.save.contents import NAME_LENGTH
from scorekeeper.keys import MISS
from scorekeeper.screens.dialogs import Choice, Dialog, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

DEFAULT_NAMES = ("RED", "BLUE", "GREEN", "GOLD")  # the colours of the seats' lights
GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ-'&.", "123456")
_LETTERS = "".join(GROUPS)


class ChooseName(Choice):
    def __init__(self, app: "App", rules: Rules, players: int, chosen: tuple[str, ...]) -> None:
        self.rules, self.players, self.chosen = rules, players, chosen
        contents = app.store.contents
        seat = len(chosen)
        names = list(contents.players[seat : seat + 1]) + contents.people
        items = ["Spell a new name..."]
        for name in names + list(DEFAULT_NAMES[seat:] + DEFAULT_NAMES[:seat]):
            if name not in items and name not in chosen:
                items.append(name)
        title = "Player 1" if not seat else f"Left of {chosen[-1]}"
        intro = (f"(partner of {chosen[seat - 2]})",) if rules.teams and seat >= 2 else ()
        super().__init__(app, app.screen, "name", title, items, self._pick, 1, intro)

    def _pick(self, index: int) -> None:
        if index:
            self.accept(self.items[index])
        else:
            self.app.show(Spell(self.app, self))

    def accept(self, name: str) -> None:
        app = self.app
        if name in self.chosen:
            refuse(app, ValueError(f"{name} is already playing: choose another name"))
            return
        chosen = self.chosen + (name,)
        if len(chosen) < self.players:
            app.show(ChooseName(app, self.rules, self.players, chosen))
        else:
            from scorekeeper.screens.first import ChooseFirst

            app.show(ChooseFirst(app, self.rules, chosen))


class Spell(Dialog):
    """Two presses a letter: its group, then its place. Left and right change the last letter."""

    name = "spell"

    def __init__(self, app: "App", chooser: ChooseName) -> None:
        super().__init__(app, chooser)
        self.chooser = chooser
        self.text = ""
        self.group = ""

    def draw(self) -> None:
        if self.group:
            cells = [f"{key + 1}={letter}" for key, letter in enumerate(self.group)]
            rows = ["  " + "    ".join(cells[:3]), "  " + "    ".join(cells[3:]), "", "undo: back"]
        else:
            cells = [f"{key + 1}={letters}" for key, letters in enumerate(GROUPS)]
            rows = ["   ".join(cells[at : at + 2]) for at in (0, 2, 4)] + ["undo: erase  roll: OK"]
        self.page.show("Name: " + (self.text + "_")[:NAME_LENGTH], rows)

    def other(self, key: int) -> None:
        if key == MISS or len(self.text) == NAME_LENGTH:
            return
        if self.group:
            self.text += self.group[key - 1]
            self.group = ""
        else:
            self.group = GROUPS[key - 1]

    def move(self, step: int) -> None:
        place = _LETTERS.index(self.text[-1]) + step if self.text else 0
        self.text = self.text[:-1] + _LETTERS[place % len(_LETTERS)]

    def back(self) -> None:
        if self.group:
            self.group = ""
        elif self.text:
            self.text = self.text[:-1]
        else:
            super().back()

    def ok(self) -> None:
        self.group = ""
        if self.text:
            self.chooser.accept(self.text)
