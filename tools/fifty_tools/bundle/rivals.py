"""The files that CircuitPython would use in place of ours."""

from pathlib import PurePosixPath

# A file can be imported in place of these built-in modules. For `struct` that is so in MicroPython,
# and is guarded against in case CircuitPython follows.
BUILT_IN = ("array", "binascii", "collections", "errno", "struct")


def _forms(modules: list[str]) -> list[str]:
    return [module + suffix for module in modules for suffix in ("", ".py", ".mpy")]


def rivals(name: str) -> list[str]:
    """Paths that CircuitPython could run, or import, before ours or in its place."""
    if name == "code.py":
        built_in = [folder + module for folder in ("", "lib/") for module in BUILT_IN]
        return ["code.txt", "boot.py", "boot.txt", *_forms(built_in)]
    path = PurePosixPath(name)
    if path.suffix not in (".py", ".mpy"):
        return []
    # A folder is imported in place of a .py, a .py in place of an .mpy, and / comes before /lib.
    modules = [str(path.with_suffix(""))]
    if path.parts[0] == "lib":
        modules.append(PurePosixPath(path.parts[1]).stem)
    return [rival for rival in _forms(modules) if rival != name]
