"""The program that doctor runs on the board. It only reads."""

from pathlib import PurePosixPath

from fifty_tools.board import link
from fifty_tools.bundle import payload

_PROGRAM = """
import board, gc, os, storage
gc.collect()
answer.update(board=board.board_id, version=os.uname().release, free=gc.mem_free(), files={})
answer["drive_taken"] = not storage.getmount("/").readonly
answer["joins_wifi"] = board.board_id.endswith("_w") and bool(os.getenv("CIRCUITPY_WIFI_SSID"))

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

settings = read("settings.toml")
try:
    from scorekeeper.settings_file import lines_of, read_settings
    from scorekeeper.spare import problem
    answer["spare"] = problem()
except Exception as error:
    answer["cannot_load"] = repr(error)
else:
    answer["settings_lines"] = [line for line in lines_of(settings) if "FIFTY_" in line]
    try:
        answer["settings"] = read_settings(settings)
    except MemoryError:
        raise
    except Exception as error:
        answer["bad_setting"] = error.args[1]
"""


def program() -> str:
    """Its `files` has all that is in our folders, in lower case, and a CRC for each of ours."""
    ours = map(payload.on_drive, (payload.LICENCES, *payload.sources()))
    paths = [PurePosixPath(name.lower()) for name in ours]
    folders = sorted({"/".join(up.parts) for path in paths for up in path.parents})
    stems = [str(path.with_suffix("")) for path in paths]
    names = f"FOLDERS = {folders!r}\nSTEMS = {stems!r}"
    return names + _PROGRAM + link.READ_RELEASE + link.READ_MEMORY
