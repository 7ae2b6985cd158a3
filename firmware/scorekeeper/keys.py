"""Turns switches and the knob into one stream of presses, in the order they were made."""

import time

import keypad
from adafruit_ticks import ticks_diff, ticks_ms

from scorekeeper.boards import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.button import RollButton

# 1 to 6 are the dice.
LEFT, MENU, RIGHT, UNDO, MISS, ROLL = 7, 8, 9, 10, 11, 12

_SCAN_LAG_MS = 5  # a scanned key is stamped about this long after it closes
_REBOUND_MS = 30  # no finger lifts and presses again so fast; a worn contact does


class Keys:
    def __init__(self, hardware: Hardware) -> None:
        self._events = hardware.keys.events
        self._event = keypad.Event()
        self._has_event = False
        self._roll_pin = keypad.Keys(
            (hardware.roll_pin,), value_when_pressed=False, interval=0.001, max_events=128
        )
        self._edges = self._roll_pin.events
        # Without a reset, keypad never reports a key that was already down.
        hardware.keys.reset()
        self._roll_pin.reset()
        self._button: RollButton | None = None
        self._knob = hardware.knob
        self._position = 0
        self.at = ticks_ms()  # when the last press was made
        self._released_at = [ticks_diff(self.at, _REBOUND_MS)] * (ROLL + 1)
        self._held = 0
        self.from_button = False
        self.settling = False  # the roll button has moved, and is being debounced

    def next(self) -> int:
        """The next press, or 0."""
        button, event = self._button, self._event
        if self._edges and not button:
            # Loaded on first use, which takes 90 ms off every start. The edges wait for it.
            from scorekeeper.button import RollButton

            button = self._button = RollButton(self._edges)
        if button and not button.advance():
            button = None
        self.settling = button is not None
        while self._has_event or self._events.get_into(event):
            at = event.timestamp
            self._has_event = button is not None and ticks_diff(at, button.since) > _SCAN_LAG_MS
            if self._has_event:
                break
            if self._counts(event.key_number + 1, event.pressed, at):
                self.from_button = False
                return event.key_number + 1
        if button and button.changed():
            self.from_button = True
            if self._counts(ROLL, button.debouncer.fell, button.since):
                return ROLL
        if self._knob and self._knob.position != self._position:
            clockwise = self._knob.position < self._position
            self._position += -1 if clockwise else 1
            self.at = ticks_ms()
            return RIGHT if clockwise else LEFT
        return 0

    def flush(self) -> int:
        """Drops the presses made so far. Returns a bit for each key that is still down."""
        time.sleep(2 * _SCAN_LAG_MS / 1000)
        while self.next() or (self._button and self._button.advance()):
            time.sleep(0.001)
        return self._held

    def _counts(self, key: int, pressed: bool, at: int) -> bool:
        if not pressed:
            self._held &= ~(1 << key)
            self._released_at[key] = at
            return False
        self._held |= 1 << key
        self.at = at
        return not 0 <= ticks_diff(at, self._released_at[key]) < _REBOUND_MS
