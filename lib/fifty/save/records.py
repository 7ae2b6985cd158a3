"""What each record holds, with its writer beside its reader, and what it does to the contents.

A body is digits from 0 to 63, of which the first is the kind. A reader is given the rest, and
raises ValueError or IndexError if they make no sense.
"""

from fifty import events
from fifty.game import Game
from fifty.position import BY_A_FINISH, MAX_SEATS, NOT_ENDED
from fifty.rules import MAX_VALUE, OVERSHOOTS, WIPE, Rules
from fifty.save.contents import NAME_LENGTH, SETTING_RANGES, Contents
from fifty.save.log import SIT_SYMBOL, check_of, digits, frame, number, write_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MARK, SETTINGS, PERSON, RULES, PLAYERS, BEGIN, BASE, CORRECTION, ROLLS, END, CLEAR = range(11)
GAME, OLD_DOUBLE, OLD_MEND, JOIN, FINISH, RENAME, FORGET, NOBODY, BACK, RESUME = range(11, 21)
FORMAT, MEND, SHEET = range(21, 24)

_TABLE_NAMES = ("standard", "wipeout")
_TOTAL_OFFSET, _COUNT_OFFSET = 1 << 23, 1 << 11
_WIPE_VALUE = 2 * MAX_VALUE + 1
_NO_SEAT = 4


def apply(body: bytes, contents: Contents) -> None:
    """A record that makes no sense changes nothing."""
    kind, data, game = body[0], body[1:], contents.game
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
    elif kind in (END, CLEAR, NOBODY, BACK, FORMAT):
        require(not data)
        _apply_bare(kind, contents)
    elif game is None:
        require(False)
    elif kind == SHEET:
        read_sheet(data, game)
    elif kind == BASE:
        read_base(data, game)
    elif kind == ROLLS:
        read_rolls(data, game)
    else:
        game.replay(read_event(kind, data, game))
        contents.follow_game()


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


def _bits(seats: tuple) -> int:
    return sum(1 << seat for seat in seats)


def _read_seats(bits: int, game: Game) -> tuple:
    require(bits < 1 << game.seats)
    return tuple([seat for seat in range(game.seats) if bits >> seat & 1])


def write_game(game: Game, out: tuple = ()) -> bytes:
    """It repeats the rules and names, so that damage to an earlier game cannot reach it."""
    rules, names = write_rules(game.rules)[1:], write_names(PLAYERS, game.names)[1:]
    return bytes((GAME, game.first + 4 * _bits(out), len(rules))) + rules + names


