"""Follows `fifty.sav` through the drive's FAT, to a flash sector that is wholly its own.

Where there is no such sector, LookupError says why. `doctor` reports those words.
"""

import struct

from memorymap import AddressRange

from fifty.save.log import SIZE

_ENTRY, _FILE_SIZE = b"FIFTY   SAV", 3 * SIZE
_DRIVE_ADDRESSES = (0x10100000, 0x10181000)  # the second is for boards with a radio
_BLOCK = 512
_READ_ONLY = 0x01  # among the attributes of a directory entry
_MOST_FAT12_CLUSTERS = 4085


def own_sector() -> tuple[int, int]:
    """Gives the sector's offset in the file, and its address."""
    blocks = _blocks_of_file()
    for index, address in enumerate(blocks):
        wanted = list(range(address, address + SIZE, _BLOCK))
        if address % SIZE == 0 and blocks[index : index + len(wanted)] == wanted:
            return index * _BLOCK, address
    raise LookupError("in pieces")


def _blocks_of_file() -> list[int]:
    """Gives the address of each block."""
    drive, boot = _boot_sector()
    per_cluster, reserved, fats, entries, few_blocks, _, fat_blocks = struct.unpack_from(
        "<BHBHHBH", boot, 13
    )
    fat = drive + reserved * _BLOCK
    directory = fat + fats * fat_blocks * _BLOCK
    data = directory + entries * 32
    blocks_in_all = few_blocks or struct.unpack_from("<I", boot, 32)[0]
    clusters = (blocks_in_all - (data - drive) // _BLOCK) // per_cluster

    cluster = _first_cluster(directory, data)
    blocks: list[int] = []
    while len(blocks) < _FILE_SIZE // _BLOCK:
        if not 2 <= cluster < clusters + 2:
            raise LookupError("wrong size")
        start = data + (cluster - 2) * per_cluster * _BLOCK
        blocks += range(start, start + per_cluster * _BLOCK, _BLOCK)
        if clusters > _MOST_FAT12_CLUSTERS:
            cluster = _word(fat + 2 * cluster)
        else:
            cluster = _word(fat + cluster * 3 // 2) >> 4 * (cluster % 2) & 0xFFF
    return blocks[: _FILE_SIZE // _BLOCK]


def _boot_sector() -> tuple[int, bytes]:
    for address in _DRIVE_ADDRESSES:
        boot = _flash(address, _BLOCK)
        if (boot[11:13], boot[54:57], boot[510:]) == (b"\x00\x02", b"FAT", b"\x55\xaa"):
            return address, boot
    raise LookupError("cannot be located")


def _first_cluster(directory: int, end: int) -> int:
    for address in range(directory, end, 32):
        entry = _flash(address, 32)
        if not entry[0]:
            break
        if entry.startswith(_ENTRY):
            cluster, size = struct.unpack_from("<HI", entry, 26)
            if size != _FILE_SIZE:
                raise LookupError("wrong size")
            if entry[11] & _READ_ONLY:
                raise LookupError("read-only")
            return int(cluster)
    raise LookupError("missing")


def _word(address: int) -> int:
    return int.from_bytes(_flash(address, 2), "little")


def _flash(address: int, length: int) -> bytes:
    try:
        return bytes(AddressRange(start=address, length=length)[0:length])
    except ValueError:
        raise LookupError("cannot be located") from None
