"""The loop: the clock, the stack of screens and idleness."""

import gc
import time

from adafruit_ticks import ticks_diff, ticks_ms

from scorekeeper import parts
from scorekeeper.boards import Hardware
from scorekeeper.core import Core
from scorekeeper.keys import ROLL, UNDO
from scorekeeper.screen import BACK, HOME, PASS_ON, TOGGLE_MENU, Enter, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.screen import Answer

_GUARD_MS = 500  # one OK or Back too many must not throw or undo
_LULL_MS, _PAUSE_MS = 250, 2000
_DIM_MS, _DIM_IN_PLAY_MS, _DRIFT_MS = 120_000, 600_000, 30_000
_SLEEP_MS, _SLEEP_IN_PLAY_MS = 600_000, 3_600_000
# The panel's upkeep takes a whole refresh, so it keeps clear of a run of presses.
_UPKEEP_MS, _UPKEEP_LULL_MS = 2500, 700


class Loop:
    def __init__(self, hardware: Hardware) -> None:
        self.core = core = Core(hardware)
        self._panel, self._presses = hardware.panel, hardware.presses
        self._clock, self._feedback = core.clock, core.cues
        self._stand_in = Screen()  # takes the place of a screen that has given way
        self._stand_in.modules = parts.loaded()
        self._stack: list[Screen] = []
        self._shown: Screen | None = None
        self._guard: int | None = None
        self._pressed_at = self._maintained_at = ticks_ms()
        self._next_rest_ms = _PAUSE_MS
        self._dimmed = self._asleep = False

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    def run(self, rescue: bool) -> None:
        self._follow(Enter("power_on", "rescue") if rescue else HOME)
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
            self._act_on(self.screen.timeout())
        if self._feedback.busy:
            self._feedback.step(now)
        if not key and not self._use_spare_time(now):
            time.sleep(0.001)

    def _press(self, key: int) -> None:
        was_asleep = self._asleep
        self._next_rest_ms = _LULL_MS
        if self._dimmed:
            self._wake()
        is_guarded = self.screen.shows_game and key in (UNDO, ROLL) and not was_asleep
        if is_guarded and self._clock.within(self._guard, _GUARD_MS):
            return
        self._guard = None
        if not was_asleep and self.screen.acknowledge(key):
            self._panel.refresh()
        answer = self._deliver(key, was_asleep)
        if answer == PASS_ON:
            self._go_home()
            self._open()
            answer = self._deliver(key, was_asleep)
        self._act_on(answer)

    def _act_on(self, answer: "Answer") -> None:
        erase, self.core.erase = self.core.erase, None
        if erase:
            if answer == HOME:  # an erase may not fit in RAM beside the screens that are closing
                self._stack[:] = [self._stand_in]
                self._let_go()
                self._forget()
            erase()
        if self.screen.shows_game:
            self._panel.refresh()  # new dice are seen before the rest is drawn, or a part is loaded
        self._follow(answer)
        self._draw()

    def _deliver(self, key: int, waking: bool) -> "Answer":
        return self.screen.wake(key) if waking else self.screen.press(key)

    def _follow(self, answer: "Answer", modules: "set | None" = None) -> None:
        """A new screen needs the modules of the one beneath it, unless it is a part's first."""
        stack = self._stack
        if isinstance(answer, tuple):
            for each in answer:
                self._follow(each)
        elif isinstance(answer, Screen):
            answer.modules = modules or self.screen.modules
            stack.append(answer)
        elif isinstance(answer, Enter):
            self._enter(answer)
        elif answer == HOME:
            self._go_home()
        elif answer == BACK:
            self._close_to(len(stack) - 1)
        elif answer == TOGGLE_MENU:
            names = [screen.name for screen in stack]
            if "menu" in names:
                self._close_to(names.index("menu"))
            else:
                self._enter(Enter("menu", "main", len(stack) == 1))

    def _enter(self, where: Enter) -> None:
        if self._stack and self.screen.gives_way:
            self._stack[-1] = self._stand_in
        self._let_go()
        self._forget()
        function = getattr(parts.load("parts." + where.part), where.function)
        modules = parts.loaded()
        self._follow(function(self.core, *where.arguments), modules)

    def _close_to(self, depth: int) -> None:
        first = self._stack[0]
        if depth == 1 and (first.shows_game or first is self._stand_in):
            self._go_home()
        elif depth:
            del self._stack[depth:]

    def _go_home(self) -> None:
        stack = self._stack
        from_elsewhere = bool(stack) and not self.screen.shows_game
        if stack and stack[0].name == "game" and self.core.in_play:
            del stack[1:]
        else:
            stack.clear()
            self._enter(self.core.home())
        if from_elsewhere and self.screen.shows_game:
            self._guard = self._clock.now

    def _let_go(self) -> None:
        """Lets go of the screen that was shown, and of its calculation."""
        if self._shown and self._shown.work:
            self._shown.work.stop()
        self._shown = None

    def _forget(self) -> None:
        """Keeps only the modules that the open screens need."""
        parts.forget_all_but((self.screen if self._stack else self._stand_in).modules)

    def _open(self) -> bool:
        """Tells the top screen that it is so, if that is new."""
        if self.screen is self._shown:
            return False
        self._let_go()
        self._shown, self._clock.alarm = self.screen, None
        self.screen.open()
        return True

    def _draw(self) -> None:
        self._forget()
        is_new = self._open()
        self._panel.show(self.screen.draw(), afresh=is_new)

    def _use_spare_time(self, now: int) -> bool:
        """Does one short chore, if there is one and it would hold nothing up."""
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
        work = self.screen.work
        if not work or work.done:
            return False
        work.step()
        if work.done:
            self._draw()
        return True

    def _rest(self, idle_ms: int) -> None:
        if idle_ms < _PAUSE_MS:
            self._next_rest_ms = _PAUSE_MS
            gc.collect()  # now, or it would add 40 ms to one of the coming presses
            return
        dim_ms = _DIM_IN_PLAY_MS if self.core.in_play else _DIM_MS
        if idle_ms < dim_ms:
            self._next_rest_ms = dim_ms
            self.screen.pause()
            self._forget()
            gc.collect()
            return
        self._next_rest_ms += _DRIFT_MS
        self._dimmed = True
        self._asleep = idle_ms >= (_SLEEP_IN_PLAY_MS if self.core.in_play else _SLEEP_MS)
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
