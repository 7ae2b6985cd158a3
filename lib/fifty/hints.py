"""What the next throw can do for a total, in words that follow the player's name."""

from fifty.rules import BUST, MAX_VALUE, WIPE, WON, Rules

_DOUBLES = ("", "1-1", "2-2", "3-3", "4-4", "5-5", "6-6")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")


class Hints:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        values = rules.values
        self._setbacks = [n + 1 for n in range(6) if values[n] == WIPE or values[n] < 0]
        self._gains = {value for value in values if value != WIPE and value > 0}
        self._widest = rules.target + 4 * MAX_VALUE * rules.below_zero
        # In the nth of these, bit g is set if a gap of g can be closed with n setbacks at most.
        # Sets of bits, because searching total by total would delay a throw by tens of ms.
        self._closable = [self._with_gains(1)]
        self._known: dict[int, tuple] = {}

    def phrases(self, total: int) -> tuple:
        """Gives ways to say it, longest first. The tuple is empty if nothing is at stake."""
        if total not in self._known:
            if len(self._known) > 8:
                self._known = {}
            self._known[total] = self._phrases(total)
        return self._known[total]

    def _phrases(self, total: int) -> tuple:
        rules = self.rules
        winning = []
        bust: tuple = ()
        for face in range(1, 7):
            kind = rules.double(total, face)[0]
            if kind == WON:
                winning.append(_DOUBLES[face])
            elif kind == BUST:
                bust = (f": {_DOUBLES[face]} would bust", f": {_DOUBLES[face]} busts")
        if winning:
            return _needs(winning) + (" could win",)
        gap = rules.target - total
        if rules.overshoot != "void" or gap > self._widest or self._closable[0] >> gap & 1:
            return bust
        if len(self._setbacks) != 1:
            return (" must go down first", " must drop")
        double, count = _DOUBLES[self._setbacks[0]], self._setbacks_needed(gap)
        if count == 1:
            return (f" needs {double} first", f": {double} first")
        several = f"{_COUNTS[count - 2] if count < 10 else count} {double}s"
        return (" needs " + several, ": " + several, f": {count} {double}s")

    def _setbacks_needed(self, gap: int) -> int:
        value, closable = self.rules.values[self._setbacks[0] - 1], self._closable
        count = 1
        while value != WIPE:
            if count == len(closable):
                gaps = closable[-1]
                if not self.rules.below_zero and gaps >> self._widest & 1:
                    gaps |= ((1 << -value) - 1) << self._widest  # a penalty stops at 0
                closable.append(self._with_gains(closable[-1] | gaps >> -value))
            if closable[count] >> gap & 1 or closable[count] == closable[count - 1]:
                break
            count += 1
        return count

    def _with_gains(self, gaps: int) -> int:
        for gain in self._gains:
            while gain <= self._widest:
                gaps = (gaps | gaps << gain) & ((2 << self._widest) - 1)
                gain *= 2
        return gaps


def _needs(winning: list[str]) -> tuple:
    if len(winning) == 6:
        return (" needs any double",)
    if len(winning) == 5:
        return (": any but " + "".join(name for name in _DOUBLES if name not in winning),)
    return (
        " needs " + " or ".join(winning),
        " needs " + "/".join(winning),
        ": " + "/".join(winning),
    )
