"""Finds the records in a memory image, and what power cuts have left in it."""

from array import array

from fifty.save.log import (
    ALONE_SYMBOL,
    BYTE_OF,
    CHECK_DIGITS,
    DIGITS,
    HEADER,
    LEAD,
    MAGIC,
    OLD_LEAD,
    START,
    check_of,
    number,
)
from fifty.save.records import MARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SYMBOL_OF = bytearray(b"\xff" * 256)
for _symbol, _byte in enumerate(BYTE_OF):
    SYMBOL_OF[_byte] = _symbol

# Each format's first seven bytes. The earlier ones have a record straight after their version.
_HEADERS = (HEADER, MAGIC + b"\2" + LEAD[:1], MAGIC + b"\1" + OLD_LEAD)
_LONGEST = DIGITS + 6
_BITS = (1, 2, 4, 8, 16, 32, 64, 128)


def bits_apart(first: bytes, second: bytes) -> int:
    return sum(bin(one ^ other).count("1") for one, other in zip(first, second))


def is_erased_from(now: bytes, then: bytes) -> bool:
    """Says whether the two differ only by zero bits that an erase may have taken."""
    return all(one & other == other for one, other in zip(now, then))


class Scan:
    """A record with one flipped bit is repaired. Whatever lies between records should be events.

    Format 1's check is short, so a record with a flipped bit can have several readings that pass
    it. `choose` is given those bodies, and returns the right one or nothing.
    """

    def __init__(self, image: bytes, choose: "Callable[[list[bytes]], bytes]") -> None:
        self._choose = choose
        self.image = image
        self.end = len(image.rstrip(b"\xff"))  # from here on the memory is free
        symbol_of = SYMBOL_OF  # a local name, since this is done for every byte at power-on
        self.symbols = bytearray(symbol_of[byte] for byte in memoryview(image)[: self.end])
        self.repaired = False

    def version(self) -> int:
        """Gives the format, or 0 if this is no save. A damaged version is repaired."""
        found = self.image[: len(HEADER)]
        if self.end < START:
            return 0
        for wanted in _HEADERS:
            is_worn = self.end > START and found.startswith(MAGIC) and is_erased_from(found, wanted)
            if is_worn or bits_apart(found, wanted) <= 1:
                self.repaired = found != wanted
                return wanted[len(MAGIC)]
        return found[len(MAGIC)] if found.startswith(MAGIC) else 0

    def records(self, version: int) -> "Iterator[tuple[int, int, bytes]]":
        """Gives the start, end and body of each record, in order.

        A mark is given as starting where the bytes that it strikes out start. Records among those
        bytes are left out.
        """
        # Hundreds of bodies would not fit in RAM, so each record is kept as four offsets.
        places = array("H")
        for start, first, last, end in self._found(version):
            if self.symbols[first] == MARK:
                start = min(start, number(self.symbols[first + 1 : last]))
                while places and places[-4] >= start:
                    places[-4:] = array("H")
            places.extend(array("H", (start, first, last, end)))
        for at in range(0, len(places), 4):
            start, first, last, end = places[at : at + 4]
            yield start, end, bytes(self.symbols[first:last])

    def end_of_torn_writes(self, at: int) -> int:
        """Gives the end of the torn writes that begin at `at`, or 0 if cuts cannot explain them.

        There can be several, because the write that marks one can be cut in its turn.
        """
        while at < self.end:
            rest = self.image[at : at + _LONGEST] + b"\xff" * _LONGEST
            length = 1
            if SYMBOL_OF[rest[0]] == ALONE_SYMBOL or (rest[0] == LEAD[0] and rest[1] != LEAD[1]):
                length = 2
            elif rest[0] in (OLD_LEAD[0], LEAD[0]):
                head, check = (2, 1) if rest[0] == OLD_LEAD[0] else (3, CHECK_DIGITS)
                size = SYMBOL_OF[rest[head - 1]]
                length = head + size + check if size < DIGITS else head
            # A cut leaves bytes short of zero bits, and never gives one too many.
            ones = [bin(byte).count("1") for byte in rest[:length]]
            if min(ones) < 4 or max(ones) == 4:
                return 0
            at += length
        return at

    def _found(self, version: int) -> "Iterator[tuple[int, int, int, int]]":
        end = START
        for at, symbol in enumerate(self.symbols):
            if symbol < DIGITS or symbol == ALONE_SYMBOL or at < end:
                continue
            byte, places = self.image[at : at + 1], None
            if version == 1 and bits_apart(byte, OLD_LEAD) <= 1:
                places = self._record_at(at, old=True)
            elif byte in LEAD and at - LEAD.index(byte) >= end:
                places = self._record_at(at - LEAD.index(byte), old=False)
            if places:
                end = places[-1]
                yield places

    def _record_at(self, start: int, old: bool) -> "tuple[int, int, int, int] | None":
        """Gives the record's start, the two ends of its body, and its end."""
        lead, checks = (OLD_LEAD, 1) if old else (LEAD, CHECK_DIGITS)
        first = start + len(lead) + 1
        if first >= self.end:
            return None
        readings = []
        for length in self._digits_near(first - 1):
            if length and first + length + checks <= self.end:
                for content in self._readings(first, first + length + checks):
                    if content[length:] == check_of(content[:length], checks):
                        readings.append(content[:length])
        body = self._choose(readings) if len(readings) > 1 else b"".join(readings)
        if not body:
            return None
        last = first + len(body)
        damaged = max(self.symbols[first - 1 : last + checks]) >= DIGITS
        if damaged or not self.image.startswith(lead, start):
            self.symbols[first:last], self.repaired = body, True
        return start, first, last, last + checks

    def _readings(self, first: int, end: int) -> list[bytes]:
        """Gives what those digits may have been, if no more than one of them is damaged."""
        content = bytes(self.symbols[first:end])
        if max(content) < DIGITS:
            return [content]
        bad = [place for place, symbol in enumerate(content) if symbol >= DIGITS]
        if len(bad) > 1:
            return []
        before, after = content[: bad[0]], content[bad[0] + 1 :]
        return [before + bytes((digit,)) + after for digit in self._digits_near(first + bad[0])]

    def _digits_near(self, at: int) -> list[int]:
        """Gives the digit there or, if it is none, the digits that are one bit away."""
        if self.symbols[at] < DIGITS:
            return [self.symbols[at]]
        near = [SYMBOL_OF[self.image[at] ^ bit] for bit in _BITS]
        return [symbol for symbol in near if symbol < DIGITS]
