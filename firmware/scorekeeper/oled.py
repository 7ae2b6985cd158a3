"""A 128 x 64 I2C OLED. The SSD1306 and the SH1106 share one set-up and one way of drawing.

The SH1106's picture begins two columns further on. `settings.toml`, or else the save, says which.
"""

import time

import board
import busio
import displayio
from busdisplay import BusDisplay
from digitalio import DigitalInOut
from i2cdisplaybus import I2CDisplayBus

from scorekeeper.panel import BAD_SETTING, NO_DISPLAY, NO_PULL_UPS, BoardError, Panel

_CHOICES = {"FIFTY_DISPLAY": ("SSD1306", "SH1106"), "FIFTY_ROTATION": ("0", "180")}
# Each controller passes over what is meant for the other. The panel is never switched off, and the
# contrast is left alone, so this can be sent again at any time without a blink.
_SET_UP = (
    b"\xd5\x80"  # the clock
    b"\xa8\x3f"  # 64 rows
    b"\xd3\x00\x40"  # from the top
    b"\x8d\x14"  # the SSD1306's charge pump; the SH1106's is on from the start
    b"\x20\x02"  # draw page by page
    b"\xa1\xc8\xda\x12"  # the order of columns and rows
    b"\xd9\xf1\xdb\x40"  # the drive levels
    b"\xa4\xa6\xaf"  # show the picture, light on dark
)


class Oled(Panel):
    adjustable = True

    def __init__(self, scl: str, sda: str, reset: "str | None" = None) -> None:
        super().__init__(None)
        try:
            with open("/settings.toml", "rb") as file:
                self._from_file = read_settings(file.read())
        except OSError:
            self._from_file = {}
        displayio.release_displays()
        try:
            self._i2c = busio.I2C(getattr(board, scl), getattr(board, sda), frequency=400000)
        except RuntimeError:
            message = f"no pull-ups on SDA ({sda}) or SCL ({scl}): check the display's four wires"
            raise BoardError(NO_PULL_UPS, message) from None
        if reset:
            self._reset_line = _pulse(reset)
        self._address = 0x3C if self._answers(0x3C) else 0x3D
        if not self._answers(self._address):
            message = f"no display at 0x3C or 0x3D: are SDA ({sda}) and SCL ({scl}) swapped?"
            raise BoardError(NO_DISPLAY, message)
        self._connected = True
        self._kind = ("", 0)

    def configure(self, sh1106: bool, upside_down: bool) -> None:
        controller = self._from_file.get("FIFTY_DISPLAY", "SH1106" if sh1106 else "SSD1306")
        rotation = int(self._from_file.get("FIFTY_ROTATION", 180 * upside_down))
        if (controller, rotation) == self._kind or not self._connected:
            return
        self._kind = (controller, rotation)
        displayio.release_displays()
        bus = I2CDisplayBus(self._i2c, device_address=self._address)
        self._display = BusDisplay(
            bus,
            b"",  # a set-up given here would pause for 10 ms after each command
            width=128,
            height=64,
            colstart=2 if controller == "SH1106" else 0,
            rotation=rotation,
            color_depth=1,
            grayscale=True,
            pixels_in_byte_share_row=False,
            single_byte_bounds=True,
            data_as_commands=True,
            brightness_command=0x81,
            SH1107_addressing=True,
            auto_refresh=False,
        )
        self._display.root_group = self._root
        self._start(self._display)

    def show(self, view: displayio.Group, afresh: bool = False) -> None:
        if not self._display:  # the save, which says what kind it is, could not be read
            self.configure(False, False)
        super().show(view, afresh)

    def refresh(self) -> None:
        if self._connected:  # with the display gone, each write can take a second to time out
            super().refresh()

    def maintain(self) -> None:
        """After a loss of power the display is switched off and blank, and does not say so."""
        self._connected = self._answers(self._address)
        if self._connected and self._display and self._view is not None:
            self._start(self._display)
            self.show(self._view, afresh=True)

    def _start(self, display: BusDisplay) -> None:
        display.bus.send(_SET_UP[0], _SET_UP[1:])
        self.set_contrast(self._contrast)

    def _answers(self, address: int) -> bool:
        self._i2c.try_lock()
        try:
            return self._i2c.probe(address)
        except OSError:
            return False
        finally:
            self._i2c.unlock()


open_oled = Oled  # the name that board files use


def _pulse(pin: str) -> DigitalInOut:
    """Some displays answer only after a reset, and while the line is then held high."""
    line = DigitalInOut(getattr(board, pin))
    line.switch_to_output(False)
    time.sleep(0.001)
    line.value = True
    time.sleep(0.001)
    return line


def read_settings(data: bytes) -> dict[str, str]:
    """Reads our lines of `settings.toml`. os.getenv would pass over a mistyped one."""
    settings = {}
    # Dropping these bytes reads the UTF-16, byte-order marks and curly quotes of some editors.
    text = bytes([byte for byte in data if 0 < byte < 128]).decode()
    for line in text.upper().replace("\r", "\n").split("\n"):
        name, _, value = line.split("#")[0].partition("=")
        name, value = name.strip(), value.strip().strip("\"'").strip()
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
