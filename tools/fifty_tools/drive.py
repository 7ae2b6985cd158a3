"""Finds a CIRCUITPY drive, and learns from `boot_out.txt` what it belongs to."""

import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from fifty_tools import payload
from fifty_tools.errors import UserError


@dataclass(frozen=True)
class Drive:
    root: Path
    board_id: str
    version: str


def _mount_points() -> list[Path]:
    """CircuitPython's drives are always FAT, whatever they have been renamed to."""
    return [
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if re.search("fat|msdos", partition.fstype, re.IGNORECASE)
        or Path(partition.mountpoint).name.upper().startswith("CIRCUITPY")
    ]


def _holds(root: Path, name: str) -> bool:
    try:
        return (root / name).is_file()
    except OSError:  # somebody else's mount, or an empty card reader
        return False


def find_drive() -> Path:
    mounted = list(dict.fromkeys(_mount_points()))
    drives = [root for root in mounted if _holds(root, "boot_out.txt")]
    if len(drives) > 1:
        listed = ", ".join(map(str, drives))
        raise UserError(
            f"there are {len(drives)} CIRCUITPY drives ({listed}): pick one with --drive"
        )
    if drives:
        return drives[0]
    if any(_holds(root, "INFO_UF2.TXT") for root in mounted):
        raise UserError("the board is waiting for CircuitPython: copy its .uf2 file to it first")
    raise UserError("no CIRCUITPY drive found: plug the board in with a data cable, or use --drive")


def check_version(version: str) -> None:
    wanted = payload.CIRCUITPYTHON_MAJOR
    if version.split(".")[0] != str(wanted):
        raise UserError(f"CircuitPython {version} is not supported: install CircuitPython {wanted}")


def check_board(board_id: str) -> None:
    if not payload.is_supported(board_id):
        raise UserError(f"{board_id} is not supported: hardware/README.md says how to add a board")


def identify(root: Path) -> Drive:
    if not root.is_dir():
        raise UserError(f"{root} is not a folder")
    if not _holds(root, "boot_out.txt"):
        raise UserError(f"{root} is not a CIRCUITPY drive: it has no boot_out.txt")
    text = (root / "boot_out.txt").read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython (\d+\.\S+)", text)
    board_id = re.search(r"Board ID:\s*(\S+)", text)
    if version:
        check_version(version[1])
    if not (version and board_id):
        raise UserError(f"{root / 'boot_out.txt'} names no board and version: replug the board")
    check_board(board_id[1])
    return Drive(root, board_id[1], version[1])
