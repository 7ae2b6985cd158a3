"""The code of each event, one byte's worth. The saved record uses the same numbers.

0-35 are real dice, 6 * (first - 1) + second - 1. A device roll must be told from those, and a
saved byte has too few values for 36 more, so a roll keeps only its pair of faces.
"""

ROLLED = 36  # to 56, in the order of _PAIRS
MISS = 57
SIT = 58  # to 61: that seat sits out or rejoins
CORRECT = 62
UNDO = 63  # only ever saved; in a game it removes the event before it

_PAIRS = bytes(6 * low + high for low in range(6) for high in range(low, 6))
# By code: the face of a double, otherwise 0.
DOUBLE_FACE = bytes(
    0 if pair % 7 else pair // 7 + 1 for pair in bytes(range(ROLLED)) + _PAIRS
) + bytes(UNDO + 1 - MISS)


def dice_code(first: int, second: int) -> int:
    for die in (first, second):
        if type(die) is not int or not 1 <= die <= 6:
            raise ValueError(f"a die shows a whole number from 1 to 6, not {die!r}")
    return 6 * first + second - 7


def roll_code(first: int, second: int) -> int:
    pair = min(dice_code(first, second), dice_code(second, first))
    return ROLLED + _PAIRS.index(bytes((pair,)))


def dice_of(code: int, number: int) -> "tuple[int, int] | None":
    """The dice of throw `number`, if its event has any."""
    if code >= MISS:
        return None
    pair = code if code < ROLLED else _PAIRS[code - ROLLED]
    first, second = pair // 6 + 1, pair % 6 + 1
    # Which rolled die lies first is scrambled from the throw's number, half the time each way.
    if code >= ROLLED and (number % 257) ** 3 % 257 & 1:
        return second, first
    return first, second