def read_game(data: bytes) -> Game:
    names_at = 2 + data[1]
    game = Game(read_rules(data[2:names_at]), read_names(data[names_at:]), data[0] % 4)
    game.out = _read_seats(data[0] // 4, game)
    game.check_sides_in(game.out)
    require(game.first not in game.out)
    return game


def write_sheet(lines: "bytes | bytearray", set_totals: list[int]) -> list[bytes]:
    bodies: list[bytes] = []
    totals = iter(set_totals)
    for line in lines:
        if not bodies or len(bodies[-1]) > 58:
            bodies.append(bare(SHEET))
        bodies[-1] += bare(line) + (b"" if line % 8 else _write_total(next(totals)))
    return bodies


def read_sheet(data: bytes, game: Game) -> None:
    lines, totals, at = bytearray(), [], 0
    while at < len(data):
        seat, face = divmod(data[at], 8)
        lines.append(data[at])
        if face:
            game.line_of(seat, face)
        else:
            totals.append(_read_total(data[at + 1 : at + 5]))
            require(seat < game.sides and (totals[-1] >= 0 or game.rules.below_zero))
        at += 1 if face else 5
    require(not (game.throws or game.past.size))
    game.lines += lines
    game.set_totals += totals


def write_base(game: Game) -> bytes:
    """Where the game is over, its ending must follow as one more digit."""
    body = bytes((BASE, game.turn, _bits(game.owing), _bits(game.out))) + digits(game.throws, 4)
    for total, doubles in zip(game.totals, game.doubles):
        body += _write_total(total) + digits(doubles, 4)
    return body + digits(game.gaps, 4)


def read_base(data: bytes, game: Game) -> None:
    """Takes up a game whose earlier events are gone."""
    gaps_at = 7 + 8 * game.sides
    require(len(data) - gaps_at in (0, 4, 5) and not (game.throws or game.past.size))
    turn, owing, out = data[0], _read_seats(data[1], game), _read_seats(data[2], game)
    totals = [_read_total(data[at : at + 4]) for at in range(7, gaps_at, 8)]
    ending = number(data[gaps_at + 4 :])
    game.check_sides_in(out)
    require(turn < game.seats and turn not in owing + out and ending <= BY_A_FINISH)
    require(_is_won(totals, game.rules) == (ending != NOT_ENDED) or ending == BY_A_FINISH)
    game.turn, game.owing, game.out, game.totals, game.ending = turn, owing, out, totals, ending
    game.doubles = [number(data[at + 4 : at + 8]) for at in range(7, gaps_at, 8)]
    game.throws = game.forgotten = number(data[3:7])
    game.gaps = number(data[gaps_at : gaps_at + 4])
    if not game.lines:  # the earlier formats kept no sheet
        game.write_totals([side for side, total in enumerate(totals) if total])


def _is_won(totals: list[int], rules: Rules) -> bool:
    """Refuses totals that no game could have."""
    require(sorted(totals)[-2] < rules.target and (min(totals) >= 0 or rules.below_zero))
    return max(totals) >= rules.target


def write_rolls(offset: int, codes: bytes) -> bytes:
    return bare(ROLLS) + digits(offset, 2) + codes


def read_rolls(data: bytes, game: Game) -> None:
    require(all(not code or events.ROLLED <= code < events.NO_DICE for code in data[2:]))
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
        return write_code(event)
    if isinstance(event, events.Sitting):
        return write_code(SIT_SYMBOL + event.seat)
    if isinstance(event, events.Correction):
        body = bytes((CORRECTION, event.seat)) + _write_total(event.total)
    elif isinstance(event, events.Mend):
        body = bytes((MEND, event.struck, event.put))
        body += digits(0 if event.later is None else event.later + 1, 2)
        for change, more in zip(event.changes, event.more_doubles):
            body += _write_total(change) + digits(more + _COUNT_OFFSET, 2)
    elif isinstance(event, events.Join):
        body = write_names(JOIN, (event.name,))
    elif isinstance(event, events.Rename):
        body = write_names(RENAME, (event.former, event.name))
    else:
        body = bare(FINISH)
    return frame(body)


def read_event(kind: int, data: bytes, game: Game) -> "Any":
    if kind == CORRECTION:
        return events.Correction(data[0], _read_total(data[1:]))
    if kind == OLD_DOUBLE:
        return events.ALONE + game.line_of(data[0], data[1])
    if kind in (MEND, OLD_MEND):
        mend = (_read_mend if kind == MEND else _read_old_mend)(data, game)
        _is_won([total + change for total, change in zip(game.totals, mend.changes)], game.rules)
        require(bool(mend.struck or mend.put))
        return mend
    if kind == JOIN:
        return events.Join(game.seats, read_names(data)[0])
    require(kind == FINISH and not data)
    return events.Finish(game.turn)


def _read_mend(data: bytes, game: Game) -> events.Mend:
    struck, put = [line and game.line_of(line // 8, line % 8) for line in data[:2]]
    later, sides = number(data[2:4]) - 1, range(4, len(data), 6)
    at = len(game.lines) - later - bool(struck)
    require(len(data) == 4 + 6 * game.sides)
    require(later < 0 or (at >= 0 and (not struck or game.lines[at] == struck)))
    changes = tuple([_read_total(data[at : at + 4]) for at in sides])
    more_doubles = tuple([number(data[at + 4 : at + 6]) - _COUNT_OFFSET for at in sides])
    return events.Mend(None if later < 0 else later, struck, put, changes, more_doubles)


def _read_old_mend(data: bytes, game: Game) -> events.Mend:
    """Format 2 did not say which double it took away, so its totals count as set by hand."""
    face, changes, more_doubles = data[0], [0] * game.sides, [0] * game.sides
    struck, put = [0 if seat == _NO_SEAT else game.line_of(seat, face) for seat in data[1:3]]
    if struck:
        side = data[1] % game.sides
        changes[side], more_doubles[side] = _read_total(data[3:7]) - game.totals[side], -1
    if put:
        side = data[2] % game.sides
        before = game.totals[side]
        after = _read_total(data[7:]) if data[7:] else game.rules.double(before, face)[1]
        changes[side], more_doubles[side] = after - before, 1
    return events.Mend(None if struck else 0, struck, put, tuple(changes), tuple(more_doubles))
