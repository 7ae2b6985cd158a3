"""Decides what a deploy will do to a drive, without changing anything.

A manifest on the drive lists what we put there. Only a file that it vouches for is ever
overwritten or removed; anything else in the way is moved to the backup folder.
"""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from fifty_tools.payload import RELEASE

MANIFEST = "fifty-manifest.json"
BACKUP = "fifty-backup"
DRAFT = "fifty-draft.tmp"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def manifest_bytes(digests: dict[str, list[str]]) -> bytes:
    return json.dumps({"release": RELEASE, "files": digests}, indent=0).encode()


def manifest_for(files: dict[str, bytes]) -> bytes:
    return manifest_bytes({name: [digest(data)] for name, data in files.items()})


def _read_manifest(root: Path) -> dict[str, list[str]]:
    """A damaged manifest vouches for nothing, which errs towards keeping backups."""
    try:
        listed = json.loads((root / MANIFEST).read_bytes())["files"]
        return {
            name: [str(entry) for entry in digests]
            for name, digests in listed.items()
            if (root / name).resolve().is_relative_to(root.resolve())
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _rivals(name: str) -> list[str]:
    """Paths that CircuitPython would run, or import, in place of ours."""
    if name == "code.py":
        return ["code.txt", "boot.py", "boot.txt"]
    path = PurePosixPath(name)
    if path.suffix != ".py":
        return []
    rivals = [str(path.with_suffix(".mpy"))]
    if path.parts[0] == "lib":
        top = PurePosixPath(path.parts[1]).stem
        rivals += [top, f"{top}.py", f"{top}.mpy"]
        if len(path.parts) == 2:
            rivals.append(f"lib/{top}")
    return rivals


@dataclass
class Plan:
    back_up: list[str] = field(default_factory=list)
    write: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    # Written first, vouching for both old and new, so that running again mends an interruption.
    interim_manifest: bytes = b""


def make_plan(root: Path, files: dict[str, bytes]) -> Plan:
    ours = _read_manifest(root)
    plan = Plan()
    for name, data in files.items():
        path = root / name
        in_the_way = [rival for rival in _rivals(name) if (root / rival).exists()]
        in_the_way += [str(up) for up in PurePosixPath(name).parents if (root / up).is_file()]
        present = path.read_bytes() if path.is_file() else None
        if present != data:
            plan.write.append(name)
            if path.is_dir() or (present and digest(present) not in ours.get(name, ())):
                in_the_way.append(name)
        plan.back_up += [other for other in in_the_way if other not in plan.back_up]
    for name, digests in ours.items():
        if name not in files and name not in plan.back_up and (root / name).is_file():
            unaltered = digest((root / name).read_bytes()) in digests
            (plan.remove if unaltered else plan.back_up).append(name)
    for name, data in files.items():
        ours[name] = sorted({*ours.get(name, ()), digest(data)})
    plan.interim_manifest = manifest_bytes(ours)
    return plan
