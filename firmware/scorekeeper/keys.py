"""Turns switches and the knob into one stream of presses, in the order they were made."""

import time

import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms

from scorekeeper.boards import Hardware

# 1 to 6 are the dice.
LEFT, MENU, RIGHT, UNDO, MISS, ROLL = 7, 8, 9, 10, 11, 12

_BUTTON_SETTLE_MS = 5
_SCAN_LAG_MS = 5  # a scanned key is stamped about this long after it closes
_REBOUND_MS = 30  # no finger lifts and presses again so fast; a worn contact does


class RollButton:
    """A Debouncer misses a tap made while the screen is drawn. So the pin's raw edges are
    recorded from an interrupt, and played to the Debouncer as fast as it can follow them.
    """

    def __init__(self, hardware: Hardware) -> None:
        self._pin = keypad.Keys(
            (hardware.roll_pin,), value_when_pressed=False, interval=0.001, max_events=128
        )
        self.edges = self._pin.events
        self._edge = keypad.Event()
        self._has_edge = False
        self._level = self._settled = True
        self.since = ticks_ms()
        self.unsettled = False
        self.debouncer = Debouncer(lambda: self._level, interval=_BUTTON_SETTLE_MS / 1000)

    def advance(self) -> None:
        edge = self._edge
        while self._has_edge or self.edges.get_into(edge):
            lasted = ticks_diff(edge.timestamp, self.since)
            self._has_edge = self._level != self._settled and lasted >= _BUTTON_SETTLE_MS
            if self._has_edge:
                break
            self._level = edge.released
            self.since = edge.timestamp
            self.debouncer.update()
            self._settled = self.debouncer.value
        self.unsettled = self._level != self._settled

    def changed(self) -> bool:
        self.debouncer.update()
        self._settled = self.debouncer.value
        return bool(self.debouncer.fell or self.debouncer.rose)


class Keys:
    def __init__(self, hardware: Hardware) -> None:
        self._events = hardware.keys.events
        self._event = keypad.Event()
        self._has_event = False
        self._button = RollButton(hardware)
        self._knob = hardware.knob
        self._position = 0
        self._started = ticks_ms()
        self._released_at = [ticks_diff(self._started, _REBOUND_MS)] * (ROLL + 1)
        self._held = 0
        self.at = self._started  # when the last press was made
        self.from_button = False

    def next(self) -> int:
        """The next press, or 0."""
        button, event = self._button, self._event
        if button.unsettled or button.edges:
            button.advance()
        while self._has_event or self._events.get_into(event):
            at = event.timestamp
            self._has_event = button.unsettled and ticks_diff(at, button.since) > _SCAN_LAG_MS
            if self._has_event:
                break
            if self._counts(event.key_number + 1, event.pressed, at):
                self.from_button = False
                return event.key_number + 1
        if button.unsettled and button.changed():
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
        while self.next() or self._button.unsettled or 0 <= self._age() < _REBOUND_MS:
            time.sleep(0.001)
        return self._held

    def _age(self) -> int:
        return int(ticks_diff(ticks_ms(), self._started))

    def _counts(self, key: int, pressed: bool, at: int) -> bool:
        if not pressed:
            self._held &= ~(1 << key)
            self._released_at[key] = at
            return False
        self._held |= 1 << key
        self.at = at
        return not 0 <= ticks_diff(at, self._released_at[key]) < _REBOUND_MS
