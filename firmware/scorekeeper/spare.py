"""A copy of the memory, kept in a file on the drive while the memory is erased.

A cut while the drive's directory or table is being written can destroy the whole drive. So the
copy goes into one flash sector that belongs wholly to the file, and the file is never flushed or
closed, which would rewrite its directory entry. lib/fifty/save/README.md has the method.
"""

import struct
import time
from binascii import crc32

import storage
from memorymap import AddressRange

from fifty.save.log import MAGIC, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

_PATH, _ENTRY, _FILE_SIZE = "/fifty.sav", b"FIFTY   SAV", 3 * SIZE
_DRIVE_ADDRESSES = (0x10100000, 0x10181000)  # the second is for boards with a radio
_BLOCK = 512
_MOST_FAT12_CLUSTERS = 4085
_SCAN_SECONDS = 0.012  # keys are not scanned during an erase, so erases are kept apart

_open_files: "list[IO[bytes]]" = []  # held for ever, since collecting one would close it


class _UnusableError(Exception):
    pass


def problem() -> str:
    """Why there can be no spare copy, or nothing."""
    try:
        _own_sector()
    except _UnusableError as error:
        return str(error)
    return ""


def keep(memory: "Any") -> bool:
    """A block at a time, because the heap may have no 4 KB in one piece to spare."""
    seal = _seal(memory)

    def block(at: int) -> bytes:
        return bytes(memory[at : at + _BLOCK]) if at else seal + memory[len(seal) : _BLOCK]

    return _write(block) and _kept() is not None


def read() -> "bytes | None":
    copy = _kept()
    return None if copy is None else MAGIC + copy[len(MAGIC) : SIZE]


def forget() -> None:
    if _kept() is not None:
        _write(lambda at: bytes(_BLOCK))


def _seal(image: "Any") -> bytes:
    """It takes the place of the magic."""
    check = 0
    for at in range(0, SIZE, _BLOCK):
        check = crc32(image[at or len(MAGIC) : at + _BLOCK], check)
    return b"S" + struct.pack("<I", check)


def _kept() -> "Any":
    """The sector, if it holds a whole copy."""
    try:
        sector = AddressRange(start=_own_sector()[1], length=SIZE)
    except _UnusableError:
        return None
    return sector if sector[0 : len(MAGIC)] == _seal(sector) else None


def _write(block: "Callable[[int], bytes]") -> bool:
    try:
        offset = _own_sector()[0]
        if not _open_files:
            # This fails while a computer holds the drive. It is never undone: a computer must not
            # change the drive under an open file.
            storage.remount("/", readonly=False)
            _open_files.append(open(_PATH, "r+b"))  # noqa: SIM115
        file = _open_files[0]
        time.sleep(_SCAN_SECONDS)
        file.seek(offset)
        for at in range(0, SIZE, _BLOCK):
            file.write(block(at))
        file.seek(0)
        file.read(_BLOCK)  # any read of the flash pushes the cached sector out
        time.sleep(_SCAN_SECONDS)
    except (_UnusableError, OSError, RuntimeError):
        return False
    return True


def _flash(address: int, length: int) -> bytes:
    try:
        return bytes(AddressRange(start=address, length=length)[0:length])
    except ValueError:
        raise _UnusableError("cannot be located") from None


def _own_sector() -> tuple[int, int]:
    """The offset in the file, and the address, of a flash sector that it shares with nothing."""
    blocks = _blocks_of_file()
    for index, address in enumerate(blocks):
        wanted = list(range(address, address + SIZE, _BLOCK))
        if address % SIZE == 0 and blocks[index : index + len(wanted)] == wanted:
            return index * _BLOCK, address
    raise _UnusableError("in pieces")


def _blocks_of_file() -> list[int]:
    """The address of each, from the drive's own FAT."""
    drive, boot = _boot_sector()
    per_cluster, reserved, tables, entries, few_blocks, _, table_blocks = struct.unpack_from(
        "<BHBHHBH", boot, 13
    )
    table = drive + reserved * _BLOCK
    directory = table + tables * table_blocks * _BLOCK
    data = directory + entries * 32
    blocks_in_all = few_blocks or struct.unpack_from("<I", boot, 32)[0]
    clusters = (blocks_in_all - (data - drive) // _BLOCK) // per_cluster

    cluster = _first_cluster(directory, data)
    blocks: list[int] = []
    while len(blocks) < _FILE_SIZE // _BLOCK:
        if not 2 <= cluster < clusters + 2:
            raise _UnusableError("wrong size")
        start = data + (cluster - 2) * per_cluster * _BLOCK
        blocks += range(start, start + per_cluster * _BLOCK, _BLOCK)
        if clusters > _MOST_FAT12_CLUSTERS:
            cluster = _word(table + 2 * cluster)
        else:
            cluster = _word(table + cluster * 3 // 2) >> 4 * (cluster % 2) & 0xFFF
    return blocks[: _FILE_SIZE // _BLOCK]


def _boot_sector() -> tuple[int, bytes]:
    for address in _DRIVE_ADDRESSES:
        boot = _flash(address, _BLOCK)
        if (boot[11:13], boot[54:57], boot[510:]) == (b"\x00\x02", b"FAT", b"\x55\xaa"):
            return address, boot
    raise _UnusableError("cannot be located")


def _first_cluster(directory: int, end: int) -> int:
    for address in range(directory, end, 32):
        entry = _flash(address, 32)
        if not entry[0]:
            break
        if entry.startswith(_ENTRY):
            cluster, size = struct.unpack_from("<HI", entry, 26)
            if size != _FILE_SIZE:
                raise _UnusableError("wrong size")
            return int(cluster)
    raise _UnusableError("missing")


def _word(address: int) -> int:
    return int.from_bytes(_flash(address, 2), "little")
