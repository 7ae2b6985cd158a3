"""`fifty deploy`: the firmware and its libraries, onto a drive or into a zip.

The saved game is in the board's nvm, not on the drive, so nothing here can reach it.
"""

import io
import itertools
import os
import shutil
import stat
import sys
import zipfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from fifty_tools import payload
from fifty_tools.drive import find_drive, identify
from fifty_tools.errors import UserError
from fifty_tools.plan import BACKUP, DRAFT, MANIFEST, Plan, make_plan, manifest_for

_CLUSTER = 2048  # a file takes whole clusters, and this is the larger of the boards' sizes


def run(arguments: Namespace) -> int:
    files = payload.contents()
    if arguments.zip:
        write_zip(arguments.zip, files)
        print(
            f"Wrote {arguments.zip}. Copy all that is in it to the CIRCUITPY drive, code.py last."
        )
        return 0
    drive = identify(arguments.drive or find_drive())
    if arguments.board and payload.BOARD_IDS[arguments.board] != drive.board_id:
        raise UserError(f"{drive.root} is on a {drive.board_id}, not a {arguments.board}")
    plan = make_plan(drive.root, files)
    manifest = drive.root / MANIFEST
    is_current = manifest.is_file() and manifest.read_bytes() == manifest_for(files)
    is_current = is_current and not (drive.root / DRAFT).exists()
    if is_current and not (plan.write or plan.back_up or plan.remove):
        print(f"{drive.root} is up to date.")
        return 0
    _check_room(drive.root, plan, files)
    print(f"Deploying to {drive.root}: {drive.board_id}, CircuitPython {drive.version}")
    try:
        _carry_out(drive.root, plan, files)
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"the deploy stopped part-way ({cause}): run it again to mend it") from None
    print("Copied and verified. Eject the drive, then unplug the board and plug it in again.")
    return 0


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in ({MANIFEST: manifest_for(files)} | files).items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    path.write_bytes(buffer.getvalue())


def _clusters(size: int) -> int:
    return -(-size // _CLUSTER)


def _check_room(root: Path, plan: Plan, files: dict[str, bytes]) -> None:
    if not (os.access(root, os.W_OK) and root.stat().st_mode & stat.S_IWUSR):
        raise UserError(f"{root} is read-only: eject it, replug the board and try again")
    sizes = [len(plan.interim_manifest)] * 2 + [len(files[name]) for name in plan.write]
    folders = {parent for name in plan.write + plan.back_up for parent in Path(name).parents}
    needed = (sum(map(_clusters, sizes)) + len(folders) + 1) * _CLUSTER
    free = shutil.disk_usage(root).free
    if free < needed:
        raise UserError(
            f"{root} is too full: {needed // 1024} KB is needed and {free // 1024} KB is free"
        )


def _put(root: Path, name: str, data: bytes) -> None:
    """Through a draft, so that a file is never found half written."""
    draft, path = root / DRAFT, root / name
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "linux":  # so that verifying reads the drive, not the cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if draft.read_bytes() != data:
        raise OSError(f"{name} read back wrongly")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(path)


def _back_up(root: Path, name: str) -> None:
    names = itertools.chain([BACKUP], (f"{BACKUP}-{count}" for count in itertools.count(2)))
    kept = next(root / folder / name for folder in names if not (root / folder / name).exists())
    kept.parent.mkdir(parents=True, exist_ok=True)
    (root / name).rename(kept)
    print(f"  kept your {name} as {kept.relative_to(root).as_posix()}")


def _carry_out(root: Path, plan: Plan, files: dict[str, bytes]) -> None:
    _put(root, MANIFEST, plan.interim_manifest)
    for name in plan.back_up:
        _back_up(root, name)
    for name in plan.remove:
        print(f"  removing {name}")
        (root / name).unlink()
        for folder in list(Path(name).parents)[:-1]:
            with suppress(OSError):  # an empty folder would hide a module of the same name
                (root / folder).rmdir()
    for count, name in enumerate(plan.write, 1):
        print(f"  [{count}/{len(plan.write)}] {name}", flush=True)
        _put(root, name, files[name])
    _put(root, MANIFEST, manifest_for(files))
    if sys.platform != "win32":
        os.sync()
