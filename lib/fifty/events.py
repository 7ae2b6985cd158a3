"""What can happen in a game. A throw is one small number, and any other event is a tuple.

Throws 0 to 35 are real dice, 6 * (first - 1) + second - 1. A device roll must be told from those,
and a saved byte has too few values for 36 more, so a roll keeps only its pair of faces.
"""

ROLLED = 36  # to 56, in the order of _PAIRS
MISS = 57

# Each of these begins a tuple, whose other fields are given.
SIT_OUT = 58  # seat
REJOIN = 59  # seat
CORRECT = 60  # side, total
DOUBLE = 61  # seat, face
JOIN = 62  # seat, name
RENAME = 63  # seat, name, former name
FINISH = 64
# The face; the seats that lose it and gain it, or None; and the new total of each. With None for
# the gainer's total, the double counts for them as if it were thrown now.
MEND = 65

_PAIRS = bytes(6 * low + high for low in range(6) for high in range(low, 6))
# By throw: the face of a double, otherwise 0.
DOUBLE_FACE = bytes(
    0 if pair % 7 else pair // 7 + 1 for pair in bytes(range(ROLLED)) + _PAIRS + b"\1"
)


def check_die(die: int) -> None:
    if type(die) is not int or not 1 <= die <= 6:
        raise ValueError(f"a die shows a whole number from 1 to 6, not {die!r}")


def dice_code(first: int, second: int) -> int:
    check_die(first)
    check_die(second)
    return 6 * first + second - 7


def roll_code(first: int, second: int) -> int:
    pair = min(dice_code(first, second), dice_code(second, first))
    return ROLLED + _PAIRS.index(bytes((pair,)))


def dice_of(code: int, number: int) -> "tuple[int, int] | None":
    """Gives the dice of throw `number`, if it has any."""
    if code == MISS:
        return None
    pair = code if code < ROLLED else _PAIRS[code - ROLLED]
    first, second = pair // 6 + 1, pair % 6 + 1
    # Which rolled die lies first is scrambled from the throw's number, half the time each way.
    if code >= ROLLED and (number % 257) ** 3 % 257 & 1:
        return second, first
    return first, second
