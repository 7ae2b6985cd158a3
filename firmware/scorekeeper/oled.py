"""Opens a 128 x 64 I2C OLED, as `settings.toml` describes it."""

import board
import busio
import displayio
from busdisplay import BusDisplay
from i2cdisplaybus import I2CDisplayBus

from scorekeeper.boards import BAD_SETTING, NO_DISPLAY, NO_PULL_UPS, BoardError

_CHOICES = {"FIFTY_DISPLAY": ("SSD1306", "SH1106"), "FIFTY_ROTATION": ("0", "180")}


def _read_settings() -> dict[str, str]:
    """os.getenv is not used, because it passes over a mistyped line in silence."""
    settings = {name: choices[0] for name, choices in _CHOICES.items()}
    try:
        with open("/settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        return settings
    # Dropping these bytes reads the UTF-16 and byte-order marks that Windows editors save.
    text = bytes([byte for byte in data if 0 < byte < 128]).decode()
    for line in text.upper().replace("\r", "\n").split("\n"):
        name, _, value = line.split("#")[0].partition("=")
        name, value = name.strip(), value.strip(" \t\"'")
        if not name.startswith("FIFTY"):
            continue
        if name not in _CHOICES:
            problem = f"'{line.strip()}' is not FIFTY_DISPLAY = ... or FIFTY_ROTATION = ..."
            raise BoardError(BAD_SETTING, "settings.toml: " + problem)
        if value not in _CHOICES[name]:
            problem = f"{name} must be {' or '.join(_CHOICES[name])}, not '{value}'"
            raise BoardError(BAD_SETTING, "settings.toml: " + problem)
        settings[name] = value
    return settings


def open_oled(scl: str, sda: str) -> BusDisplay:
    settings = _read_settings()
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
    rotation = int(settings["FIFTY_ROTATION"])
    options = {"width": 128, "height": 64, "rotation": rotation, "auto_refresh": False}
    display: BusDisplay
    if settings["FIFTY_DISPLAY"] == "SH1106":
        from adafruit_displayio_sh1106 import SH1106

        display = SH1106(bus, colstart=2, **options)
    else:
        from adafruit_displayio_ssd1306 import SSD1306

        display = SSD1306(bus, **options)
    return display
