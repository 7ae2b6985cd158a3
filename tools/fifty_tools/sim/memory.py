"""`microcontroller.nvm`: one sector of flash, whose power can be cut in the middle of a write."""

from random import Random

from fifty.save.log import SIZE

BLANK = b"\xff" * SIZE
_PAGE = 256


class PowerCut(BaseException):
    """Nothing in the firmware can catch this, just as on a board."""


class Memory:
    def __init__(self, image: bytes = BLANK) -> None:
        self.data = bytearray(image)
        self.erases = 0
        self.writes = 0  # erases and programs, of this sector or of the drive's on the same chip
        self._cut: tuple[int, Random, float | None] | None = None

    def cut_at_write(self, count: int, random: Random, progress: float | None = None) -> None:
        """`progress` is how much of that write gets done; by default a random share."""
        self._cut = (self.writes + count, random, progress)

    def close(self) -> None:
        pass

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self.data[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        data = bytes([value]) if isinstance(value, int) else bytes(value)
        start, stop, _ = index.indices(SIZE) if isinstance(index, slice) else (index, index + 1, 1)
        if stop - start != len(data) or stop > SIZE:
            raise ValueError("Slice and value different lengths.")
        try:
            if self.data[start:stop] != BLANK[start:stop]:
                whole = bytes(self.data[:start] + data + self.data[stop:])
                start, stop = 0, SIZE
                self.erases += 1
                self.replace_sector(self.data, 0, whole)
                return
            for page in range(start - start % _PAGE, stop, _PAGE):
                first = max(page, start)
                self._write(self.data, first, data[first - start : page + _PAGE - start], _PAGE)
        finally:
            self._changed(start, stop)

    def replace_sector(self, flash: bytearray, at: int, content: bytes) -> None:
        """Two writes: an erase, and a program."""
        self._write(flash, at, BLANK, SIZE)
        self._write(flash, at, content, _PAGE)

    def _write(self, flash: bytearray, at: int, target: bytes, unit: int) -> None:
        """The chip takes one unit at a time, and within it bits change in no useful order."""
        self.writes += 1
        if not self._cut or self._cut[0] != self.writes:
            flash[at : at + len(target)] = target
            return
        (_, random, progress), self._cut = self._cut, None
        progress = random.random() if progress is None else progress
        units, share = divmod(progress * -(-len(target) // unit), 1)
        done = int(units) * unit
        flash[at : at + done] = target[:done]
        torn = slice(at + done, at + min(len(target), done + unit))
        size = torn.stop - torn.start
        old, new = int.from_bytes(flash[torn]), int.from_bytes(target[done : done + size])
        flash[torn] = (old ^ (old ^ new) & _random_bits(random, 8 * size, share)).to_bytes(size)
        raise PowerCut

    def _changed(self, start: int, stop: int) -> None:
        pass


def _random_bits(random: Random, count: int, share: float) -> int:
    """Each is set with that chance, which is built up from its binary digits."""
    bits = 0
    for digit in reversed(f"{int(share * 65536):016b}"):
        bits = (
            bits | random.getrandbits(count) if digit == "1" else bits & random.getrandbits(count)
        )
    return bits
