"""The list, kept on the drive, of the files that deploy put there."""

import hashlib
import json

from fifty_tools.bundle import payload

MANIFEST = "fifty-manifest.json"

Listing = dict[str, list[str]]  # by path, the digests of what we have written there


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def encode(listing: Listing, made_lib: bool) -> bytes:
    manifest = {"release": payload.RELEASE, "made_lib": made_lib, "files": listing}
    return json.dumps(manifest, indent=0).encode()


def manifest_for(files: dict[str, bytes], made_lib: bool = False) -> bytes:
    return encode({name: [digest(data)] for name, data in files.items()}, made_lib)
