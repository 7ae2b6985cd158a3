"""The files that CircuitPython would use in place of ours."""

from pathlib import PurePosixPath

from fifty_tools.bundle.payload import PROGRAM

STARTED_FIRST = ("code.txt", "boot.py", "boot.txt")


def rivals(name: str) -> list[str]:
    """Paths on the drive that would be started before that file of ours, or imported for it."""
    if name == PROGRAM:
        return list(STARTED_FIRST)
    path = PurePosixPath(name)
    if path.suffix not in (".py", ".mpy"):
        return []
    # A folder is imported in place of a .py, and a .py in place of an .mpy.
    forms = [str(path.with_suffix(suffix)) for suffix in ("", ".py", ".mpy")]
    return [form for form in forms if form != name]
