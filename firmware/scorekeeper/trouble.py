"""What happens when the game cannot run: a fault in the build, or in the program."""

import gc
import time
import traceback

import board
import digitalio
import supervisor

from scorekeeper.boards import UNKNOWN_BOARD, BoardError, Hardware
from scorekeeper.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


_WAIT_SECONDS = 0.01
_WAITS_BEFORE_SLEEP = 60000  # ten minutes: this screen would burn in like any other


def explain_import(error: ImportError, board_id: str) -> BoardError:
    message = f"{error}: a file is missing, so deploy again"
    if board_id in str(error):
        message = f"unknown board {board_id}: hardware/README.md says how to add one"
    return BoardError(UNKNOWN_BOARD, message)


def halt(error: BoardError) -> "NoReturn":
    """Repeats the message, since a console may be opened late, and blinks its number."""
    supervisor.runtime.autoreload = True  # so that saving a mended file tries again
    blinks, message = error.args
    led = None
    if hasattr(board, "LED"):
        led = digitalio.DigitalInOut(board.LED)
        led.switch_to_output()
    while True:
        print("Fifty cannot start:", message)
        for half in range(2 * blinks):
            if led:
                led.value = not half % 2
            time.sleep(0.25)
        time.sleep(2)


def report_crash(error: Exception, hardware: Hardware, keys: Keys) -> int:
    """Shows the fault, and returns the key that is then pressed."""
    gc.collect()
    traceback.print_exception(error)
    hardware.speaker.duty_cycle = 0

    from scorekeeper.views.page import Page

    page = Page()
    cause = type(error).__name__[:21]
    page.show(
        "Sorry, a fault", (cause, "Any key resumes the", "saved game. If stuck,", "press menu.")
    )
    hardware.display.root_group = page.group
    hardware.display.refresh()
    hardware.switch_panel(True)
    time.sleep(1)  # a hurried press must not dismiss it unread
    keys.flush()
    waits = 0
    while True:
        key = keys.next()
        if key:
            hardware.switch_panel(True)
            return key
        time.sleep(_WAIT_SECONDS)
        waits += 1
        if waits == _WAITS_BEFORE_SLEEP:
            hardware.switch_panel(False)
