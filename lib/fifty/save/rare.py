"""The records that most saves lack. They are kept apart so that most boots need not load them."""

from fifty.amend import apply_correction, check_sides_in
from fifty.events import MISS, ROLLED
from fifty.game import Game
from fifty.rules import MAX_VALUE, WIPE
from fifty.save import layout
from fifty.save.contents import Contents, require
from fifty.save.layout import number

TOTAL_OFFSET = 1 << 23
WIPE_VALUE = 2 * MAX_VALUE + 1


def apply_record(contents: Contents, kind: int, data: bytes) -> None:
    game = contents.game
    if kind == layout.END:
        contents.replace_game(None)
    elif kind == layout.CLEAR:
        contents.earlier_wins = {}
        contents.win_cleared = game is not None and game.winner is not None
    elif kind == layout.CORRECTION and game:
        apply_correction(game, data[0], _total(game, data[1:]))
    elif kind == layout.BASE and game:
        _restore(game, data)
    elif kind == layout.ROLLS and game:
        require(all(not code or ROLLED <= code < MISS for code in data[2:]))
        for index, code in enumerate(data[2:], number(data[:2])):
            game.hold_roll(index, code)
    else:
        require(False)


def house_table(data: bytes) -> list:
    values = [number(data[at : at + 2]) for at in range(0, len(data), 2)]
    require(len(data) == 12 and max(values) <= WIPE_VALUE)
    require(any(MAX_VALUE < value < WIPE_VALUE for value in values))
    return [WIPE if value == WIPE_VALUE else value - MAX_VALUE for value in values]


def _total(game: Game, digits: bytes) -> int:
    total = number(digits) - TOTAL_OFFSET
    require(len(digits) == 4 and total < game.rules.target)
    require(total >= 0 or game.rules.below_zero)
    return total


def _restore(game: Game, data: bytes) -> None:
    turn, due, out = data[0], data[1], data[2]
    require(len(data) == 7 + 8 * game.sides and not game.held and turn < game.seats)
    require(not due >> game.seats and not (due | out) >> turn & 1)
    check_sides_in(game, out)
    places = range(7, len(data), 8)
    game.totals = [_total(game, data[at : at + 4]) for at in places]
    game.doubles = [number(data[at + 4 : at + 8]) for at in places]
    game.turn, game.due, game.out = turn, due, out
    game.throws = game.forgotten = number(data[3:7])
