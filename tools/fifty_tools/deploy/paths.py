"""What kind of thing is at a path. A link is never followed, since it may lead off the drive."""

import os
from pathlib import Path, PurePosixPath


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def blocking_parents(root: Path, name: str) -> list[str]:
    """Those on the way to `name` that are there and are not folders."""
    parents = reversed(PurePosixPath(name).parents[:-1])
    return [str(up) for up in parents if os.path.lexists(root / up) and not is_folder(root / up)]
