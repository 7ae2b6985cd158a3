"""Plays a game's sheet in order, and so works out what a mend would do."""

from fifty.events import Mend
from fifty.position import Position
from fifty.rules import is_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def totals_made(game: Position, lines: bytearray) -> "Iterator[int | None]":
    """Gives the total that each line makes, or None for those that lie beyond the first win."""
    double, target, sides = game.rules.double, game.rules.target, game.sides
    totals, set_totals, is_won = [0] * sides, iter(game.set_totals), False
    for line in lines:
        if is_won:
            yield None
            continue
        side, face = line // 8 % sides, line % 8
        total = totals[side] = double(totals[side], face)[1] if face else next(set_totals)
        is_won = total >= target
        yield total


def count(game: Position, lines: bytearray) -> tuple[list[int], list[int]]:
    """Gives each side's total, and how many of its doubles came before the game was won."""
    sides = game.sides
    totals, doubles = [0] * sides, [0] * sides
    for line, total in zip(lines, totals_made(game, lines)):
        if total is None:
            break
        side = line // 8 % sides
        totals[side] = total
        doubles[side] += line % 8 > 0
    return totals, doubles


def work_out(game: Position, index: int, strikes: bool, put: int) -> Mend:
    """Gives the mend that strikes out that double of the sheet, puts a line before it, or both."""
    lines, last = game.lines, len(game.lines) - len(game.set_totals) - strikes
    if not is_whole(index, 0, last):
        raise ValueError(f"there is no double {index!r} on the sheet")
    at = _place_of(lines, index)
    struck, later = lines[at] if strikes else 0, lines[at + strikes :]
    for line in (struck, put):
        if line and bytes((line // 8 % game.sides * 8,)) in later:
            advice = "undo the ending, and use" if game.over else "use"
            name = game.names[line // 8]
            raise ValueError(f"{name}'s total was set by hand since: {advice} Correct a total")
    totals, doubles = count(game, lines[:at] + bytes((put,) if put else ()) + later)
    changes = tuple([new - old for new, old in zip(totals, game.totals)])
    more_doubles = tuple([new - old for new, old in zip(doubles, count(game, lines)[1])])
    return Mend(len(later), struck, put, changes, more_doubles)


def short_form(
    game: Position, face: int, loser: "int | None", gainer: "int | None"
) -> tuple[int, bool, int]:
    """Gives what `work_out` needs to move the loser's latest such double."""
    struck, put = [0 if seat is None else game.line_of(seat, face) for seat in (loser, gainer)]
    sheet = game.sheet()
    if not (struck or put):
        raise ValueError("a double must be given to somebody, or taken from somebody")
    if loser is None:
        return len(sheet), False, put
    if gainer is not None and loser % game.sides == gainer % game.sides:
        raise ValueError("that double already counts towards the right total")
    if (loser, face) not in sheet:
        raise ValueError(f"{game.names[loser]} has no {face}-{face} on the sheet")
    return len(sheet) - 1 - sheet[::-1].index((loser, face)), True, put


def _place_of(lines: bytearray, index: int) -> int:
    """Gives the place of that double among the lines, some of which are totals."""
    for place, line in enumerate(lines):
        index -= line % 8 > 0
        if index < 0:
            return place
    return len(lines)
