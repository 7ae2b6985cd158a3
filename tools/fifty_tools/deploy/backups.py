"""The folders on the drive that hold what deploy has moved aside.

A file goes to the first of `fifty-backup`, `fifty-backup-2`... where its path is free, so the
lowest number has the oldest copy. What is not to be put back goes to `fifty-backup-extra`.
"""

import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from fifty_tools.deploy import macos

BACKUP = "fifty-backup"
EXTRA = "fifty-backup-extra"


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def blocking_parents(root: Path, name: str) -> list[str]:
    """Those on the way to `name` that are there and are not folders."""
    parents = reversed(PurePosixPath(name).parents[:-1])
    return [str(up) for up in parents if os.path.lexists(root / up) and not is_folder(root / up)]


def numbered(folder: str, first: int = 1) -> Iterator[str]:
    return (folder if count == 1 else f"{folder}-{count}" for count in itertools.count(first))


def number_of(folder: str) -> int:
    return int(folder.removeprefix(BACKUP).removeprefix("-") or 1)


def folders(root: Path) -> list[Path]:
    """Oldest first."""
    names = [path.name for path in root.iterdir() if is_folder(path)]
    ours = [name for name in names if re.fullmatch(BACKUP + r"(-\d+)?", name)]
    return [root / name for name in sorted(ours, key=number_of)]


def _move(path: Path, to: Path) -> None:
    """A file's `._` goes with it. Only macOS sees to that by itself."""
    path.rename(to)
    if macos.sidecar_of(path).is_file():
        macos.sidecar_of(path).replace(macos.sidecar_of(to))


def keep(root: Path, path: Path, name: str, folder: str) -> str:
    """Moves `path` to `name` under `folder`, or a numbered one like it, and says where."""
    place = next(
        place
        for place in (f"{each}/{name}" for each in numbered(folder))
        if not (os.path.lexists(root / place) or blocking_parents(root, place))
    )
    (root / place).parent.mkdir(parents=True, exist_ok=True)
    _move(path, root / place)
    return place


def move_aside(root: Path, name: str, folder: str) -> None:
    print(f"  kept your {name} as {keep(root, root / name, name, folder)}")


def put_back(root: Path) -> int:
    """Empties the numbered folders, and returns how many things found their place taken."""
    return sum(_empty(root, folder, folder) for folder in folders(root))


def _empty(root: Path, backup: Path, folder: Path) -> int:
    left = 0
    for path in sorted(folder.iterdir(), key=lambda path: (macos.is_litter(path), path)):
        name = path.relative_to(backup).as_posix()
        if macos.is_litter(path):
            path.unlink(missing_ok=True)
        elif not os.path.lexists(root / name):
            _move(path, root / name)
            print(f"  put back {name}")
        elif is_folder(path) and is_folder(root / name):
            left += _empty(root, backup, path)
        else:
            # Left here, it would pass for the oldest copy after the next deploy.
            print(f"  {name} is taken, so your other copy is now {keep(root, path, name, EXTRA)}")
            left += 1
    folder.rmdir()
    macos.sidecar_of(folder).unlink(missing_ok=True)
    return left
