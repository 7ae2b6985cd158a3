"""Adafruit MacroPad RP2040. The knob is left and right, and pushing it is roll."""

import board
import keypad
import rotaryio
from neopixel_write import neopixel_write

from scorekeeper.boards import SCAN_SECONDS, SCANS_TO_AGREE, Hardware, output


def build() -> Hardware:
    pins = [getattr(board, f"KEY{number}") for number in range(1, 13)]
    pixels = output(board.NEOPIXEL)
    return Hardware(
        board.DISPLAY,
        keypad.Keys(
            pins, value_when_pressed=False, interval=SCAN_SECONDS, debounce_threshold=SCANS_TO_AGREE
        ),
        roll_pin=board.BUTTON,
        speaker_pin=board.SPEAKER,
        knob=rotaryio.IncrementalEncoder(board.ROTA, board.ROTB),
        light_keys=lambda colours: neopixel_write(pixels, colours),
        amplifier_pin=board.SPEAKER_ENABLE,
    )
