"""`microcontroller.nvm`: one sector of flash, whose power can be cut in the middle of a write."""

from random import Random

from fifty.save.layout import SIZE

BLANK = b"\xff" * SIZE
_PAGE = 256


class PowerCut(BaseException):
    """Nothing in the firmware can catch this, just as on a board."""


class Memory:
    def __init__(self, image: bytes = BLANK) -> None:
        self.data = bytearray(image)
        self.erases = 0
        self.writes = 0  # erases, and programs of up to a page
        self.cut_in_erase = False
        self._cut: tuple[int, Random] | None = None

    def cut_at_write(self, count: int, random: Random) -> None:
        self._cut = (self.writes + count, random)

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
        self.cut_in_erase = False
        try:
            if self.data[start:stop] != BLANK[start:stop]:
                data = bytes(self.data[:start] + data + self.data[stop:])
                start, stop = 0, SIZE
                self.erases += 1
                self.cut_in_erase = True
                self._write(0, BLANK)
            for page in range(start - start % _PAGE, stop, _PAGE):
                first = max(page, start)
                self._write(first, data[first - start : page + _PAGE - start])
            self.cut_in_erase = False
        finally:
            self._changed(start, stop)

    def _write(self, at: int, target: bytes) -> None:
        self.writes += 1
        if not self._cut or self._cut[0] != self.writes:
            self.data[at : at + len(target)] = target
            return
        random, self._cut = self._cut[1], None
        progress = random.random()
        for place, wanted in enumerate(target, at):
            arrived = sum(1 << bit for bit in range(8) if random.random() < progress)
            self.data[place] ^= (self.data[place] ^ wanted) & arrived
        raise PowerCut

    def _changed(self, start: int, stop: int) -> None:
        pass
