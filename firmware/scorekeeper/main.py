"""Opens the board and keeps the game running, whatever goes wrong."""

import time

import microcontroller
import supervisor

from scorekeeper import parts
from scorekeeper.boards import open_board
from scorekeeper.keys import MENU
from scorekeeper.panel import BoardError


def run() -> tuple:
    """Returns only if the board cannot be opened: the number of blinks, and why."""
    # Otherwise a computer that merely reads the drive restarts the program.
    supervisor.runtime.autoreload = False
    try:
        hardware = open_board()
    except BoardError as error:
        return error.args
    # A builder's own board file is kept, since it may hold pins or objects of its own.
    openers = ("scorekeeper.oled", "scorekeeper.settings_file", "scorekeeper.boards.raspberry_pi")
    parts.forget_all_but({name for name in parts.loaded() if not name.startswith(openers)})
    rescue = has_room_for_names = False
    while True:
        core = parts.loaded()
        try:
            # The game is loaded once the display is open, so that a missing file can be told on it.
            loop = parts.load("loop")
            core = parts.loaded()
            if not has_room_for_names:
                parts.make_room_for_names()
                has_room_for_names = True
            loop.Loop(hardware).run(MENU in hardware.presses.flush() or rescue)
        except Exception as error:
            parts.forget_all_but(core)
            rescue = parts.load("parts.fault").report(error, hardware) == MENU
            parts.forget_all_but(core)
            if isinstance(error, MemoryError) and not rescue:
                # The MacroPad's knob is its BOOTSEL: held in a reset, it starts the bootloader.
                while hardware.presses.flush():
                    time.sleep(0.01)
                microcontroller.reset()  # nothing else puts the heap back in one piece
