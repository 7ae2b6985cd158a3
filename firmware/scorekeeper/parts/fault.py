"""The screen for a fault in the program, or a file that is missing."""

import errno
import gc
import time
import traceback

from scorekeeper.boards import Hardware
from scorekeeper.drawing import COLUMNS
from scorekeeper.page import show_page

_WAIT_SECONDS = 0.01
_WAITS_BEFORE_SLEEP = 60000  # ten minutes: this screen would burn in like any other


def report(error: Exception, hardware: Hardware) -> int:
    """Shows the fault, and returns the key that is then pressed."""
    gc.collect()
    traceback.print_exception(error)
    hardware.sound(0)
    hardware.led.value = False
    if hardware.light_keys:
        hardware.light_keys(bytes(36))

    title = "Sorry, a fault"
    cause = type(error).__name__[:COLUMNS]
    rows = (cause, "Any key resumes the", "saved game. If stuck,", "press menu.")
    if isinstance(error, ImportError) or getattr(error, "errno", 0) == errno.ENOENT:
        title = "A file is missing"
        rows = ("Plug into a computer", "and deploy again.", "", "The game is safe.")
    hardware.panel.show(show_page(title, rows), afresh=True)
    hardware.panel.switch(True)

    time.sleep(1)  # a hurried press must not dismiss it unread
    hardware.presses.flush()
    waits = 0
    while True:
        key = hardware.presses.next()
        if key:
            hardware.panel.switch(True)
            return key
        time.sleep(_WAIT_SECONDS)
        waits += 1
        if waits == _WAITS_BEFORE_SLEEP:
            hardware.panel.switch(False)
