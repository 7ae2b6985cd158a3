"""Finds the records in a memory image, and what power cuts have left in it."""

from array import array

from fifty.save.log import (
    CHECK_DIGITS,
    DIGITS,
    LEAD,
    MAGIC,
    OLD_LEAD,
    START,
    SYMBOL_OF,
    VERSION,
    check_of,
)
from fifty.save.records import MARK, read_mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_LONGEST = DIGITS + 6
_BITS = (1, 2, 4, 8, 16, 32, 64, 128)


def bits_apart(first: bytes, second: bytes) -> int:
    return sum(bin(one ^ other).count("1") for one, other in zip(first, second))


class Scan:
    """Whatever lies between the records should be events.

    Format 1's check is short, so a record with a flipped bit can have several readings that pass
    it. `choose` is given those, and returns the right one or nothing.
    """

    def __init__(self, image: bytes, choose: "Callable[[list[bytes]], bytes]") -> None:
        self._choose = choose
        self.image = image
        self.end = len(image.rstrip(b"\xff"))  # from here on the memory is free
        symbol_of = SYMBOL_OF  # a local name, since this is done for every byte at power-on
        self.symbols = bytes(symbol_of[byte] for byte in memoryview(image)[: self.end])
        self.mended = False  # a flipped bit was put right

    def version(self) -> int:
        """0 if this is no save. A flipped bit in the header is put right."""
        if self.end < START:
            return 0
        header = self.image[:START]
        for version in (VERSION, 1):
            wanted = MAGIC + bytes((version,))
            if header == wanted:
                return version
            if bits_apart(header, wanted) == 1 and self._record_at(START, old=version == 1):
                self.mended = True
                return version
        return header[-1] if header.startswith(MAGIC) else 0

    def records(self, version: int) -> "Iterator[tuple[int, int, bytes]]":
        """The start, end and body of each, in order. A mark takes in what it strikes out."""
        # There can be hundreds, too many for RAM, so only their places are kept where that will do.
        starts, ends = array("H"), array("H")
        unusual: dict[int, bytes] = {}  # by their ends
        for start, end, body in self._found(version):
            if body[0] == MARK:
                start = min(start, read_mark(body[1:]))
                while starts and starts[-1] >= start:
                    starts[-1:] = ends[-1:] = array("H")
            if body != self._body_within(start, end):
                unusual[end] = body
            starts.append(start)
            ends.append(end)
        for start, end in zip(starts, ends):
            yield start, end, unusual.get(end) or self._body_within(start, end)

    def end_of_torn_writes(self, at: int) -> int:
        """Where the space claimed by cut writes from `at` on ends; 0 if cuts cannot explain it.

        There can be several, because the write that marks one can be cut in its turn.
        """
        while at < self.end:
            rest = self.image[at : at + _LONGEST] + b"\xff" * _LONGEST
            length = 1
            if rest[0] == LEAD[0] and rest[1] != LEAD[1]:
                length = 2
            elif rest[0] in (OLD_LEAD, LEAD[0]):
                head, check = (2, 1) if rest[0] == OLD_LEAD else (3, CHECK_DIGITS)
                size = SYMBOL_OF[rest[head - 1]]
                length = head + size + check if size < DIGITS else head
            # A cut leaves bytes short of zero bits, and never gives one too many.
            ones = [bin(byte).count("1") for byte in rest[:length]]
            if min(ones) < 4 or max(ones) == 4:
                return 0
            at += length
        return at

    def _found(self, version: int) -> "Iterator[tuple[int, int, bytes]]":
        # Each sign of a record: a byte, how far into the record it comes, and if that is format 1.
        signs = [(LEAD[:1], 0, False), (LEAD[1:], 1, False)]
        if version == 1:
            signs += [(bytes((OLD_LEAD ^ bit,)), 0, True) for bit in (0,) + _BITS]
        at, ahead = START, [(0, old, byte, depth) for byte, depth, old in signs]
        while ahead:
            nearest = min(ahead)
            start, old, byte, depth = nearest
            record = start >= at and self._record_at(start, old)
            if record:
                at = record[0]
                yield start, at, record[1]
            ahead.remove(nearest)
            place = self.image.find(byte, max(at, start + 1) + depth, self.end)
            if place >= 0:
                ahead.append((place - depth, old, byte, depth))

    def _body_within(self, start: int, end: int) -> bytes:
        """If a flawless record lies just there."""
        if self.image[start] == OLD_LEAD:
            return self.symbols[start + 2 : end - 1]
        return self.symbols[start + 3 : end - CHECK_DIGITS]

    def _record_at(self, start: int, old: bool) -> "tuple[int, bytes] | None":
        """Its end and body. The check tells which bit, if any, was flipped."""
        lead = bytes((OLD_LEAD,)) if old else LEAD
        first = start + len(lead) + 1
        if first >= self.end:
            return None
        checks = 1 if old else CHECK_DIGITS
        readings = []
        for length in self._readings_of(first - 1):
            end = first + length + checks
            if length and end <= self.end:
                for content in self._contents(first, end):
                    if content[length:] == check_of(content[:length], checks):
                        readings.append(content[:length])
        body = self._choose(readings) if len(readings) > 1 else b"".join(readings)
        if not body:
            return None
        end = first + len(body) + checks
        if not self.image.startswith(lead, start) or max(self.symbols[first - 1 : end]) >= DIGITS:
            self.mended = True
        return end, body

    def _contents(self, first: int, end: int) -> list[bytes]:
        content = self.symbols[first:end]
        if max(content) < DIGITS:
            return [content]
        bad = [place for place, symbol in enumerate(content) if symbol >= DIGITS]
        if len(bad) > 1:
            return []
        before, after = content[: bad[0]], content[bad[0] + 1 :]
        return [before + bytes((digit,)) + after for digit in self._readings_of(first + bad[0])]

    def _readings_of(self, at: int) -> list[int]:
        """The digit there or, if it is none, the digits that are one bit away."""
        if self.symbols[at] < DIGITS:
            return [self.symbols[at]]
        near = [SYMBOL_OF[self.image[at] ^ bit] for bit in _BITS]
        return [symbol for symbol in near if symbol < DIGITS]
