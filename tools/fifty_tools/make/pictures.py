"""The manuals' pictures, taken from the simulator by pressing its keys."""

import io
import os
from contextlib import closing

from PIL import Image, ImageOps

from fifty import Rules
from fifty.save.store import Store
from fifty_tools.sim.memory import Memory
from fifty_tools.sim.simulator import Simulator

_NAMES = ("ANN", "BEN", "CAT", "DAN")
_ZOOM, _BORDER, _GAP, _ACROSS = 2, 8, 8, 3
_FOUR = "55 11 12 33 11 55 66 11 33 24 55 61 11 66 12 33"
_NEAR = "55 55 66 12 55 12"

# Each strip is a game so far, if any, and keys. A * takes a picture; a dot waits.
_STRIPS = {
    "keys": (None, "* roll *"),
    "set-up": (
        None,
        "roll roll . * roll . * roll * left roll 1 1 3 2 * 3 * 2 roll roll roll roll *",
    ),
    "own-rules": (
        None,
        "roll roll left roll right * left left left left left roll 2 * miss roll *",
    ),
    "game": ((Rules(), 2, _NEAR), "1 1 * miss * 4 * 4 * undo * 5 5 *"),
    "sides": ((Rules(), 4, _FOUR), "6 6 * menu right right right roll right right right roll *"),
    "teams": ((Rules(teams=True), 4, "55 11 66 55"), "1 1 * right . * right *"),
    "pages": (
        (Rules(), 3, "55 55 11 66 11 12 55 66 12 11 12 12"),
        "left * right right . * right *",
    ),
    "menu": (
        (Rules(), 2, _NEAR),
        "menu * right right roll roll 1 * undo undo left left left left roll *",
    ),
    "win": (
        (Rules(), 4, "55 11 12 33 24 55 66 11"),
        "5 5 * right right * menu left left left roll *",
    ),
    "self-test": (None, "menu left roll . 1 2 3 4 5 *"),
}


def _memory(game: tuple[Rules, int, str] | None) -> Memory:
    memory = Memory()
    if game:
        store = Store(memory)
        store.begin_game(game[0], _NAMES[: game[1]], 0)
        for dice in game[2].split():
            store.throw(*map(int, dice))
    return memory


def _png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def _strip(game: tuple[Rules, int, str] | None, keys: str) -> Image.Image:
    shots = []
    with closing(Simulator(memory=_memory(game), seed=1, lazy=True)) as simulator:
        simulator.power_on()
        for key in keys.split():
            if key == "*":
                shot = ImageOps.scale(
                    simulator.image().convert("L"), _ZOOM, Image.Resampling.NEAREST
                )
                shots.append(ImageOps.expand(shot, _BORDER))
            elif key == ".":
                simulator.wait(5000)
            else:
                simulator.press(key)
    width, height = shots[0].width + _GAP, shots[0].height + _GAP
    size = (width * min(_ACROSS, len(shots)) - _GAP, height * -(-len(shots) // _ACROSS) - _GAP)
    strip = Image.new("LA", size)
    for index, shot in enumerate(shots):
        strip.paste(shot, (index % _ACROSS * width, index // _ACROSS * height))
    return strip


def _device(board: str) -> Image.Image:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from fifty_tools.sim.face import SIZE, Face

    pygame.font.init()
    surface = pygame.Surface(SIZE)
    with closing(Simulator(board, _memory((Rules(), 4, _FOUR)))) as simulator:
        simulator.power_on()
        Face(simulator).draw(surface)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def screens() -> dict[str, Image.Image]:
    return {f"firmware/pictures/{name}.png": _strip(*strip) for name, strip in _STRIPS.items()}


def files() -> dict[str, bytes]:
    devices = {f"hardware/pictures/{board}.png": _device(board) for board in ("macropad", "pico")}
    return {name: _png(image) for name, image in (screens() | devices).items()}
