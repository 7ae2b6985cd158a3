"""`fifty deploy --remove`: takes Fifty off a drive, and puts back what deploy moved aside."""

import os
from pathlib import Path

from fifty_tools.bundle import manifest, payload
from fifty_tools.bundle.manifest import MANIFEST
from fifty_tools.deploy import backups, libraries, macos, ownership, writing
from fifty_tools.deploy.plan import has_spare, is_part_of_fifty
from fifty_tools.errors import UserError


def _delete(path: Path) -> None:
    macos.sidecar_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def _take_off(root: Path, listing: manifest.Listing) -> None:
    for name in sorted(listing, key=lambda name: name != "code.py"):
        if ownership.vouches(listing, root, name):
            _delete(root / name)
        elif ownership.is_plain_file(root / name) and is_part_of_fifty(root, name):
            backups.move_aside(root, name, backups.EXTRA)
        elif os.path.lexists(root / name):
            print(f"  left {name}, which is not ours")
    writing.remove_empty_folders(root, list(listing))
    if ownership.made_lib(root):
        writing.remove_if_empty(root / "lib")
    # Before anything is put back: the owner's copy of a library can be the same as ours.
    _delete(root / MANIFEST)


def remove(root: Path) -> None:
    writing.check_own_names(root)
    listing = ownership.read(root)
    if not listing and (root / "lib/fifty").is_dir() and is_part_of_fifty(root, "code.py"):
        raise UserError(
            f"{root / MANIFEST} is missing or damaged, so Fifty's files cannot be told from "
            "yours: run deploy, then deploy --remove"
        )
    if not (listing or has_spare(root) or backups.folders(root) or (root / writing.DRAFT).exists()):
        print(f"Fifty is not on {root}.")
        return
    writing.check_writable(root)
    print(f"Removing Fifty from {root}")
    with writing.changing(root, "removal"):
        _delete(root / writing.DRAFT)
        if has_spare(root):
            _delete(root / payload.SPARE)
        if listing:
            _take_off(root, listing)
        left = libraries.keep_one_version(root) + backups.put_back(root)
    if left:
        print(f"Not everything could go back: look in {root / backups.EXTRA}.")
    print("Removed. The saved game stays in the board's memory, unless another program uses that.")
    print("Eject the drive, replug the board, and leave it plugged in for ten seconds.")
