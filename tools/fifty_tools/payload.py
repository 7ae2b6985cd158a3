"""The files that go on a board. The simulator runs these same files."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import fifty

RELEASE = "1.0.0"
BOARD_IDS = {
    "macropad": "adafruit_macropad_rp2040",
    "pico": "raspberry_pi_pico",
    "pico2": "raspberry_pi_pico2",
    "picow": "raspberry_pi_pico_w",
    "pico2w": "raspberry_pi_pico2_w",
}
CIRCUITPYTHON_MAJOR = 10
_LIBRARIES = (
    "adafruit_debouncer",
    "adafruit_displayio_sh1106",
    "adafruit_displayio_ssd1306",
    "adafruit_ticks",
)

_HERE = Path(__file__).resolve().parent
REPOSITORY = _HERE.parent.parent
FIRMWARE = _HERE / "firmware" if (_HERE / "firmware").is_dir() else REPOSITORY / "firmware"


def _installed(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin)


def _tree(folder: Path, prefix: str) -> dict[str, Path]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".pbm") and not path.name.startswith(".")
    }


@cache
def sources() -> dict[str, Path]:
    """By path on the drive, in the order of copying. Every board gets the same files."""
    files = {f"lib/{name}.py": _installed(name) for name in _LIBRARIES}
    text = _installed("adafruit_display_text").parent
    for name in ("__init__.py", "label.py"):
        files[f"lib/adafruit_display_text/{name}"] = text / name
    files |= _tree(Path(fifty.__file__).parent, "lib/fifty")
    files |= _tree(FIRMWARE / "scorekeeper", "scorekeeper")
    return files | {"code.py": FIRMWARE / "code.py"}


def contents() -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in sources().items()}


def is_supported(board_id: str) -> bool:
    return f"scorekeeper/boards/{board_id}.py" in sources()
