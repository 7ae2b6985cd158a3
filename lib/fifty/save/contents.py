"""What a save holds, and how each event and record changes it.

Play and replay both come through here, so a resumed game cannot differ from the one played.
A record that makes no sense raises ValueError or IndexError and changes nothing.
"""

from fifty.events import UNDO
from fifty.game import Game
from fifty.rules import MAX_TARGET, MIN_TARGET, OVERSHOOTS, Rules
from fifty.save import layout
from fifty.save.layout import number

MAX_PEOPLE = 12
NAME_LENGTH = 6
TABLE_NAMES = ("standard", "wipeout")
MAX_BRIGHTNESS = 3


class Contents:
    def __init__(self) -> None:
        self.game: Game | None = None
        self.rules: Rules | None = None  # the last chosen, like `players` and `house`
        self.players: tuple[str, ...] = ()
        self.house: tuple | None = None
        self.people: list[str] = []  # remembered names, the most recent first
        self.earlier_wins: dict[str, int] = {}
        self.win_cleared = False  # the tally was cleared after this game was won
        self.sound = True
        self.tumble = True
        self.brightness = 2

    def wins(self, name: str) -> int:
        count = self.earlier_wins.get(name, 0)
        game = self.game
        if game and name in game.names and not self.win_cleared:
            count += game.names.index(name) % game.sides == game.winner
        return count

    def apply_event(self, code: int) -> None:
        game = self.game
        if game is None or not (game.undo() if code == UNDO else game.apply((code,))):
            raise ValueError("that event cannot happen now")
        self.win_cleared = False

    def apply_record(self, body: bytes) -> None:
        kind, data = body[0], body[1:]
        if kind == layout.SETTINGS:
            require(data[2] <= MAX_BRIGHTNESS)
            self.sound, self.tumble, self.brightness = bool(data[0]), bool(data[1]), data[2]
        elif kind == layout.PERSON:
            self._remember(_name(data[3:]), number(data[:3]))
        elif kind == layout.RULES:
            self.rules = _rules(data)
            if not isinstance(self.rules.table, str):
                self.house = self.rules.table
        elif kind == layout.PLAYERS:
            names = []
            while data:
                names.append(_name(data[1 : 1 + data[0]]))
                data = data[1 + data[0] :]
            require(2 <= len(set(names)) == len(names) <= 4)
            self.players = tuple(names)
        elif kind == layout.BEGIN and self.rules:
            require(
                data[0] < len(self.players) and (len(self.players) == 4 or not self.rules.teams)
            )
            self.replace_game(Game(self.rules, self.players, data[0], check=False))
        else:
            from fifty.save.rare import apply_record

            apply_record(self, kind, data)

    def replace_game(self, game: "Game | None") -> None:
        self.earlier_wins = {name: self.wins(name) for name in self.people}
        self.game = game
        self.win_cleared = False
        if game:
            # Those already known go first, so that a newcomer cannot push one of them out.
            known = [name for name in game.names if name in self.people]
            for name in known + list(reversed(game.names)):
                self._remember(name, self.earlier_wins.get(name, 0))

    def _remember(self, name: str, wins: int) -> None:
        self.people = [name] + [other for other in self.people if other != name]
        self.earlier_wins[name] = wins
        if len(self.people) > MAX_PEOPLE:
            self.earlier_wins.pop(self.people.pop(), 0)


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("the record makes no sense")


def _name(digits: bytes) -> str:
    require(len(digits) <= NAME_LENGTH and any(digits))
    return "".join([chr(32 + digit) for digit in digits])


def _rules(data: bytes) -> Rules:
    target, flags = number(data[:2]), data[2]
    require(MIN_TARGET <= target <= MAX_TARGET)
    table: str | list
    if len(data) == 4:
        table = TABLE_NAMES[data[3]]
    else:
        from fifty.save.rare import house_table

        table = house_table(data[3:])
    below_zero, miss_turn, teams = [bool(flags & bit) for bit in (4, 8, 16)]
    return Rules(table, target, OVERSHOOTS[flags & 3], below_zero, miss_turn, teams, check=False)
