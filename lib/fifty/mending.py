"""What the totals would be if a double had been keyed to another player, or not at all."""

from fifty import rules as kinds
from fifty.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from fifty.history import Outcome

_ADVICE = "use Correct a total"


def totals_after_moving(
    position: Position, history: "Iterable[Outcome]", move: tuple, some_forgotten: bool
) -> list[int]:
    """`move` is a face, the seat whose latest such double it is, and the seat that gets it or None.

    This goes back to that double, and counts both sides' doubles again from there.
    """
    rules, totals = position.rules, position.totals
    name, double = position.names[move[1]], f"{move[0]}-{move[0]}"
    sides = [rules.side_of(seat) for seat in move[1:] if seat is not None]
    earlier = totals[:]
    # Mends that have not yet met their double, newest first. An earlier mend can reach further
    # back than this one, and then the count must begin there.
    moves = [move]
    # For each later event, newest first: 8 x its side, plus the face or 0 for a correction.
    later, corrections = bytearray(), []
    for outcome in history:
        event, side = outcome.event, outcome.side
        earlier[side] = outcome.before
        if outcome.kind == kinds.CORRECTED:
            if side == sides[0] and moves[0] is move:
                raise ValueError(f"{name} has no {double} since their total was set: {_ADVICE}")
            later.append(8 * side)
            corrections.append(outcome.after)
        elif outcome.kind == kinds.TAKEN:
            moves.append((event[1], outcome.seat, None if event[5] is None else event[3]))
        elif outcome.dice and (outcome.kind != kinds.GIVEN or event[5] is None):
            face = outcome.dice[0]
            seat = _owner(face, outcome.seat, moves)
            if seat is not None:
                later.append(8 * rules.side_of(seat) + face)
        if not moves:
            break
    else:
        if some_forgotten:
            raise ValueError(f"if {name} had a {double}, it is too old to be held: {_ADVICE}")
        raise ValueError(f"{name} has no {double} to take away")

    counted = [earlier[side] if side in sides else total for side, total in enumerate(totals)]
    for entry in reversed(later):
        side, face = divmod(entry, 8)
        total = rules.double(counted[side], face)[1] if face else corrections.pop()
        if side in sides:
            counted[side] = total
            if total >= rules.target:
                break
    return counted


def _owner(face: int, thrower: int, moves: list) -> "int | None":
    """Follows a double through the mends that meant it, oldest first, and uses those up."""
    seat: int | None = thrower
    for at in range(len(moves) - 1, -1, -1):
        if moves[at][:2] == (face, seat):
            seat = moves.pop(at)[2]
    return seat
