"""Lights and sound. A cue is only noted; `step` plays it once the picture is drawn."""

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from fifty.save.contents import Contents
from scorekeeper.boards import Hardware

# A cue is its notes (Hz then ms; 0 Hz is a rest), and its light (red, green, blue, ms) or None.
MISSED = ((1200, 12), None)
UNDONE = ((700, 30, 500, 30), None)
NO_CHANGE = ((440, 60, 0, 40, 440, 60), (4, 4, 4, 250))
SCORE = ((660, 70, 880, 110), (0, 8, 0, 400))
BIG_SCORE = ((660, 70, 830, 70, 990, 70, 1320, 220), (8, 6, 0, 900))
LOSS = ((392, 140, 330, 140, 262, 260), (8, 0, 0, 600))
WIN = ((784, 130, 1047, 130, 1319, 130, 1568, 260, 1319, 130, 1568, 520), (6, 0, 8, 3000))

SEAT_COLOURS = ((8, 0, 0), (0, 1, 8), (0, 8, 0), (8, 5, 0))
_ARROW, _MENU, _UNDO, _MISS = (1, 1, 1), (0, 2, 2), (3, 0, 3), (4, 4, 4)
_CONTRASTS = (0.1, 0.35, 0.7, 1.0)
_GLOWS = (1, 2, 5, 12)  # times a colour's 0 to 8; the top level stays under 300 mA
_LIGHT_HOLD_MS = 170  # a flash is two changes, so there are never more than three a second


class Feedback:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.sound = True
        self.busy = False
        self._glow = 0
        self._seat = -1
        self._notes: tuple = ()
        self._note = 0
        self._light: tuple | None = None
        self._stale = False
        self._note_ends = self._light_ends = 0
        self._lit_at = ticks_add(ticks_ms(), -_LIGHT_HOLD_MS)

    def configure(self, settings: Contents) -> None:
        self.sound = settings.sound
        self._set_levels(_CONTRASTS[settings.brightness], _GLOWS[settings.brightness])

    def rest(self, asleep: bool) -> None:
        self._set_levels(0.01, 0 if asleep else min(1, self._glow - 1))
        self._hardware.switch_panel(not asleep)

    def thrower(self, seat: int) -> None:
        if seat != self._seat:
            self._seat = seat
            self.busy = self._stale = True

    def cue(self, cue: tuple) -> None:
        self._notes = cue[0] if self.sound else (0, 0)
        self._note = 0
        if cue[1] or self._light:
            self._light = cue[1]
            self._stale = True
        self.busy = True

    def step(self, now: int) -> None:
        notes, speaker = self._notes, self._hardware.speaker
        if notes and (not self._note or ticks_diff(now, self._note_ends) >= 0):
            pitch = 0
            if self._note < len(notes):
                pitch = notes[self._note]
                self._note_ends = ticks_add(now, notes[self._note + 1])
                self._note += 2
            else:
                self._notes = ()
            if pitch:
                speaker.frequency = pitch
            speaker.duty_cycle = 0x8000 if pitch else 0
        if self._light and not self._stale and ticks_diff(now, self._light_ends) >= 0:
            self._light = None
            self._stale = True
        if self._stale and not 0 <= ticks_diff(now, self._lit_at) < _LIGHT_HOLD_MS:
            self._shine(now)
        self.busy = bool(self._notes or self._light or self._stale)

    def _set_levels(self, contrast: float, glow: int) -> None:
        self._hardware.display.brightness = contrast
        self._glow = glow
        self._others = b"".join(map(self._pixel, (_ARROW, _MENU, _ARROW, _UNDO, _MISS)))
        self.busy = self._stale = True

    def _pixel(self, colour: tuple) -> bytes:
        glow = self._glow
        return bytes((colour[1] * glow, colour[0] * glow, colour[2] * glow))

    def _shine(self, now: int) -> None:
        light, hardware = self._light, self._hardware
        self._stale = False
        self._lit_at = now
        hardware.led.value = light is not None
        if light:
            self._light_ends = ticks_add(now, light[3])
        if hardware.light_keys:
            own = self._pixel(light or (_MISS if self._seat < 0 else SEAT_COLOURS[self._seat]))
            hardware.light_keys(own * 12 if light else own * 6 + self._others + own)
