"""The owner's copies of Adafruit's libraries. Each is moved, and goes back, as a whole."""

import os
from pathlib import Path, PurePosixPath

from fifty_tools.bundle import payload
from fifty_tools.deploy import backups, macos


def _places(base: Path, library: str) -> list[Path]:
    """The files and folders that the library has on the drive, or in a backup folder."""
    names = [f"{up}{library}{suffix}" for up in ("", "lib/") for suffix in ("", ".py", ".mpy")]
    reachable = [name for name in names if not backups.blocking_parents(base, name)]
    return [base / name for name in reachable if os.path.lexists(base / name)]


def _module(name: str) -> str:
    return str(PurePosixPath(name.removeprefix("lib/")).with_suffix(""))


def _modules(base: Path, library: str) -> set[str]:
    return {
        _module(path.relative_to(base).as_posix())
        for place in _places(base, library)
        for path in (place, *place.rglob("*"))
        if path.suffix in (".py", ".mpy") and not macos.is_litter(path)
    }


def in_package(root: Path, library: str) -> list[str]:
    """Everything in the library's folder, if it has one."""
    name = f"lib/{library}"
    if backups.blocking_parents(root, name) or not backups.is_folder(root / name):
        return []
    paths = sorted((root / name).iterdir())
    return [f"{name}/{path.name}" for path in paths if not macos.is_litter(path)]


def folder_for(root: Path, library: str) -> str:
    """A backup folder after every one that holds the library, so that no two copies mingle."""
    holders = [folder.name for folder in backups.folders(root) if _places(folder, library)]
    names = backups.numbered(backups.BACKUP, max(map(backups.number_of, holders), default=0) + 1)
    return next(name for name in names if not backups.blocking_parents(root, f"{name}/lib/a"))


def keep_one_version(root: Path) -> int:
    """Moves all other versions of each library to the extra folder, and counts them.

    The newest whole copy stays. Copies that share no module are parts of one version.
    """
    newest_first = [root, *reversed(backups.folders(root))]
    moved = 0
    for library in payload.LIBRARIES + payload.FORMER_LIBRARIES:
        needed = {
            _module(name) for name in payload.sources() if payload.library_of(name) == library
        }
        copies = {base: _modules(base, library) for base in newest_first}
        kept: set[str] = set()
        for base in sorted(copies, key=lambda base: not copies[base] >= needed):
            if kept.isdisjoint(copies[base]):
                kept |= copies[base]
                continue
            moved += 1
            for path in _places(base, library):
                place = backups.keep(root, path, path.relative_to(base).as_posix(), backups.EXTRA)
                print(f"  your other version of {library} is now {place}")
    return moved
