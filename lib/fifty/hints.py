"""What the next throw can do for a total, in words that fit one line."""

from fifty.rules import BUST, MAX_VALUE, WIPE, WON, Rules

_DOUBLES = ("", "1-1", "2-2", "3-3", "4-4", "5-5", "6-6")


class Hints:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        values = rules.values
        self._setbacks = [n + 1 for n in range(6) if values[n] == WIPE or values[n] < 0]
        # Bit n is set when the scoring doubles alone can add up to n.
        self._sums = 1
        self._reach = rules.target + MAX_VALUE
        for value in set(values):
            while value != WIPE and 0 < value <= self._reach:
                self._sums |= self._sums << value
                value *= 2
            self._sums &= (2 << self._reach) - 1

    def hint(self, total: int) -> str:
        """Empty when nothing is at stake."""
        rules = self.rules
        winning = []
        bust = ""
        for face in range(1, 7):
            kind, after = rules.double(total, face)
            if kind == WON:
                winning.append(_DOUBLES[face])
            elif kind == BUST:
                bust = f"{_DOUBLES[face]} would bust to {after}"
        if winning:
            return _needs(winning)
        gap = rules.target - total
        if rules.overshoot != "void" or gap > self._reach or self._sums >> gap & 1:
            return bust
        if len(self._setbacks) == 1:
            return f"Needs {_DOUBLES[self._setbacks[0]]} first"
        return "Needs a setback first"


def _needs(winning: list[str]) -> str:
    if len(winning) == 6:
        return "Needs any double"
    if len(winning) == 5:
        return "Needs any but " + "".join(name for name in _DOUBLES if name not in winning)
    if len(winning) in (1, 4):
        return "Needs " + " ".join(winning)
    return "Needs " + " ".join(winning[:-1]) + " or " + winning[-1]
