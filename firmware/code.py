"""The one file that stays source, so that it can speak when the compiled ones are refused."""

import sys
import time

import board
import digitalio
import supervisor

# Nothing of the owner's can then be imported in place of ours, or of a built-in module.
sys.path[:] = ["/fifty-app"]

# CircuitPython redraws its console at the first `if`, which takes 50 ms, so there is none here.
try:
    screen = board.DISPLAY  # type: ignore[attr-defined]
    screen.auto_refresh = False
except AttributeError:
    screen = None
try:
    from scorekeeper.main import run

    blinks, message = run()
except ImportError as error:
    blinks, message = 4, f"{error}: deploy again"
except ValueError as error:
    # A compiled file is damaged, or this CircuitPython has a new format for them.
    blinks, message = 4, f"{error}: deploy once more, and if that fails, install CircuitPython 10"

supervisor.runtime.autoreload = True  # so that saving a corrected file tries again
if screen:
    screen.auto_refresh = True
print("Fifty cannot start:", message)
led = digitalio.DigitalInOut(board.LED)  # type: ignore[attr-defined]
led.switch_to_output()
while True:
    # The flicker tells our codes from CircuitPython's own.
    for seconds in [0.05] * 19 + [1] + [0.5] * 2 * blinks:
        led.value = not led.value
        time.sleep(seconds)
    time.sleep(1.5)
    print("Fifty cannot start:", message)
