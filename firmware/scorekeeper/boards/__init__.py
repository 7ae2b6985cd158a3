"""A board is one file in this folder, named after its `board.board_id`, with a `build()`."""

import board
import digitalio
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay
    from keypad import KeyMatrix, Keys
    from microcontroller import Pin
    from rotaryio import IncrementalEncoder

# A key counts after three agreeing scans, which outlasts 5 ms of bounce.
SCAN_SECONDS = 0.002
SCANS_TO_AGREE = 3

# How many times the LED blinks for each fault.
NO_DISPLAY, NO_PULL_UPS, BAD_SETTING, UNKNOWN_BOARD = 1, 2, 3, 4


class BoardError(Exception):
    """Its arguments are the number of blinks and the message."""


class Hardware:
    """`keys` numbers the twelve keys in reading order. `roll_pin` is a switch to ground."""

    def __init__(
        self,
        display: "BusDisplay",
        keys: "Keys | KeyMatrix",
        roll_pin: "Pin",
        speaker_pin: "Pin",
        knob: "IncrementalEncoder | None" = None,
        light_keys: "Callable[[bytes], None] | None" = None,
    ) -> None:
        display.auto_refresh = False
        self.display = display
        self.keys = keys
        self.roll_pin = roll_pin
        self.speaker = pwmio.PWMOut(speaker_pin, duty_cycle=0, variable_frequency=True)
        self.knob = knob
        self.light_keys = light_keys
        self.led = output(board.LED)
        self.switch_panel(True)

    def switch_panel(self, on: bool) -> None:
        self.display.bus.send(0xAF if on else 0xAE, b"")


def output(pin: "Pin", value: bool = False) -> digitalio.DigitalInOut:
    line = digitalio.DigitalInOut(pin)
    line.switch_to_output(value)
    return line


def open_board() -> Hardware:
    name = board.board_id
    try:
        module = __import__("scorekeeper.boards." + name, None, None, ("build",))
        hardware: Hardware = module.build()
    except ImportError as error:
        from scorekeeper.trouble import explain_import

        raise explain_import(error, name) from None
    return hardware
