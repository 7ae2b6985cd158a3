"""A save file: the 4,096 bytes of a board's flash, on the computer."""

import stat
from pathlib import Path

from fifty.save.log import SIZE
from fifty_tools.errors import UserError


def read_image(path: Path) -> bytes:
    status = path.stat()  # before opening, which waits for ever on a pipe
    if not stat.S_ISREG(status.st_mode):
        raise UserError(f"{path} is not a save file: it is a folder, a pipe or a device")
    if status.st_size != SIZE:
        raise UserError(f"{path} is not a save file: it has {status.st_size:,} bytes, not {SIZE:,}")
    return path.read_bytes()
