"""Raspberry Pi Pico with an I2C OLED, a 3 x 4 keypad, an arcade button and a piezo."""

import board
import keypad

from scorekeeper.boards import SCAN_SECONDS, SCANS_TO_AGREE, Hardware
from scorekeeper.oled import open_oled

# The wiring diagram and table are made from these.
ROWS = ("GP2", "GP3", "GP4", "GP5")
COLUMNS = ("GP6", "GP7", "GP8")
ROLL = "GP15"
PIEZO = "GP16"
SDA = "GP20"
SCL = "GP21"
RESET = "GP22"  # only some 2.42-inch displays have this pin


def build() -> Hardware:
    return Hardware(
        open_oled(SCL, SDA, RESET),
        keypad.KeyMatrix(
            [getattr(board, name) for name in ROWS],
            [getattr(board, name) for name in COLUMNS],
            interval=SCAN_SECONDS,
            debounce_threshold=SCANS_TO_AGREE,
        ),
        roll_pin=getattr(board, ROLL),
        speaker_pin=getattr(board, PIEZO),
        octaves_up=2,  # a piezo is loud only near its resonance, about 4 kHz
    )
