"""Finds a board's I2C display. This is forgotten once the board is open."""

import time

import board
import busio
import displayio
from digitalio import DigitalInOut

from scorekeeper.i2c_panel import I2cPanel, reach
from scorekeeper.panel import NO_DISPLAY, NO_PULL_UPS, BoardError, Panel

_TRIES = 15  # 10 ms apart, since some panels need 100 ms after a reset


def open_oled(scl: str, sda: str, reset: "str | None" = None) -> Panel:
    settings = _settings()
    displayio.release_displays()
    try:
        i2c = busio.I2C(getattr(board, scl), getattr(board, sda), frequency=400000)
    except RuntimeError:
        message = f"no pull-ups on SDA ({sda}) or SCL ({scl}): check the display's four wires"
        raise BoardError(NO_PULL_UPS, message) from None
    if reset:  # some displays answer only after a reset; the pin then stays high by itself
        line = DigitalInOut(getattr(board, reset))
        line.switch_to_output(False)
        time.sleep(0.001)
        line.value = True
        time.sleep(0.001)
    for _ in range(_TRIES):
        for address in (0x3C, 0x3D):
            if reach(i2c, address):
                return I2cPanel(i2c, address, settings)
        time.sleep(0.01)
    message = f"no display at 0x3C or 0x3D: are SDA ({sda}) and SCL ({scl}) swapped?"
    raise BoardError(NO_DISPLAY, message)


def _settings() -> dict[str, str]:
    try:
        with open("/settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        return {}
    if not data:  # as CircuitPython makes it, and an import would slow the start
        return {}
    from scorekeeper.settings_file import read_settings

    return read_settings(data)
