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
        # A total's place is the total less FLOOR. None of these arrays passes 800 bytes.
        self._marks = marks = bytearray(target - FLOOR)
        self._reached = array("H", [-FLOOR])
        # For each place in `_reached`, in the same order: where up to six moves lead.
        self._moves = [array("H") for _ in range(6)]
        marks[-FLOOR] = _REACHED
        for place in self._reached:  # it grows meanwhile
            leads = []
            for after in next_totals(place + FLOOR):
                if after >= target:
                    marks[place] = _CAN_WIN
                elif after >= FLOOR:
                    leads.append(after - FLOOR)
                    if not marks[after - FLOOR]:
                        marks[after - FLOOR] = _REACHED
                        self._reached.append(after - FLOOR)
            for moves in self._moves:
                moves.append(leads.pop() if leads else place)

    def includes(self, total: int) -> bool:
        # A very low total can be reached if one that is some penalties higher can.
        penalty = total - min(self._next_totals(total))
        while penalty > 0 and total < FLOOR // 2:
            total += penalty
        return total >= FLOOR and bool(self._marks[total - FLOOR])

    def includes_a_win(self) -> bool:
        return max(self._marks) == _CAN_WIN

    def highest_dead_end(self) -> "int | None":
        marks, reached = self._marks, self._reached
        order = range(len(reached) - 1, -1, -1)
        proven = 0
        while proven != sum(marks):
            proven = sum(marks)
            for at in order:
                for moves in self._moves:
                    if marks[moves[at]] == _CAN_WIN:
                        marks[reached[at]] = _CAN_WIN
            order = order[::-1]  # a win spreads along a chain of moves fastest one way or the other
        for place in range(len(marks) - 1, -1, -1):
            if marks[place] == _REACHED:
                return place + FLOOR
        return None
