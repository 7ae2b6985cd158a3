"""What a save holds, and how each event and record changes it.

Play and replay both come through here, so a resumed game cannot differ from the one played.
A record that makes no sense raises ValueError or IndexError and changes nothing.
"""

from fifty.events import CORRECT, MISS, ROLLED, UNDO
from fifty.game import Game
from fifty.rules import MAX_TARGET, MAX_VALUE, MIN_TARGET, OVERSHOOTS, WIPE, Rules
from fifty.save import layout
from fifty.save.layout import TOTAL_OFFSET, number

MAX_PEOPLE = 12
NAME_LENGTH = 6
TABLE_NAMES = ("standard", "wipeout")
WIPE_VALUE = 2 * MAX_VALUE + 1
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
        if game is None or code == CORRECT:
            raise ValueError("there is no game for that event")
        if code != UNDO:
            game.apply(code)
        elif game.undo() is None:
            raise ValueError("there is nothing to undo")
        self.win_cleared = False

    def apply_record(self, body: bytes) -> None:
        kind, data = body[0], body[1:]
        game = self.game
        if kind == layout.SETTINGS:
            _require(data[2] <= MAX_BRIGHTNESS)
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
            _require(2 <= len(set(names)) == len(names) <= 4)
            self.players = tuple(names)
        elif kind == layout.BEGIN and self.rules:
            self._replace_game(Game(self.rules, self.players, data[0]))
        elif kind == layout.END:
            self._replace_game(None)
        elif kind == layout.CLEAR:
            self.earlier_wins = {}
            self.win_cleared = game is not None and game.winner is not None
        elif kind == layout.CORRECTION and game:
            game.apply_correction(data[0], _total(game, data[1:]))
        elif kind == layout.BASE and game:
            _restore(game, data)
        elif kind == layout.ROLLS and game:
            _require(all(not code or ROLLED <= code < MISS for code in data[2:]))
            for index, code in enumerate(data[2:], number(data[:2])):
                game.hold_roll(index, code)
        else:
            _require(False)

    def _replace_game(self, game: "Game | None") -> None:
        self.earlier_wins = {name: self.wins(name) for name in self.people}
        self.game = game
        self.win_cleared = False
        if game:
            # Those already known go first, so that a newcomer cannot push one of them out.
            for name in [name for name in game.names if name in self.people] + list(
                reversed(game.names)
            ):
                self._remember(name, self.earlier_wins.get(name, 0))

    def _remember(self, name: str, wins: int) -> None:
        self.people = [name] + [other for other in self.people if other != name]
        self.earlier_wins[name] = wins
        if len(self.people) > MAX_PEOPLE:
            self.earlier_wins.pop(self.people.pop(), 0)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the record makes no sense")


def _name(digits: bytes) -> str:
    _require(len(digits) <= NAME_LENGTH and any(digits))
    return "".join([chr(32 + digit) for digit in digits])


def _total(game: Game, digits: bytes) -> int:
    total = number(digits) - TOTAL_OFFSET
    _require(len(digits) == 4 and total < game.rules.target)
    _require(total >= 0 or game.rules.below_zero)
    return total


def _rules(data: bytes) -> Rules:
    target, flags = number(data[:2]), data[2]
    _require(MIN_TARGET <= target <= MAX_TARGET and len(data) in (4, 15))
    table: str | list
    if len(data) == 4:
        table = TABLE_NAMES[data[3]]
    else:
        values = [number(data[at : at + 2]) for at in range(3, 15, 2)]
        _require(max(values) <= WIPE_VALUE)
        table = [WIPE if value == WIPE_VALUE else value - MAX_VALUE for value in values]
    switches = [bool(flags & bit) for bit in (4, 8, 16)]
    return Rules(table, target, OVERSHOOTS[flags & 3], *switches, check=False)


def _restore(game: Game, data: bytes) -> None:
    turn, due, out = data[0], data[1], data[2]
    _require(len(data) == 7 + 8 * game.sides and not game.held and turn < game.seats)
    _require(not (due | out) >> game.seats and not (due | out) >> turn & 1)
    places = range(7, len(data), 8)
    game.totals = [_total(game, data[at : at + 4]) for at in places]
    game.doubles = [number(data[at + 4 : at + 8]) for at in places]
    game.turn, game.due, game.out = turn, due, out
    game.throws = game.forgotten = number(data[3:7])
