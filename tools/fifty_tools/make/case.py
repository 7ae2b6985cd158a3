"""Renders the case with OpenSCAD: solids to print, and the guide's pictures."""

import subprocess
import tempfile
from pathlib import Path

from fifty_tools.errors import UserError
from fifty_tools.payload import REPOSITORY

_SOURCE = REPOSITORY / "hardware/case.scad"
_VIEWS = {"assembled": "66,62,30,62,0,25,400", "inside": "66,62,10,118,0,25,480"}


def render(part: str, suffix: str = ".stl", *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "part" + suffix)
        command = [
            "openscad",
            "--hardwarnings",
            "-o",
            str(output),
            "-D",
            f'part="{part}"',
            *options,
        ]
        try:
            done = subprocess.run([*command, str(_SOURCE)], capture_output=True, text=True)
        except FileNotFoundError:
            raise UserError("OpenSCAD is not on the PATH") from None
        if done.returncode:
            raise UserError(
                f"OpenSCAD could not render the {part}: {' '.join(done.stderr.split())}"
            )
        return output.read_bytes()


def files() -> dict[str, bytes]:
    made = {f"hardware/case-{part}.stl": render(part) for part in ("shell", "base")}
    for view, camera in _VIEWS.items():
        options = (f"--camera={camera}", "--imgsize=720,560", "--colorscheme=Tomorrow")
        made[f"hardware/pictures/case-{view}.png"] = render(view, ".png", *options)
    return made
