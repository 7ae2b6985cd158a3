"""Blinka's displayio, brought into line with the board's. It is imported once, over our pins."""

import sys
import time
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any, NamedTuple

from fifty_tools.sim import pins

MODULES = ("displayio", "bitmaptools", "busdisplay", "fourwire", "i2cdisplaybus")
_CELL = (6, 12)
_FIRST_LETTER, _LETTERS = 32, 95


@cache
def load() -> dict[str, Any]:
    # Blinka's own pin modules would go looking for real hardware.
    stand_ins = {
        "busio": SimpleNamespace(I2C=pins.I2c, SPI=pins.Spi),
        "digitalio": SimpleNamespace(DigitalInOut=pins.DigitalInOut),
        "microcontroller": SimpleNamespace(Pin=pins.Pin),
    }
    displaced = {name: sys.modules.get(name) for name in stand_ins}
    sys.modules.update(stand_ins)  # type: ignore[arg-type]
    try:
        modules: dict[str, Any] = {name: import_module(name) for name in MODULES}
        font = _Font(modules["displayio"], import_module("terminalio").FONT)
    finally:
        for name, module in displaced.items():
            del sys.modules[name]
            if module:
                sys.modules[name] = module
    modules["displayio"]._stop_background()
    modules["busdisplay"].time = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)
    _fix_sh1106_columns(import_module("displayio._displaycore")._DisplayCore)
    _fix_i2c_commands(modules["i2cdisplaybus"].I2CDisplayBus)
    return modules | {"terminalio": SimpleNamespace(FONT=font)}


def forget_display() -> None:
    """A power cut takes the display away without a word to it."""
    displayio = load()["displayio"]
    for display in displayio.displays:
        display.root_group = None
    displayio.displays.clear()
    displayio.display_buses.clear()


def _fix_sh1106_columns(core: Any) -> None:
    """Blinka 2.7.1 drops the high half of an SH1106 column address, so it is sent again."""
    set_region = core.set_region_to_update

    def set_region_to_update(self: Any, area: Any) -> None:
        set_region(self, area)
        if self.sh1107_addressing:
            self.begin_transaction()
            self.send(0, 0, bytes([0x10 | (area.x1 + self.colstart) >> 4]))
            self.end_transaction()

    core.set_region_to_update = set_region_to_update


def _fix_i2c_commands(bus: Any) -> None:
    """Blinka 2.7.1 fails on a command with arguments, which are only more command bytes."""
    send = bus.send

    def send_singly(self: Any, command: int, data: bytes) -> None:
        for byte in (command, *data):
            send(self, byte, b"")

    bus.send = send_singly


class _Glyph(NamedTuple):
    bitmap: Any
    tile_index: int
    width: int = _CELL[0]
    height: int = _CELL[1]
    dx: int = 0
    dy: int = 0
    shift_x: int = _CELL[0]
    shift_y: int = 0


class _Font:
    """The board's font is one strip of ASCII cells. Blinka's has the shapes, but no strip."""

    def __init__(self, displayio: Any, source: Any) -> None:
        width, height = _CELL
        self.bitmap = displayio.Bitmap(width * _LETTERS, height, 2)
        for index in range(_LETTERS):
            shape = source.get_glyph(_FIRST_LETTER + index).bitmap
            for y in range(height):
                for x in range(width):
                    self.bitmap[index * width + x, y] = shape[x, y]
        self.bitmap._finish_refresh()
        self.bitmap._read_only = True

    def get_bounding_box(self) -> tuple[int, int]:
        return _CELL

    def get_glyph(self, codepoint: int) -> _Glyph | None:
        index = codepoint - _FIRST_LETTER
        return _Glyph(self.bitmap, index) if 0 <= index < _LETTERS else None
