"""The kinds of record, and those that set up play: settings, people, rules and new games.

A body is digits from 0 to 63, of which the first is the kind. A reader is given the rest, and
raises ValueError or IndexError if they make no sense.
"""

from fifty.game import Game
from fifty.position import MAX_SEATS
from fifty.rules import MAX_VALUE, OVERSHOOTS, WIPE, Rules
from fifty.save.contents import NAME_LENGTH, SETTING_RANGES, Contents
from fifty.save.log import digits, number

MARK, SETTINGS, PERSON, RULES, PLAYERS, BEGIN, BASE, CORRECTION, ROLLS, END, CLEAR = range(11)
GAME, OLD_DOUBLE, OLD_MEND, JOIN, FINISH, RENAME, FORGET, NOBODY, BACK, RESUME = range(11, 21)
FORMAT, MEND, SHEET = range(21, 24)

_TABLE_NAMES = ("standard", "wipeout")
_WIPE_VALUE = 2 * MAX_VALUE + 1


def apply(body: bytes, contents: Contents) -> None:
    """A record that makes no sense changes nothing."""
    kind, data = body[0], body[1:]
    if kind == SETTINGS:
        contents.settings = read_settings(data)
    elif kind == PERSON:
        name, contents.earlier_wins[name] = read_person(data)
        contents.remember(name)
    elif kind == RULES:
        contents.choose(read_rules(data))
    elif kind == PLAYERS:
        names = read_names(data)
        require(2 <= len(names) <= MAX_SEATS)
        contents.players = names
    elif kind == GAME:
        contents.begin(read_game(data))
    elif kind == BEGIN and contents.rules:
        require(len(data) == 1)
        contents.begin(Game(contents.rules, contents.players, data[0]))
    elif kind == RENAME:
        former, name = read_names(data)
        contents.rename(former, name)
    elif kind == FORGET:
        contents.forget(read_names(data)[0])
    elif body == write_end(unplayed=True):
        contents.current = None
    else:
        require(kind in (END, CLEAR, NOBODY, BACK, FORMAT) and not data)
        _apply_bare(kind, contents)


def _apply_bare(kind: int, contents: Contents) -> None:
    if kind == END:
        contents.end_game()
    elif kind == CLEAR:
        contents.clear_tally()
    elif kind == NOBODY:
        contents.people, contents.earlier_wins = [], {}
    elif kind == BACK:
        contents.return_to_last_game()
    else:
        contents.in_old_format = False


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("the record makes no sense")


def bare(kind: int) -> bytes:
    return bytes((kind,))


def write_end(unplayed: bool) -> bytes:
    """An unplayed game is dropped, so that the game before it stays the last game."""
    return bare(END) + b"\1" * unplayed


def write_names(kind: int, names: tuple) -> bytes:
    return bare(kind) + b"".join([bare(len(name)) + _write_name(name) for name in names])


def read_names(data: bytes) -> tuple:
    names = []
    while data:
        names.append(_read_name(data[1 : 1 + data[0]]))
        data = data[1 + data[0] :]
    require(len(set(names)) == len(names))
    return tuple(names)


def _write_name(name: str) -> bytes:
    check_name(name)
    return bytes([ord(letter) - 32 for letter in name])


def _read_name(data: bytes) -> str:
    require(len(data) <= NAME_LENGTH and any(data))
    return "".join([chr(32 + digit) for digit in data])


def check_name(name: str) -> None:
    fits = len(name) <= NAME_LENGTH and all(" " <= letter <= "_" for letter in name)
    if not (fits and name.strip()):
        raise ValueError(f"a saved name is up to ten capitals, digits or signs, not {name!r}")


def write_mark(struck_from: int) -> bytes:
    return bare(MARK) + digits(struck_from, 2)


def write_settings(settings: dict[str, int]) -> bytes:
    return bare(SETTINGS) + bytes([settings[name] for name, _, _ in SETTING_RANGES])


def read_settings(data: bytes) -> dict[str, int]:
    """The settings that format 1 did not have take their defaults."""
    settings = {}
    for place, (name, default, highest) in enumerate(SETTING_RANGES):
        settings[name] = data[place] if place < len(data) else default
        require(settings[name] <= highest)
    return settings


def write_person(name: str, wins: int) -> bytes:
    return bare(PERSON) + digits(wins, 3) + _write_name(name)


def read_person(data: bytes) -> tuple[str, int]:
    return _read_name(data[3:]), number(data[:3])


def write_rules(rules: Rules) -> bytes:
    flags = OVERSHOOTS.index(rules.overshoot)
    flags += 4 * rules.below_zero + 8 * rules.miss_turn + 16 * rules.teams
    body = bare(RULES) + digits(rules.target, 2) + bare(flags)
    if isinstance(rules.table, str):
        return body + bare(_TABLE_NAMES.index(rules.table))
    values = [_WIPE_VALUE if value == WIPE else value + MAX_VALUE for value in rules.table]
    return body + b"".join([digits(value, 2) for value in values])


def read_rules(data: bytes) -> Rules:
    target, flags = number(data[:2]), data[2]
    table: str | list
    if len(data) == 4:
        table = _TABLE_NAMES[data[3]]
    else:
        values = [number(data[at : at + 2]) for at in range(3, len(data), 2)]
        table = [WIPE if value == _WIPE_VALUE else value - MAX_VALUE for value in values]
        require(any(MAX_VALUE < value < _WIPE_VALUE for value in values))
    below_zero, miss_turn, teams = [bool(flags & bit) for bit in (4, 8, 16)]
    return Rules(table, target, OVERSHOOTS[flags & 3], below_zero, miss_turn, teams, check=False)


def write_seats(seats: tuple) -> int:
    return sum(1 << seat for seat in seats)


def read_seats(bits: int, game: Game) -> tuple:
    require(bits < 1 << game.seats)
    return tuple([seat for seat in range(game.seats) if bits >> seat & 1])


def write_game(game: Game, out: tuple = ()) -> bytes:
    """It repeats the rules and names, so that damage to an earlier game cannot reach it."""
    rules, names = write_rules(game.rules)[1:], write_names(PLAYERS, game.names)[1:]
    return bytes((GAME, game.first + 4 * write_seats(out), len(rules))) + rules + names


def read_game(data: bytes) -> Game:
    names_at = 2 + data[1]
    game = Game(read_rules(data[2:names_at]), read_names(data[names_at:]), data[0] % 4)
    game.out = read_seats(data[0] // 4, game)
    game.check_sides_in(game.out)
    require(game.first not in game.out)
    return game
