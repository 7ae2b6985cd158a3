"""Which totals throws can lead to from 0, and whether each of them can still win."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Far below the target the order of doubles is free, so any path can be reordered to stay
# within two steps (of at most 50) of its ends. Searching deeper than this finds nothing new.
FLOOR = -200
_REACHED, _CAN_WIN = 1, 2


class Reach:
    """`next_totals` gives every total that one double can make of a total."""

    def __init__(self, target: int, next_totals: "Callable[[int], set[int]]") -> None:
        self._next_totals = next_totals
        # Flat arrays, indexed by total less FLOOR, keep this within a few kilobytes on the board.
        self._marks = marks = bytearray(target - FLOOR)
        self._moves = array("H")  # pairs: from, to
        marks[-FLOOR] = _REACHED
        waiting = [0]
        while waiting:
            total = waiting.pop()
            for after in next_totals(total):
                if after >= target:
                    marks[total - FLOOR] = _CAN_WIN
                elif after != total and after >= FLOOR:
                    if not marks[after - FLOOR]:
                        marks[after - FLOOR] = _REACHED
                        waiting.append(after)
                    self._moves.append(total - FLOOR)
                    self._moves.append(after - FLOOR)

    def includes(self, total: int) -> bool:
        # A very low total can be reached if one that is some penalties higher can.
        penalty = total - min(self._next_totals(total))
        while penalty > 0 and total < FLOOR // 2:
            total += penalty
        return total >= FLOOR and bool(self._marks[total - FLOOR])

    def includes_a_win(self) -> bool:
        return max(self._marks) == _CAN_WIN

    def highest_dead_end(self) -> "int | None":
        marks, moves = self._marks, self._moves
        order = range(len(moves) - 2, -2, -2)
        proven = 0
        while proven != sum(marks):
            proven = sum(marks)
            for at in order:
                if marks[moves[at + 1]] == _CAN_WIN:
                    marks[moves[at]] = _CAN_WIN
            order = order[::-1]  # a win spreads along a chain of moves fastest one way or the other
        for place in range(len(marks) - 1, -1, -1):
            if marks[place] == _REACHED:
                return place + FLOOR
        return None
