"""Makes `fifty.sav` fit for the board's spare copy: there, whole, writable and in one piece.

A computer does not tell a program where a file lies on the drive. So deploy cannot see whether the
file is in pieces, and makes it afresh each time, unless the board has left something in it.
"""

import os
import shutil
import stat
import sys
from pathlib import Path

from fifty_tools.bundle.payload import SPARE, SPARE_SIZE
from fifty_tools.deploy import writing
from fifty_tools.deploy.paths import is_plain_file

_BLANK = bytes(SPARE_SIZE)
# More than the gaps that an update leaves, which come to one compiled Fifty at most.
_MOST_FILLER = 256 * 1024


def is_whole(root: Path) -> bool:
    path = root / SPARE
    return is_plain_file(path) and path.stat().st_size == SPARE_SIZE


def is_in_use(root: Path) -> bool:
    """The board blanks it after each erase, so what is left may be the only copy of a game.

    The board finds a copy by its place in the flash, so such a file must not even be rewritten.
    """
    return is_whole(root) and (root / SPARE).read_bytes() != _BLANK


def is_locked(root: Path) -> bool:
    if not is_whole(root):
        return False
    status = (root / SPARE).stat()
    is_immutable = getattr(status, "st_flags", 0) & stat.UF_IMMUTABLE
    return bool(is_immutable or not status.st_mode & stat.S_IWUSR)


def unlock(root: Path) -> None:
    if not is_locked(root):
        return
    print(f"  making {SPARE} writable")
    path = root / SPARE
    if sys.platform == "darwin":
        os.chflags(path, 0)  # macOS shows FAT's read-only mark as Locked
    # On FAT, Linux takes only the very write bits that the drive was mounted with.
    path.chmod(stat.S_IMODE(path.stat().st_mode) | root.stat().st_mode & 0o222)


def make(root: Path) -> None:
    """A new file goes into the first gaps on the drive, so a filler takes those meanwhile."""
    print(f"  making {SPARE}", flush=True)
    room = max(shutil.disk_usage(root).free - SPARE_SIZE, 0)
    writing.put(root, f"{writing.SCRATCH}/filler", bytes(min(room // 2, _MOST_FILLER)))
    writing.put(root, SPARE, _BLANK)
    writing.clear_scratch(root)
