"""The CIRCUITPY drive, as far as the spare copy needs it: a real FAT that holds one file."""

import errno
import struct
from collections.abc import Sequence

from fifty_tools.bundle.payload import SPARE, SPARE_SIZE
from fifty_tools.sim.memory import BLANK, Memory

_BLOCK, _SECTOR = 512, len(BLANK)
_FAT_BLOCKS, _DIRECTORY_BLOCKS = 32, 32
_FAT = _BLOCK
_DIRECTORY = _FAT + _FAT_BLOCKS * _BLOCK
_DATA = _DIRECTORY + _DIRECTORY_BLOCKS * _BLOCK
_ENTRY = _DIRECTORY + 32  # the first is the drive's label
_ATTRIBUTES, _READ_ONLY, _ARCHIVE = _ENTRY + 11, 0x01, 0x20
_CLUSTERS_MODELLED = 127
IN_ONE_PIECE = tuple(range(5, 5 + SPARE_SIZE // _BLOCK))


class Drive:
    """A cluster is one block. `clusters` are the file's, and with none there is no file."""

    def __init__(
        self,
        chip: Memory,
        clusters: Sequence[int] = IN_ONE_PIECE,
        address: int = 0x10100000,
        fat16: bool = False,
        read_only: bool = False,
    ) -> None:
        self._chip = chip
        self._address = address
        self.blocks = [_DATA + (cluster - 2) * _BLOCK for cluster in clusters]
        self.data = _format(clusters, fat16, read_only)
        self.held_by_computer = False
        self.sectors_written: set[int] = set()
        self.power_on()

    def power_on(self) -> None:
        self.writable = False  # by the program, and so not by a computer
        self.taken = False
        self._cached: tuple[int, bytearray] | None = None

    def take_from_computer(self) -> None:
        """The program can now write. The computer's lock stays, so `remount` still fails."""
        self.taken = self.writable = True

    def remount(self, path: str, readonly: bool) -> None:
        if self.held_by_computer:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.writable = not readonly

    def address_range(self, *, start: int, length: int) -> bytes:
        at = start - self._address
        return bytes(self.data[at : at + length] if at >= 0 else b"").ljust(length, b"\xff")

    def open(self, mode: str) -> "_File":
        if not self.blocks:
            raise OSError(errno.ENOENT, "No such file/directory")
        if mode != "rb" and not self.writable:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if mode != "rb" and self.data[_ATTRIBUTES] & _READ_ONLY:
            raise OSError(errno.EACCES, "Permission denied")
        return _File(self)

    def write_block(self, at: int, data: bytes) -> None:
        """As on the board, one sector is cached, and is erased and written as it leaves."""
        sector = at - at % _SECTOR
        if not self._cached or self._cached[0] != sector:
            self.flush()
            self._cached = (sector, self.data[sector : sector + _SECTOR])
        self._cached[1][at - sector : at - sector + len(data)] = data

    def flush(self) -> None:
        if self._cached:
            (sector, content), self._cached = self._cached, None
            self.sectors_written.add(sector)
            self._chip.replace_sector(self.data, sector, bytes(content))


class _File:
    """Whole blocks only. It has no `flush` or `close`, which would write the directory."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._block = 0

    def seek(self, offset: int) -> None:
        assert offset % _BLOCK == 0
        self._block = offset // _BLOCK

    def write(self, data: bytes) -> None:
        for at in range(0, len(data), _BLOCK):
            self._drive.write_block(self._drive.blocks[self._block], data[at : at + _BLOCK])
            self._block += 1

    def read(self, size: int) -> bytes:
        assert size == _BLOCK
        self._drive.flush()
        at = self._drive.blocks[self._block]
        self._block += 1
        return bytes(self._drive.data[at : at + size])


def _format(clusters: Sequence[int], fat16: bool, read_only: bool) -> bytearray:
    data = bytearray(_DATA + _CLUSTERS_MODELLED * _BLOCK)
    entries = _DIRECTORY_BLOCKS * _BLOCK // 32
    blocks = 8000 if fat16 else 2048
    struct.pack_into("<HBHBHHBH", data, 11, _BLOCK, 1, 1, 1, entries, blocks, 0xF8, _FAT_BLOCKS)
    data[54:57], data[510:512] = b"FAT", b"\x55\xaa"
    data[_DIRECTORY : _DIRECTORY + 11] = b"CIRCUITPY  "
    if clusters:
        stem, suffix = SPARE.upper().split(".")
        name = f"{stem:<8}{suffix}".encode()
        struct.pack_into("<11s15xHI", data, _ENTRY, name, clusters[0], len(clusters) * _BLOCK)
        data[_ATTRIBUTES] = _ARCHIVE | _READ_ONLY * read_only
        bits = 16 if fat16 else 12
        following = [*clusters[1:], (1 << bits) - 1]
        fat = sum(after << bits * each for each, after in zip(clusters, following, strict=True))
        data[_FAT:_DIRECTORY] = fat.to_bytes(_DIRECTORY - _FAT, "little")
    return data
