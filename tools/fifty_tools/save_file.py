"""A save file: the 4,096 bytes of a board's flash, on the computer."""

import itertools
import os
import stat
from pathlib import Path

from fifty.save.log import SIZE
from fifty_tools import output
from fifty_tools.errors import UserError


def read_image(path: Path) -> bytes:
    status = path.stat()  # before opening, which waits for ever on a pipe
    if not stat.S_ISREG(status.st_mode):
        raise UserError(f"{path} is not a save file: it is a folder, a pipe or a device")
    if status.st_size != SIZE:
        raise UserError(f"{path} is not a save file: it has {status.st_size:,} bytes, not {SIZE:,}")
    return path.read_bytes()


def keep_beside(path: Path, image: bytes, label: str) -> Path:
    """Writes a new file that is named after `path` and the label, and says which."""
    labels = (label if count == 1 else f"{label}-{count}" for count in itertools.count(1))
    places = (path.with_stem(f"{path.stem}-{each}") for each in labels)
    place = next(place for place in places if not os.path.lexists(place))
    output.replace_file(place, image)
    return place
