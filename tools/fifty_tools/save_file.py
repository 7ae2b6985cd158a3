"""A board's memory kept in a file on the computer."""

import os
import stat
import sys
from pathlib import Path

from fifty_tools.errors import UserError
from fifty_tools.output import SAVE, write_file
from fifty_tools.sim.memory import BLANK, Memory

_SIZE = len(BLANK)


def read_image(path: Path) -> bytes:
    status = path.stat()  # before opening, which waits for ever on a pipe
    if not stat.S_ISREG(status.st_mode):
        raise UserError(f"{path} is not a save file: it is a folder, a pipe or a device")
    if status.st_size != _SIZE:
        raise UserError(
            f"{path} is not a save file: it has {status.st_size:,} bytes, not {_SIZE:,}"
        )
    return path.read_bytes()


class FileMemory(Memory):
    """Each write reaches the file at once, so that killing the process loses nothing."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            write_file(path, BLANK, SAVE)
        super().__init__(read_image(path))
        self._file = path.open("r+b", buffering=0)
        try:
            _lock(self._file.fileno())
        except (BlockingIOError, PermissionError):
            self._file.close()
            raise UserError(f"{path} is in use by another simulator") from None

    def close(self) -> None:
        self._file.close()

    def _changed(self, start: int, stop: int) -> None:
        self._file.seek(start)
        self._file.write(self.data[start:stop])


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, _SIZE, os.SEEK_SET)  # past the end, so that export can still read
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
