"""The events that are not throws: correcting a total, sitting out and rejoining."""

from fifty.events import CORRECT, SIT
from fifty.game import Game, Outcome


def correct(game: Game, side: int, total: int) -> Outcome:
    from fifty.checks import check_correction

    check_correction(game.rules, total)
    apply_correction(game, side, total)
    return game.outcome(game.held, game.entries, game.throws, game.totals)


def apply_correction(game: Game, side: int, total: int) -> None:
    if type(side) is not int or not 0 <= side < game.sides:
        raise ValueError(f"there is no side {side!r}")
    game.make_room(1)
    game.record[game.held] = game.turn << 6 | CORRECT
    game.held += 1
    game.note(side, game.totals[side])
    game.set_total(side, total)


def seat_code(game: Game, seat: int, leaving: bool) -> int:
    if type(seat) is not int or not 0 <= seat < game.seats:
        raise ValueError(f"there is no seat {seat!r}")
    if game.out >> seat & 1 == leaving:
        raise ValueError(f"{game.names[seat]} is {'already' if leaving else 'not'} sitting out")
    return SIT + seat


def check_sides_in(game: Game, out: int) -> None:
    sides_in = {seat % game.sides for seat in range(game.seats) if not out >> seat & 1}
    if out >> game.seats or len(sides_in) < 2:
        raise ValueError("two sides must stay in the game")


def toggle_seat(game: Game, seat: int) -> None:
    check_sides_in(game, game.out ^ 1 << seat)
    game.note(seat % game.sides, game.out >> seat & 1)
    game.out ^= 1 << seat
