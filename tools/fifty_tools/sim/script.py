"""Scripts: one step a line, all checked before any is run."""

import codecs
import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from fifty_tools.errors import UserError
from fifty_tools.sim.boards import KEYS
from fifty_tools.sim.simulator import HOLD_MS, Simulator

Step = Callable[[Simulator], None]

_LONGEST_MS = 24 * 60 * 60 * 1000
_USAGE = {
    "press": "press KEY [MS]",
    "wait": "wait MS",
    "power-cycle": "power-cycle",
    "screenshot": "screenshot FILE.png",
    "state": "state",
    "down": "down KEY",
    "up": "up KEY",
}


def read(path: Path) -> list[Step]:
    data = path.read_bytes()
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise UserError(f"{path} is not a text file")
    return parse(text, str(path))


def parse(text: str, source: str = "script") -> list[Step]:
    steps = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        # Byte-order marks and zero-width spaces cannot be seen, so they must not matter.
        line = "".join(letter for letter in line if unicodedata.category(letter) != "Cf")
        # Only a file's name can have a # inside it.
        in_name = line.lower().lstrip().startswith("screenshot")
        line = re.split(r"\s#" if in_name else "#", line)[0].strip().strip("\x1a")
        try:
            if line:
                steps.append(_step(line))
        except ValueError as error:
            raise UserError(f"{source}, line {number}: {error}") from None
    return steps


def perform(steps: list[Step], simulator: Simulator) -> None:
    for step in steps:
        step(simulator)


def _step(line: str) -> Step:
    match line.lower().split():
        case ["press", key, *hold] if len(hold) < 2:
            key, ms = _key(key), _ms(hold[0]) if hold else HOLD_MS
            return lambda simulator: simulator.press(key, ms)
        case ["down" | "up" as way, key]:
            key = _key(key)
            return lambda simulator: simulator.set_key(key, way == "down")
        case ["wait", time]:
            ms = _ms(time)
            return lambda simulator: simulator.wait(ms)
        case ["power-cycle"]:
            return Simulator.power_on
        case ["state"]:
            return lambda simulator: print(json.dumps(simulator.state()), flush=True)
        case ["screenshot", _, *_]:
            path = Path(line.split(maxsplit=1)[1].strip("\"'"))
            if path.suffix.lower() != ".png":
                raise ValueError(f"a screenshot's name must end in .png, not '{path}'")
            return lambda simulator: _screenshot(simulator, path)
    word = line.split()[0]
    if word.lower() in _USAGE:
        raise ValueError(f"expected '{_USAGE[word.lower()]}', not '{line}'")
    raise ValueError(f"unknown step '{word}'; the steps are {', '.join(_USAGE)}")


def _key(word: str) -> str:
    if word not in KEYS:
        raise ValueError(f"unknown key '{word}'; the keys are {', '.join(KEYS)}")
    return word


def _ms(word: str) -> int:
    if not (word.isdecimal() and int(word) <= _LONGEST_MS):
        raise ValueError(f"'{word}' is not a whole number of milliseconds, up to {_LONGEST_MS}")
    return int(word)


def _screenshot(simulator: Simulator, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    simulator.image().convert("L").save(path, "PNG")
