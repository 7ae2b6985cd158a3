"""What the next throw can do for a total, in words that follow the player's name."""

from fifty.rules import BUST, MAX_VALUE, WIPE, WON, Rules

_DOUBLES = ("", "1-1", "2-2", "3-3", "4-4", "5-5", "6-6")
_COULD_WIN = " could win"


class Hints:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._widest = rules.target + 4 * MAX_VALUE * rules.below_zero
        # Bit g is set if scores alone can close a gap of g. A search would delay every throw.
        self._closable = 1
        for gain in rules.values:
            while gain != WIPE and 0 < gain <= self._widest:
                self._closable |= self._closable << gain & (2 << self._widest) - 1
                gain *= 2
        self._known: dict[int, tuple] = {}

    def can_land(self, total: int) -> bool:
        """Says whether scores alone can win. If not, the total must first go down."""
        gap = self.rules.target - total
        return self.rules.overshoot != "void" or gap > self._widest or self._closable >> gap & 1 > 0

    def can_win(self, total: int) -> bool:
        """Says whether one throw can win."""
        return _COULD_WIN in self.phrases(total)

    def phrases(self, total: int) -> tuple:
        """Gives ways to say it, longest first. The tuple is empty if nothing is at stake."""
        if total not in self._known:
            if len(self._known) > 8:
                self._known = {}
            self._known[total] = self._phrases(total)
        return self._known[total]

    def _phrases(self, total: int) -> tuple:
        winning = []
        bust: tuple = ()
        for face in range(1, 7):
            kind = self.rules.double(total, face)[0]
            if kind == WON:
                winning.append(_DOUBLES[face])
            elif kind == BUST:
                bust = (f": {_DOUBLES[face]} would bust", f": {_DOUBLES[face]} busts")
        return _needs(winning) + (_COULD_WIN,) if winning else bust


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
