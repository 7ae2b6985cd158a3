"""What a trial is run on: one release of Fifty, on one build of CircuitPython."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fifty import Rules
from fifty_tools.bench import saves
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bundle import payload
from fifty_tools.errors import UserError

Figures = dict[str, Any]
Files = dict[str, bytes]


@dataclass(frozen=True)
class Release:
    emulator: Emulator
    files: Files
    scale: float  # the share of the timed presses to make
    is_earlier: bool = False

    def save(self, recipe: saves.Recipe) -> bytes:
        """An earlier release may not read this one's saves, so it makes its own."""
        if not self.is_earlier:
            return saves.made(recipe)
        files = self.files | {"code.py": saves.maker(recipe)}
        return self.emulator.run(files, ["until FINISHED"], timed=False).memory

    def saved_game(self, throws: int, rules: Rules | None = None, players: int = 4) -> bytes:
        return self.save(saves.plain_game(throws, rules, players))


def current_files() -> Files:
    return {payload.SPARE: bytes(payload.SPARE_SIZE)} | payload.contents()


def files_of(drive: Path) -> Files:
    if not (drive / "code.py").is_file():
        raise UserError(f"{drive} has no code.py: deploy the earlier release to it")
    paths = [path for path in drive.rglob("*") if path.is_file() and path.name != "boot_out.txt"]
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}
