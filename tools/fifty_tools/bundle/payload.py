"""The files that go on a board. The simulator runs their sources."""

from functools import cache
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

import fifty
from fifty_tools.bundle.compiler import check_installed, compile_module

RELEASE = "4.0.0"
BOARD_IDS = {
    "macropad": "adafruit_macropad_rp2040",
    "pico": "raspberry_pi_pico",
    "pico2": "raspberry_pi_pico2",
    "picow": "raspberry_pi_pico_w",
    "pico2w": "raspberry_pi_pico2_w",
}
CIRCUITPYTHON_MAJOR = 10
LICENCES = "lib/adafruit-licenses.txt"
# The board keeps a copy of its memory in this file while it erases the memory.
SPARE = "fifty.sav"
SPARE_SIZE = 12288
LIBRARIES = ("adafruit_debouncer", "adafruit_display_text", "adafruit_ticks")
# Releases 1 to 3 deployed these too, so an update or a removal can still meet them.
FORMER_LIBRARIES = ("adafruit_displayio_sh1106", "adafruit_displayio_ssd1306")

_PACKAGE = Path(__file__).resolve().parent.parent
REPOSITORY = _PACKAGE.parent.parent
FIRMWARE = _PACKAGE / "firmware" if (_PACKAGE / "firmware").is_dir() else REPOSITORY / "firmware"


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


def library_files(name: str) -> dict[str, Path]:
    """Those of an installed library that a board needs, by path on the drive."""
    path = _installed(name)
    if name == "adafruit_display_text":
        return {f"lib/{name}/{file}": path.with_name(file) for file in ("__init__.py", "label.py")}
    return {f"lib/{name}.py": path}


def _licence(library: str) -> str:
    """Compiling drops the notices at the head of each file, so they are repeated here."""
    package = distribution(library.replace("adafruit_", "adafruit_circuitpython_"))
    notices = dict.fromkeys(
        line.removeprefix("# ")
        for path in library_files(library).values()
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.startswith("# SPDX-")
    )
    terms = package.read_text("licenses/LICENSE")
    assert terms
    return "\n".join([f"== {library} {package.version} ==", "", *notices, "", terms])


@cache
def sources() -> dict[str, Path]:
    """By path on the drive, in the order of copying. Every board gets the same files."""
    files: dict[str, Path] = {}
    for library in LIBRARIES:
        files |= library_files(library)
    files |= _tree(Path(fifty.__file__).parent, "lib/fifty")
    files |= _tree(FIRMWARE / "scorekeeper", "scorekeeper")
    return files | {"code.py": FIRMWARE / "code.py"}


def compiled_name(name: str) -> str:
    """CircuitPython starts only a `code.py` that is source."""
    is_module = name.endswith(".py") and name != "code.py"
    return name.removesuffix(".py") + ".mpy" if is_module else name


def contents(compiled: bool = True) -> dict[str, bytes]:
    """What goes on the drive, `code.py` last, apart from the manifest and the spare file."""
    files = {LICENCES: "\n".join(map(_licence, LIBRARIES)).encode()}
    files |= {name: path.read_bytes() for name, path in sources().items()}
    if not compiled:
        return files
    check_installed()
    return {
        compiled_name(name): data if compiled_name(name) == name else compile_module(name, data)
        for name, data in files.items()
    }


def library_of(name: str) -> str | None:
    """Which of Adafruit's libraries a path on the drive belongs to."""
    top = name.removeprefix("lib/").split("/")[0].split(".")[0]
    return top if top in LIBRARIES + FORMER_LIBRARIES else None


def is_supported(board_id: str) -> bool:
    return f"scorekeeper/boards/{board_id}.py" in sources()
