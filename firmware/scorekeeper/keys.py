"""The twelve keys, the big button and the knob, as one stream of presses in their order.

`keypad` debounces the twelve as it scans them. The big button (the Pico's arcade button, or the
switch in the MacroPad's knob) bounces more, and a Debouncer reads it.
"""

import time

import adafruit_debouncer
import keypad
from adafruit_ticks import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin
    from rotaryio import IncrementalEncoder

del adafruit_debouncer.Button  # it is never used, and would take 1 KB of RAM

# The keys are numbered in reading order, and 1 to 6 are the dice.
LEFT, MENU, RIGHT, UNDO, MISS, ROLL = 7, 8, 9, 10, 11, 12
NAMES = ("1", "2", "3", "4", "5", "6", "left", "menu", "right", "undo", "miss", "roll")

_SETTLE_MS = 5  # for the button; a scanned key is stamped about as long after it closes
_REPRESS_MS = 30  # no finger lifts and presses again so fast


class Button:
    """Polled directly, a Debouncer misses a tap made while the screen is being drawn.

    So the pin's raw edges are recorded from an interrupt, and played to the Debouncer as fast as
    it can follow them.
    """

    def __init__(self, pin: "Pin") -> None:
        self._pin = keypad.Keys((pin,), value_when_pressed=False, interval=0.001, max_events=128)
        self._pin.reset()  # without this, keypad never reports a key that was already down
        self._edges = self._pin.events
        self._edge = keypad.Event()
        self._has_edge = False
        self._level = self.is_up = True
        self.since = 0  # when the pin took its present level
        self._debouncer = adafruit_debouncer.Debouncer(
            lambda: self._level, interval=_SETTLE_MS / 1000
        )

    def is_settling(self) -> bool:
        """Plays the edges that are due, and says whether the Debouncer has yet to catch up."""
        edge = self._edge
        while self._has_edge or self._edges.get_into(edge):
            lasted = ticks_diff(edge.timestamp, self.since)
            self._has_edge = self._level != self.is_up and lasted >= _SETTLE_MS
            if self._has_edge:
                break
            self._level, self.since = edge.released, edge.timestamp
            self._debouncer.update()
        return self._level != self.is_up

    def change(self) -> "bool | None":
        """Gives True if the button has just gone down, False if it has come up, or else None."""
        debouncer = self._debouncer
        debouncer.update()
        self.is_up = debouncer.value
        return not self.is_up if debouncer.fell or debouncer.rose else None


class Presses:
    def __init__(
        self,
        keys: "keypad.Keys | keypad.KeyMatrix",
        button: Button,
        knob: "IncrementalEncoder | None",
    ) -> None:
        keys.reset()
        self._keys = keys
        self._events = keys.events
        self._event = keypad.Event()
        self._has_event = False
        self._button = button
        self._knob = knob
        self._position = 0
        self._opened_at = ticks_ms()
        self.at = self._opened_at  # when the last press was made
        self.from_button = False
        self.settling = False  # the button has moved, so the loop should not start anything long
        self._held: set[int] = set()
        self._released_at: dict[int, int] = {}

    def next(self) -> int:
        """Gives the next press, or 0."""
        self.settling = self._button.is_settling()
        return self._scanned() or (self.settling and self._big_button()) or self._turned()

    def flush(self) -> set[int]:
        """Drops the presses made so far, and gives the keys that are still down."""
        while self.next() or self.settling or self._first_scans_are_due():
            time.sleep(0.001)
        return self._held if self._button.is_up else self._held | {ROLL}  # two switches are roll

    def _first_scans_are_due(self) -> bool:
        return 0 <= ticks_diff(ticks_ms(), self._opened_at) <= 2 * _SETTLE_MS

    def _scanned(self) -> int:
        event = self._event
        while self._has_event or self._events.get_into(event):
            # A key that moved after the button waits for it.
            at = event.timestamp
            self._has_event = self.settling and ticks_diff(at, self._button.since) > _SETTLE_MS
            if self._has_event:
                break
            if self._is_press(event.key_number + 1, event.pressed, at):
                self.from_button = False
                return event.key_number + 1
        return 0

    def _big_button(self) -> int:
        down = self._button.change()
        if down is None or not self._is_press(ROLL, down, self._button.since):
            return 0
        self.from_button = True
        return ROLL

    def _turned(self) -> int:
        if not self._knob or self._knob.position == self._position:
            return 0
        clockwise = self._knob.position < self._position
        self._position += -1 if clockwise else 1
        self.at = ticks_ms()
        return RIGHT if clockwise else LEFT

    def _is_press(self, key: int, down: bool, at: int) -> bool:
        if not down:
            self._held.discard(key)
            self._released_at[key] = at
            return False
        self._held.add(key)
        self.at = at
        released = self._released_at.get(key)
        return released is None or not 0 <= ticks_diff(at, released) < _REPRESS_MS
