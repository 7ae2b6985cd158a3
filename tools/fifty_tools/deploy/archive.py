"""`fifty deploy --zip`: the drive's files in an archive, to be copied by hand."""

import io
import json
import stat
import zipfile
from pathlib import Path

from fifty_tools import output
from fifty_tools.bundle import payload
from fifty_tools.bundle.manifest import MANIFEST, manifest_for
from fifty_tools.bundle.payload import SPARE, SPARE_SIZE
from fifty_tools.errors import UserError


def _is_ours(path: Path) -> bool:
    """Whether it holds our manifest, and nothing that the manifest does not list."""
    try:
        with zipfile.ZipFile(path) as archive:
            listed = json.loads(archive.read(MANIFEST))["files"]
            return set(archive.namelist()) <= {SPARE, MANIFEST, *listed}
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, RuntimeError):
        return False


def write_zip(path: Path, compiled: bool) -> None:
    output.check_replaceable(path, output.ZIP)
    if path.exists() and path.stat().st_size and not _is_ours(path):
        raise UserError(f"{path} exists and is not a zip that deploy made: choose another name")
    files = payload.contents(compiled)
    entries = {SPARE: bytes(SPARE_SIZE), MANIFEST: manifest_for(files)} | files
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in entries.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    output.write_file(path, buffer.getvalue(), output.ZIP)
    print(f"Wrote {path}, for CircuitPython {payload.CIRCUITPYTHON_MAJOR}. Later ones are untried.")
    print("If Fifty is on the drive already, delete scorekeeper, lib/fifty and boot.py first.")
    print(f"Copy all that is in it to the CIRCUITPY drive, {SPARE} first and code.py last.")
    print("On a Mac, copy with cp -RX: Finder adds hidden files that can overfill the drive.")
