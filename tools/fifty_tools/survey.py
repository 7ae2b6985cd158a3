"""The program that doctor runs on the board. It only reads."""

from pathlib import PurePosixPath

from fifty_tools import link, payload
from fifty_tools.manifest import MANIFEST

_PROGRAM = """
import binascii, board, gc, os
gc.collect()
answer.update(board=board.board_id, version=os.uname().release, free=gc.mem_free(), files={})

def read(name):
    try:
        with open("/" + name, "rb") as file:
            return file.read()
    except OSError:
        return b""

for folder in FOLDERS:
    try:
        entries = os.listdir("/" + folder)
    except OSError:
        continue
    for entry in entries:
        name = (folder + "/" + entry).lstrip("/").lower()
        is_ours = name.rsplit(".", 1)[0] in STEMS
        answer["files"][name] = binascii.crc32(read(name)) if is_ours else None
try:
    answer["release"] = json.loads(read(MANIFEST))["release"]
except (ValueError, KeyError, TypeError):
    pass

settings = read("settings.toml")
answer["settings_file"] = binascii.hexlify(settings).decode()
try:
    from scorekeeper.oled import read_settings
    from scorekeeper.spare import problem
    answer["spare"] = problem()
except Exception as error:
    answer["cannot_load"] = repr(error)
else:
    try:
        answer["settings"] = read_settings(settings)
    except MemoryError:
        raise
    except Exception as error:
        answer["bad_setting"] = error.args[1]
"""


def program() -> str:
    """Its `files` has all that is in our folders, in lower case, and a CRC for each of ours."""
    paths = [PurePosixPath(name.lower()) for name in (payload.LICENCES, *payload.sources())]
    folders = sorted({"/".join(up.parts) for path in paths for up in path.parents})
    stems = [str(path.with_suffix("")) for path in paths]
    names = f"FOLDERS = {folders!r}\nSTEMS = {stems!r}\nMANIFEST = {MANIFEST!r}"
    return names + _PROGRAM + link.READ_MEMORY
