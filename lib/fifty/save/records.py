"""What each record holds, with its writer beside its reader.

A body is digits from 0 to 63, of which the first is the kind. A reader is given the rest, and
raises ValueError or IndexError if they make no sense.
"""

from fifty import events
from fifty.game import Game
from fifty.rules import MAX_VALUE, OVERSHOOTS, WIPE, Rules
from fifty.save.log import BYTE_OF, check_of, digits, frame, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MARK, SETTINGS, PERSON, RULES, PLAYERS, BEGIN, BASE, CORRECTION, ROLLS, END, CLEAR = range(11)
GAME, DOUBLE, MEND, JOIN, FINISH, RENAME, FORGET, NOBODY, BACK, RESUME = range(11, 21)
# Events that take one symbol, after the throws.
SIT = 58  # to 61: that seat sits out, or rejoins
REDO, UNDO = 62, 63

NAME_LENGTH = 10
_TABLE_NAMES = ("standard", "wipeout")
_TOTAL_OFFSET = 1 << 23
_WIPE_VALUE = 2 * MAX_VALUE + 1
_NO_SEAT = 4

ANY_DICE, REAL_DICE, DOUBLES_ONLY = range(3)
MAX_BRIGHTNESS = 3
# In the order saved: the name, its default and its highest value.
_SETTINGS = (
    ("sound", 1, 1),
    ("tumble", 1, 1),
    ("brightness", 2, MAX_BRIGHTNESS),
    ("dice", ANY_DICE, DOUBLES_ONLY),
    ("sh1106", 0, 1),
    ("upside_down", 0, 1),
)


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("the record makes no sense")


def bare(kind: int) -> bytes:
    return bytes((kind,))


def write_end(unplayed: bool) -> bytes:
    """An unplayed game is dropped, so that the game before it stays the last game."""
    return bare(END) + b"\1" * unplayed


def _write_total(total: int) -> bytes:
    return digits(total + _TOTAL_OFFSET, 4)


def _read_total(data: bytes) -> int:
    require(len(data) == 4)
    return number(data) - _TOTAL_OFFSET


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
    return bare(SETTINGS) + bytes([settings[name] for name, _, _ in _SETTINGS])


def read_settings(data: bytes) -> dict[str, int]:
    """The settings that format 1 did not have take their defaults."""
    settings = {}
    for place, (name, default, highest) in enumerate(_SETTINGS):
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


def write_game(game: Game) -> bytes:
    """It repeats the rules and names, so that damage to an earlier game cannot reach it."""
    rules, names = write_rules(game.rules)[1:], write_names(PLAYERS, game.names)[1:]
    return bytes((GAME, game.first, len(rules))) + rules + names


def read_game(data: bytes) -> Game:
    names_at = 2 + data[1]
    return Game(read_rules(data[2:names_at]), read_names(data[names_at:]), data[0])


def write_base(game: Game) -> bytes:
    owing, out = [sum(1 << seat for seat in seats) for seats in (game.owing, game.out)]
    body = bytes((BASE, game.turn, owing, out)) + digits(game.throws, 4)
    for total, doubles in zip(game.totals, game.doubles):
        body += _write_total(total) + digits(doubles, 4)
    return body + digits(game.gaps, 4)


def read_base(data: bytes, game: Game) -> None:
    owing, out = [tuple(seat for seat in range(6) if bits >> seat & 1) for bits in data[1:3]]
    gaps_at = 7 + 8 * game.sides
    require(len(data) in (gaps_at, gaps_at + 4))
    scores = [
        (_read_total(data[at : at + 4]), number(data[at + 4 : at + 8]))
        for at in range(7, gaps_at, 8)
    ]
    game.resume(data[0], owing, out, number(data[3:7]), number(data[gaps_at:]), scores)


def write_rolls(offset: int, codes: bytes) -> bytes:
    return bare(ROLLS) + digits(offset, 2) + codes


def read_rolls(data: bytes, game: Game) -> None:
    require(all(not code or events.ROLLED <= code < events.MISS for code in data[2:]))
    for throws, code in enumerate(data[2:], game.throws + number(data[:2])):
        if code:
            game.undone_rolls[throws] = code


def write_resume(damaged_places: int, game: "Game | None") -> bytes:
    """This record has no reader. It is checked by writing it again and comparing the two."""
    position = check_of(write_game(game) + write_base(game)) if game else b""
    return bare(RESUME) + digits(damaged_places, 2) + position


def write_event(event: "Any") -> list[bytes]:
    """Gives the writes that save an event of the game."""
    if isinstance(event, int):
        return [BYTE_OF[event : event + 1]]
    code = event[0]
    if code in (events.SIT_OUT, events.REJOIN):
        return write_event(SIT + event[1])
    if code == events.CORRECT:
        body = bytes((CORRECTION, event[1])) + _write_total(event[2])
    elif code == events.DOUBLE:
        body = bytes((DOUBLE, event[1], event[2]))
    elif code == events.MEND:
        seats = [_NO_SEAT if seat is None else seat for seat in event[2:4]]
        body = bytes([MEND, event[1]] + seats) + _write_total(event[4])
        body += b"" if event[5] is None else _write_total(event[5])
    elif code == events.JOIN:
        body = write_names(JOIN, event[2:])
    elif code == events.RENAME:
        body = write_names(RENAME, (event[3], event[2]))
    else:
        body = bare(FINISH)
    return frame(body)


def read_event(kind: int, data: bytes, game: Game) -> tuple:
    if kind == CORRECTION:
        return (events.CORRECT, data[0], _read_total(data[1:]))
    if kind == DOUBLE:
        return (events.DOUBLE, data[0], data[1])
    if kind == MEND:
        loser, gainer = [None if seat == _NO_SEAT else seat for seat in data[1:3]]
        gained = _read_total(data[7:]) if data[7:] else None
        require(gained is None or None not in (loser, gainer))
        return (events.MEND, data[0], loser, gainer, _read_total(data[3:7]), gained)
    if kind == JOIN:
        return (events.JOIN, game.seats, read_names(data)[0])
    require(kind == FINISH and not data)
    return (events.FINISH,)


def read_sitting(symbol: int, game: Game) -> tuple:
    seat = symbol - SIT
    return (events.REJOIN if seat in game.out else events.SIT_OUT, seat)
