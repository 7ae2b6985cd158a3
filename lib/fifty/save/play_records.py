"""The records within one game: its events, and where it stood before an erase.

They are written and read as those of `records` are.
"""

from fifty import events
from fifty.game import Game
from fifty.position import BY_A_FINISH, NOT_ENDED
from fifty.rules import Rules
from fifty.save import records
from fifty.save.contents import Contents
from fifty.save.log import SIT_SYMBOL, check_of, digits, frame, number, write_code
from fifty.save.records import bare, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOTAL_OFFSET, _COUNT_OFFSET = 1 << 23, 1 << 11
_NO_SEAT = 4


def apply(body: bytes, contents: Contents) -> None:
    kind, data, game = body[0], body[1:], contents.game
    if game is None:
        require(False)
    elif kind == records.SHEET:
        read_sheet(data, game)
    elif kind == records.BASE:
        read_base(data, game)
    elif kind == records.ROLLS:
        read_rolls(data, game)
    else:
        game.replay(read_event(kind, data, game))
        contents.follow_game()


def _write_total(total: int) -> bytes:
    return digits(total + _TOTAL_OFFSET, 4)


def _read_total(data: bytes) -> int:
    require(len(data) == 4)
    return number(data) - _TOTAL_OFFSET


def write_sheet(lines: "bytes | bytearray", set_totals: list[int]) -> list[bytes]:
    bodies: list[bytes] = []
    totals = iter(set_totals)
    for line in lines:
        if not bodies or len(bodies[-1]) > 58:
            bodies.append(bare(records.SHEET))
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
    owing, out = records.write_seats(game.owing), records.write_seats(game.out)
    body = bytes((records.BASE, game.turn, owing, out)) + digits(game.throws, 4)
    for total, doubles in zip(game.totals, game.doubles):
        body += _write_total(total) + digits(doubles, 4)
    return body + digits(game.gaps, 4)


def read_base(data: bytes, game: Game) -> None:
    """Takes up a game whose earlier events are gone."""
    gaps_at = 7 + 8 * game.sides
    require(len(data) - gaps_at in (0, 4, 5) and not (game.throws or game.past.size))
    turn, owing, out = data[0], records.read_seats(data[1], game), records.read_seats(data[2], game)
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
    return bare(records.ROLLS) + digits(offset, 2) + codes


def read_rolls(data: bytes, game: Game) -> None:
    require(all(not code or events.ROLLED <= code < events.NO_DICE for code in data[2:]))
    for throws, code in enumerate(data[2:], game.throws + number(data[:2])):
        if code:
            game.undone_rolls[throws] = code


def write_resume(damaged_places: int, game: "Game | None") -> bytes:
    """This record has no reader. It is checked by writing it again and comparing the two."""
    position = check_of(records.write_game(game) + write_base(game)) if game else b""
    return bare(records.RESUME) + digits(damaged_places, 2) + position


def write_event(event: "Any") -> list[bytes]:
    """Gives the writes that save an event of the game."""
    if isinstance(event, int):
        return write_code(event)
    if isinstance(event, events.Sitting):
        return write_code(SIT_SYMBOL + event.seat)
    if isinstance(event, events.Correction):
        body = bytes((records.CORRECTION, event.seat)) + _write_total(event.total)
    elif isinstance(event, events.Mend):
        body = bytes((records.MEND, event.struck, event.put))
        body += digits(0 if event.later is None else event.later + 1, 2)
        for change, more in zip(event.changes, event.more_doubles):
            body += _write_total(change) + digits(more + _COUNT_OFFSET, 2)
    elif isinstance(event, events.Join):
        body = records.write_names(records.JOIN, (event.name,))
    elif isinstance(event, events.Rename):
        body = records.write_names(records.RENAME, (event.former, event.name))
    else:
        body = bare(records.FINISH)
    return frame(body)


def read_event(kind: int, data: bytes, game: Game) -> "Any":
    if kind == records.CORRECTION:
        return events.Correction(data[0], _read_total(data[1:]))
    if kind == records.OLD_DOUBLE:
        return events.ALONE + game.line_of(data[0], data[1])
    if kind in (records.MEND, records.OLD_MEND):
        mend = (_read_mend if kind == records.MEND else _read_old_mend)(data, game)
        _is_won([total + change for total, change in zip(game.totals, mend.changes)], game.rules)
        require(bool(mend.struck or mend.put))
        return mend
    if kind == records.JOIN:
        return events.Join(game.seats, records.read_names(data)[0])
    require(kind == records.FINISH and not data)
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
