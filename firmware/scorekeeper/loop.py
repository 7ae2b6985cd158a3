"""The loop: the clock, the stack of screens and idleness. It alone refreshes the panel."""

import gc
import time

from adafruit_ticks import ticks_diff, ticks_ms

from scorekeeper.boards import Hardware
from scorekeeper.feedback import Feedback
from scorekeeper.flow.home import Flow
from scorekeeper.keys import ROLL, UNDO
from scorekeeper.late import collect
from scorekeeper.ui import BACK, HOME, PASS_ON, TOGGLE_MENU, Clock, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scorekeeper.ui import Answer

_GUARD_MS = 500  # one OK or Back too many must not throw or undo
_LULL_MS, _PAUSE_MS = 250, 2000
_DIM_MS, _DRIFT_MS = 120_000, 30_000
_SLEEP_MS, _SLEEP_IN_PLAY_MS = 600_000, 3_600_000
# The panel's upkeep takes a whole refresh, so it keeps clear of a run of presses.
_UPKEEP_MS, _UPKEEP_LULL_MS = 2500, 700


class Loop:
    def __init__(self, hardware: Hardware, rescue: bool) -> None:
        self._panel, self._presses = hardware.panel, hardware.presses
        self._clock = Clock()
        self._feedback = Feedback(hardware)
        self.flow = Flow(hardware, self._clock, self._feedback)
        self._stack = [self.flow.rescue() if rescue else self.flow.home()]
        self._shown: Screen | None = None
        self._guard: int | None = None
        self._pressed_at = self._maintained_at = ticks_ms()
        self._next_rest_ms = _PAUSE_MS
        self._dimmed = self._asleep = False
        self._ahead: Iterator[None] | None = None

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    def run(self) -> None:
        self._panel.drift(0)
        self._draw()
        while True:
            self.step()

    def step(self) -> None:
        clock, key = self._clock, self._presses.next()
        if key:
            clock.now = self._pressed_at = self._presses.at
            self._press(key)
        now = clock.now = ticks_ms()
        if clock.alarm is not None and ticks_diff(now, clock.alarm) >= 0:
            clock.alarm = None
            self._follow(self.screen.timeout())
            self._draw()
        if self._feedback.busy:
            self._feedback.step(now)
        if not key and not self._use_spare_time(now):
            time.sleep(0.001)

    def _press(self, key: int) -> None:
        screen, was_asleep = self.screen, self._asleep
        self._next_rest_ms = _LULL_MS
        if self._dimmed:
            self._wake()
        if key in (UNDO, ROLL) and not was_asleep and self._clock.within(self._guard, _GUARD_MS):
            return
        self._guard = None
        if not was_asleep and screen.acknowledge(key):
            self._panel.refresh()
        answer = self._deliver(key, was_asleep)
        if screen.at_table:
            self._panel.refresh()  # it has made a small change, to be seen before all the rest
        if answer == PASS_ON:
            self._follow(HOME)
            self._open()
            answer = self._deliver(key, was_asleep)
        self._follow(answer)
        self._draw()

    def _deliver(self, key: int, waking: bool) -> "Answer":
        return self.screen.wake(key) if waking else self.screen.press(key)

    def _follow(self, answer: "Answer") -> None:
        stack = self._stack
        if isinstance(answer, tuple):
            for each in answer:
                self._follow(each)
        elif isinstance(answer, Screen):
            stack.append(answer)
        elif answer == HOME:
            self._go_home()
        elif answer == BACK:
            self._close_to(len(stack) - 1)
        elif answer == TOGGLE_MENU:
            menus = [depth for depth, screen in enumerate(stack) if screen.is_menu]
            if menus:
                self._close_to(menus[0])
            else:
                stack.append(self.flow.menu(from_home=len(stack) == 1))

    def _close_to(self, depth: int) -> None:
        if depth == 1 and self._stack[0].at_table:
            self._go_home()
        elif depth:
            del self._stack[depth:]

    def _go_home(self) -> None:
        home = self.flow.home()
        if home.at_table and not self.screen.at_table:
            self._guard = self._clock.now
        self._stack[:] = [home]

    def _open(self) -> bool:
        """Tells the top screen that it is so, if that is new."""
        if self.screen is self._shown:
            return False
        self._shown, self._clock.alarm = self.screen, None
        self.screen.open()
        return True

    def _draw(self) -> None:
        self._ahead = None
        is_new = self._open()
        self._panel.show(self.screen.draw(), afresh=is_new)

    def _use_spare_time(self, now: int) -> bool:
        """Does one short job, if there is one and it would hold nothing up."""
        if self._asleep or self._presses.settling or self._feedback.sounding:
            return False
        idle_ms = ticks_diff(now, self._pressed_at)
        if idle_ms < _PAUSE_MS and self.screen.awaits_press():
            return False
        if idle_ms >= self._next_rest_ms:
            self._rest(idle_ms)
            return True
        if idle_ms >= _UPKEEP_LULL_MS and ticks_diff(now, self._maintained_at) >= _UPKEEP_MS:
            self._maintained_at = now
            self._panel.maintain()
            return True
        if self._ahead is None:
            self._ahead = self.flow.look_ahead(self._stack)
        work = self.screen.work
        if work and not work.done:
            work.step()
            if work.done:
                self._draw()
            return True
        for _ in self._ahead:
            return True
        return False

    def _rest(self, idle_ms: int) -> None:
        if idle_ms < _PAUSE_MS:
            self._next_rest_ms = _PAUSE_MS
            gc.collect()  # now, or it would add 40 ms to one of the coming presses
            return
        if idle_ms < _DIM_MS:
            self._next_rest_ms = _DIM_MS
            collect()
            self.screen.pause()
            return
        self._next_rest_ms += _DRIFT_MS
        self._dimmed = True
        self._asleep = idle_ms >= (_SLEEP_IN_PLAY_MS if self.flow.in_play else _SLEEP_MS)
        self._feedback.rest(self._asleep)
        self._panel.switch(not self._asleep)
        self._panel.drift(idle_ms // _DRIFT_MS)
        self.screen.rest(True)
        self._draw()

    def _wake(self) -> None:
        self._dimmed = self._asleep = False
        self._maintained_at = self._clock.now
        self._feedback.wake()
        self._panel.switch(True)
        self._panel.drift(0)
        self.screen.rest(False)
