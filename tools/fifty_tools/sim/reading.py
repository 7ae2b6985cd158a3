"""Reads the small text on the panel from its pixels, wherever it stands."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from fifty_tools.sim import blinka
from fifty_tools.sim.panel import HEIGHT, WIDTH

_ACROSS, _DOWN = 6, 12
# A neighbour, or the panel's edge, may cross a cell's top rows. Only a backtick needs them.
_IGNORED = 2
_ALL_LIT = (1 << _DOWN - _IGNORED) - 1


class Run(NamedTuple):
    """Letters side by side, all plain or all highlighted."""

    y: int
    x: int
    text: str
    highlighted: bool


@cache
def _glyphs() -> dict[tuple[int, ...], tuple[str, bool]]:
    """By a cell's columns of pixels."""
    font = blinka.load()["terminalio"].FONT.bitmap
    columns = [sum(font[x, y] << y for y in range(_DOWN)) >> _IGNORED for x in range(font.width)]
    glyphs: dict[tuple[int, ...], tuple[str, bool]] = {}
    for code, at in enumerate(range(0, font.width, _ACROSS), ord(" ")):
        cell = columns[at : at + _ACROSS]
        glyphs.setdefault(tuple(cell), (chr(code), False))
        glyphs.setdefault(tuple(column ^ _ALL_LIT for column in cell), (chr(code), True))
    return glyphs


def _candidates(columns: list[int], y: int) -> list[Run]:
    band = [column >> y + _IGNORED & _ALL_LIT for column in columns]
    cells = list(map(_glyphs().get, zip(*(band[step:] for step in range(_ACROSS)), strict=False)))
    runs, used = [], set()
    for x, cell in enumerate(cells):
        if cell and cell[0] != " " and x not in used:
            text = ""
            for at in range(x, len(cells), _ACROSS):
                following = cells[at]
                if not following or following[1] != cell[1]:
                    break
                text += following[0]
                used.add(at)
            runs.append(Run(y, x, text.rstrip(), cell[1]))
    # A lone dash or dot is as likely to be part of a picture.
    return [run for run in runs if any(map(str.isalnum, run.text)) or "*" in run.text]


@lru_cache(maxsize=4)
def _runs(sideways: bytes) -> list[Run]:
    size = HEIGHT // 8
    columns = [int.from_bytes(sideways[x * size : (x + 1) * size], "little") for x in range(WIDTH)]
    found = [run for y in range(-1, HEIGHT - _DOWN + 1) for run in _candidates(columns, y)]
    kept: list[Run] = []
    for run in sorted(found, key=lambda run: -len(run.text.replace(" ", ""))):
        if not any(_overlap(run, other) for other in kept):
            kept.append(run)
    return sorted(kept)


def _overlap(first: Run, second: Run) -> bool:
    left, right = sorted((first, second), key=lambda run: run.x)
    return abs(first.y - second.y) < _DOWN and right.x < left.x + _ACROSS * len(left.text)


def runs(image: Image.Image) -> list[Run]:
    """From the top, and then from the left."""
    return _runs(image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R"))


def rows(image: Image.Image) -> list[str]:
    """Those that have any text. Runs at one height are a row, with a space between."""
    by_height: dict[int, list[str]] = {}
    for run in runs(image):
        by_height.setdefault(run.y, []).append(run.text)
    return [" ".join(texts) for texts in by_height.values()]


def highlighted(image: Image.Image) -> str:
    """The item that is picked in a list, without its arrows."""
    return next((run.text.strip("<> ") for run in runs(image) if run.highlighted), "")
