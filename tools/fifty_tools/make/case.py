"""Renders the case with OpenSCAD: solids to print, and the guide's pictures."""

import subprocess
import tempfile
from pathlib import Path

from fifty_tools.bundle.payload import REPOSITORY
from fifty_tools.errors import UserError

_SOURCE = REPOSITORY / "hardware/case.scad"
# Each file's part, and the display that it is for. The base is the same for both.
SOLIDS = {
    "hardware/case-shell-1.3.stl": ("shell", 1.3),
    "hardware/case-shell-2.42.stl": ("shell", 2.42),
    "hardware/case-base.stl": ("base", 1.3),
}
_PICTURES = {
    "case-1.3": ("assembled", 1.3, "68,77,22,42,0,15,480"),
    "case-2.42": ("assembled", 2.42, "68,77,22,42,0,15,480"),
    "case-inside": ("inside", 1.3, "68,80,22,20,0,0,500"),
}


def _render(part: str, inches: float, suffix: str, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "part" + suffix)
        settings = ("-D", f'part="{part}"', "-D", f"inches={inches}")
        command = ["openscad", "--hardwarnings", "-o", str(output), *settings, *options]
        try:
            done = subprocess.run([*command, str(_SOURCE)], capture_output=True, text=True)
        except FileNotFoundError:
            raise UserError("OpenSCAD is not on the PATH") from None
        if done.returncode:
            raise UserError(
                f"OpenSCAD could not render the {part}: {' '.join(done.stderr.split())}"
            )
        return output.read_bytes()


def solid(part: str, inches: float) -> bytes:
    """A binary STL of the part, where it is when the case lies upside down."""
    return _render(part, inches, ".stl", "--export-format=binstl")


def files() -> dict[str, bytes]:
    made = {name: solid(part, inches) for name, (part, inches) in SOLIDS.items()}
    for name, (view, inches, camera) in _PICTURES.items():
        options = (f"--camera={camera}", "--imgsize=640,560", "--colorscheme=Tomorrow")
        made[f"hardware/pictures/{name}.png"] = _render(view, inches, ".png", *options)
    return made
