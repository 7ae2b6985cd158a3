"""The roll button, read by `adafruit_debouncer`.

Polled directly, a Debouncer misses a tap made while the screen is being drawn. So the pin's raw
edges are recorded from an interrupt, and played to the Debouncer as fast as it can follow them.
"""

import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff

_SETTLE_MS = 5


class RollButton:
    def __init__(self, edges: keypad.EventQueue) -> None:
        self._edges = edges
        self._edge = keypad.Event()
        self._has_edge = False
        self._level = self._settled = True
        self.since = 0  # when the pin took its present level
        self.debouncer = Debouncer(lambda: self._level, interval=_SETTLE_MS / 1000)

    def advance(self) -> bool:
        """Plays the edges that are due. Says whether the Debouncer has yet to catch up."""
        edge = self._edge
        while self._has_edge or self._edges.get_into(edge):
            lasted = ticks_diff(edge.timestamp, self.since)
            self._has_edge = self._level != self._settled and lasted >= _SETTLE_MS
            if self._has_edge:
                break
            self._level = edge.released
            self.since = edge.timestamp
            self.debouncer.update()
        return self._level != self._settled

    def changed(self) -> bool:
        self.debouncer.update()
        self._settled = self.debouncer.value
        return bool(self.debouncer.fell or self.debouncer.rose)
