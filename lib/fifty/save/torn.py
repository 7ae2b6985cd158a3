"""What power cuts leave in a save: torn writes at its end, and marks over earlier ones."""

from fifty.save.layout import MARK_PREFIX, RECORD, SYMBOL_OF, number, unframe


def find_marks(image: bytes) -> dict[int, int]:
    """By where a struck-out stretch begins: where reading carries on."""
    skips = {}
    at = image.find(MARK_PREFIX)
    while at >= 0:
        body = unframe(image, at)
        if body and number(body[1:]) <= at:
            skips[number(body[1:])] = at + len(body) + 3
        at = image.find(MARK_PREFIX, at + 1)
    return skips


def _is_torn(data: bytes) -> bool:
    """A cut leaves bytes short of zero bits, and never gives one too many."""
    ones = [bin(byte).count("1") for byte in data]
    return min(ones) >= 4 and max(ones) > 4


def end_of_torn_writes(image: bytes, at: int, end: int) -> int:
    """Where the space claimed by cut writes from `at` on ends; 0 if cuts cannot explain it.

    There can be several, because the write that marks one can be cut in its turn.
    """
    image += b"\xff" * (RECORD + 3)
    while at < end:
        length = 1
        if SYMBOL_OF[image[at]] == RECORD:
            digits = SYMBOL_OF[image[at + 1]]
            length = digits + 3 if digits < RECORD else 2
            if unframe(image, at):
                return 0
        if not _is_torn(image[at : at + length]):
            return 0
        at += length
    return at
