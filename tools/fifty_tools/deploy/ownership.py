"""Tells our files on a drive from the owner's, by the manifest."""

import json
from pathlib import Path, PurePosixPath

from fifty_tools.bundle import payload
from fifty_tools.bundle.manifest import MANIFEST, Listing, digest
from fifty_tools.deploy import backups


def made_lib(root: Path) -> bool:
    """Whether the drive had no `lib` folder before the first deploy."""
    try:
        return json.loads((root / MANIFEST).read_bytes())["made_lib"] is True
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return False


def is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def vouches(listing: Listing, root: Path, name: str) -> bool:
    path = root / name
    return name in listing and is_plain_file(path) and digest(path.read_bytes()) in listing[name]


def _stays_on_drive(root: Path, name: str) -> bool:
    path = PurePosixPath(name)
    is_relative = path.parts and not path.is_absolute() and ".." not in path.parts
    return bool(is_relative) and (root / name).parent.resolve().is_relative_to(root.resolve())


def read(root: Path) -> Listing:
    """A damaged manifest vouches for nothing, which errs towards keeping files."""
    try:
        manifest = json.loads((root / MANIFEST).read_bytes())
        listing = {
            name: [str(entry) for entry in digests]
            for name, digests in manifest["files"].items()
            if _stays_on_drive(root, name)
        }
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    if manifest.get("release") == "1.0.0":
        borrowed = _borrowed_libraries(root, listing)
        return {name: listing[name] for name in listing if payload.library_of(name) not in borrowed}
    return listing


def _borrowed_libraries(root: Path, listing: Listing) -> set[str]:
    """Release 1 listed the owner's copy of a library as its own, if the two were the same.

    So a library is taken for the owner's if their code names it and no other copy was moved aside.
    """
    moved_aside = {
        payload.library_of(path.relative_to(folder).as_posix())
        for folder in backups.folders(root)
        for path in folder.rglob("*.*py")
    }
    code = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in root.rglob("*.*py")
        if path.is_file()
    }
    libraries = payload.LIBRARIES + payload.FORMER_LIBRARIES
    borrowed: set[str] = set()
    while True:  # one library can need another
        theirs = [
            data
            for name, data in code.items()
            if name not in listing or payload.library_of(name) in borrowed
        ]
        named = {name for name in libraries if any(name.encode() in it for it in theirs)}
        if named <= borrowed | moved_aside:
            return borrowed
        borrowed = {name for name in named if name not in moved_aside}
