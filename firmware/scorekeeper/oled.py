"""Opens a 128 x 64 I2C OLED, as `settings.toml` describes it."""

import board
import busio
import displayio
from busdisplay import BusDisplay
from i2cdisplaybus import I2CDisplayBus

from scorekeeper.boards import NO_DISPLAY, NO_PULL_UPS, BoardError


def open_oled(scl: str, sda: str) -> BusDisplay:
    try:
        with open("/settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        data = b""
    controller, rotation = "SSD1306", 0
    if data:
        from scorekeeper.settings import display_settings

        controller, rotation = display_settings(data)

    displayio.release_displays()
    try:
        i2c = busio.I2C(getattr(board, scl), getattr(board, sda), frequency=400000)
    except RuntimeError:
        message = f"no pull-ups on SDA ({sda}) or SCL ({scl}): check the display's four wires"
        raise BoardError(NO_PULL_UPS, message) from None
    i2c.try_lock()
    address = 0x3C if i2c.probe(0x3C) else 0x3D if i2c.probe(0x3D) else 0
    i2c.unlock()
    if not address:
        message = f"no display at 0x3C or 0x3D: are SDA ({sda}) and SCL ({scl}) swapped?"
        raise BoardError(NO_DISPLAY, message)

    bus = I2CDisplayBus(i2c, device_address=address)
    options = {"width": 128, "height": 64, "rotation": rotation, "auto_refresh": False}
    display: BusDisplay
    if controller == "SH1106":
        from adafruit_displayio_sh1106 import SH1106

        display = SH1106(bus, colstart=2, **options)
    else:
        from adafruit_displayio_ssd1306 import SSD1306

        display = SSD1306(bus, **options)
    return display
