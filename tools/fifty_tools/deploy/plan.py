"""Decides what a deploy will do to a drive, without changing anything.

Only a file that the manifest vouches for is ever overwritten or removed. Anything else in the
way is moved aside.
"""

import os
from dataclasses import dataclass, field
from pathlib import Path

from fifty_tools.bundle import manifest, payload
from fifty_tools.bundle.manifest import MANIFEST
from fifty_tools.bundle.rivals import rivals
from fifty_tools.deploy import libraries, macos, ownership
from fifty_tools.deploy.backups import BACKUP, EXTRA, blocking_parents, is_folder
from fifty_tools.deploy.ownership import is_plain_file

_PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")  # CircuitPython runs the first it finds


def has_spare(root: Path) -> bool:
    path = root / payload.SPARE
    return is_plain_file(path) and path.stat().st_size == payload.SPARE_SIZE


def is_part_of_fifty(root: Path, name: str) -> bool:
    """True of an edited or outdated file of ours, which is no use once Fifty has gone."""
    if name == "code.py":
        code = (root / name).read_bytes() if (root / name).is_file() else b""
        return b"from scorekeeper" in code or b"import scorekeeper" in code
    return name.startswith(("scorekeeper/", "lib/fifty/"))


@dataclass
class Plan:
    make_spare: bool
    made_lib: bool
    remove: list[str] = field(default_factory=list)
    move_aside: dict[str, str] = field(default_factory=dict)  # to which folder
    write: list[str] = field(default_factory=list)
    sidecars: list[Path] = field(default_factory=list)
    stopped_program: str | None = None
    # Vouches for both old and new, so that running again finishes an interrupted deploy.
    interim_manifest: bytes = b""


def _is_current(root: Path, name: str, data: bytes, listing: manifest.Listing) -> bool:
    path = root / name
    if blocking_parents(root, name) or not is_plain_file(path) or path.read_bytes() != data:
        return False
    # The owner may have the very same library, and will want it back.
    return not payload.library_of(name) or manifest.digest(data) in listing.get(name, ())


def _in_the_way(root: Path, name: str) -> list[str]:
    return blocking_parents(root, name)[:1] + [
        rival
        for rival in rivals(name)
        if os.path.lexists(root / rival) and not blocking_parents(root, rival)
    ]


def _move_whole_libraries(root: Path, plan: Plan, ours: list[str]) -> None:
    for library in payload.LIBRARIES:
        names = [name for name in plan.move_aside if payload.library_of(name) == library]
        if names:
            names += [name for name in libraries.in_package(root, library) if name not in ours]
            plan.move_aside |= dict.fromkeys(names, libraries.folder_for(root, library))


def make_plan(root: Path, files: dict[str, bytes]) -> Plan:
    listing = ownership.read(root)
    ours = [name for name in listing if ownership.vouches(listing, root, name)]
    plan = Plan(not has_spare(root), ownership.made_lib(root) or not is_folder(root / "lib"))
    plan.remove = [name for name in ours if name not in files]
    plan.write = [name for name in files if not _is_current(root, name, files[name], listing)]

    others = [payload.SPARE] if plan.make_spare else []
    others += [other for name in files for other in _in_the_way(root, name)]
    others += [name for name in plan.write if not blocking_parents(root, name)]
    outdated = [name for name in listing if name not in files and not payload.library_of(name)]
    others += [name for name in outdated if not is_folder(root / name)]
    was_deployed = (root / MANIFEST).exists()
    for name in others:
        if name not in ours and os.path.lexists(root / name):
            is_extra = was_deployed and is_part_of_fifty(root, name)
            plan.move_aside[name] = EXTRA if is_extra else BACKUP
    _move_whole_libraries(root, plan, ours)
    if was_deployed and not listing:
        plan.move_aside[MANIFEST] = EXTRA
    plan.sidecars = macos.sidecars(root, [payload.SPARE, MANIFEST, *ours] if ours else [])

    running = next((name for name in _PROGRAMS if (root / name).is_file()), None)
    if running != "code.py" or plan.move_aside.get(running) == BACKUP:
        plan.stopped_program = running
    interim = {name: listing[name] for name in ours if name in files}
    for name, data in files.items():
        interim[name] = sorted({*interim.get(name, ()), manifest.digest(data)})
    plan.interim_manifest = manifest.encode(interim, plan.made_lib)
    return plan
