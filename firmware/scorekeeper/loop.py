"""The loop: the clock, the stack of screens, erases and idleness."""

import gc
import time

from adafruit_ticks import ticks_diff, ticks_ms

from scorekeeper import parts
from scorekeeper.boards import Hardware
from scorekeeper.core import Core
from scorekeeper.keys import ROLL, UNDO
from scorekeeper.screen import (
    BACK,
    DO_NOT_ERASE,
    ERASE_ANYWAY,
    HOME,
    PASS_ON,
    STAY,
    TOGGLE_MENU,
    Enter,
    Screen,
    StandIn,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.screen import Answer

_GUARD_MS = 500  # one OK or Back too many must not throw or undo
_LULL_MS, _PAUSE_MS = 250, 2000
_DIM_MS, _DIM_IN_PLAY_MS, _DRIFT_MS = 120_000, 600_000, 30_000
_SLEEP_MS, _SLEEP_IN_PLAY_MS = 600_000, 3_600_000
# The panel's upkeep takes a whole refresh, so it keeps clear of a run of presses.
_UPKEEP_MS, _UPKEEP_LULL_MS = 2500, 700
# These stay from one part to the next, which would only load them again.
_SHARED = {"scorekeeper.page", "scorekeeper.dialogs"}


class Loop:
    def __init__(self, hardware: Hardware) -> None:
        self.core = core = Core(hardware)
        self._panel, self._presses = hardware.panel, hardware.presses
        self._clock, self._feedback = core.clock, core.cues
        self._no_screen = StandIn("", STAY, parts.loaded())
        self._stack: list[Screen] = []
        self._verdict: Answer = HOME  # the answer that last closed every screen
        self._shown: Screen | None = None
        self._guard: int | None = None
        self._pressed_at = self._maintained_at = ticks_ms()
        self._next_rest_ms = _PAUSE_MS
        self._dimmed = self._asleep = False

    @property
    def screen(self) -> Screen:
        return self._stack[-1] if self._stack else self._no_screen

    def run(self, rescue: bool) -> None:
        self._panel.drift(0)
        if rescue:
            self._enter(Enter("power_on", "rescue"))
        else:
            self.core.open_save()
            self._start_afresh()
        self.core.look_for_the_spare()  # only now, since the game was waiting to be seen
        self._draw()
        while True:
            self.step()

    def step(self) -> None:
        if not self._stack:
            self._start_afresh()
        clock, key = self._clock, self._presses.next()
        if key:
            clock.now = self._pressed_at = self._presses.at
            self._press(key)
        now = clock.now = ticks_ms()
        if clock.alarm is not None and ticks_diff(now, clock.alarm) >= 0:
            clock.alarm = None
            self._act_on(self.screen.timeout())
        if not self._stack:
            return
        if self._feedback.busy:
            self._feedback.step(now)
        if not key and not self._use_spare_time(now):
            time.sleep(0.001)

    def _press(self, key: int) -> None:
        was_asleep, from_elsewhere = self._asleep, not self.screen.shows_game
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
        if from_elsewhere:
            self._guard = self._clock.now

    def _act_on(self, answer: "Answer") -> None:
        is_leaving = answer in (HOME, ERASE_ANYWAY, DO_NOT_ERASE)
        must_erase = self.core.erase_due and (is_leaving or not self.screen.puts_off_erase)
        if self.screen.shows_game and not must_erase:
            self._panel.refresh()  # new dice are seen before the rest is drawn, or a part is loaded
        if must_erase or (is_leaving and not self._is_home()):
            self._verdict = answer if is_leaving else HOME
            self._close_all()
        else:
            self._follow(answer)
            self._draw()

    def _start_afresh(self) -> None:
        """Follows the closing of every screen.

        It waits for the next step, since a call that has handled a screen can keep it in RAM.
        """
        self._forget()
        if self.core.erase_due:
            self._erase()
        self._enter(Enter("no_spare", "ask") if self.core.erase_due else self.core.home())
        self._draw()

    def _erase(self) -> None:
        """Every erase is made here, before anything is shown. It needs the RAM of every screen."""
        core, store = self.core, self.core.store
        if self._verdict == DO_NOT_ERASE:
            store.refuse_erase()
            core.take_notes()
            core.notes.line = "" if store.failed else "Full: press not kept"
        elif (
            store.secure()
            or parts.load("parts.no_spare").take_the_drive(core)
            or self._verdict == ERASE_ANYWAY
        ):
            self._forget()
            store.erase()
        else:
            return
        self._forget()
        store.reopen()
        core.apply_settings()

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
            depths = [at for at, screen in enumerate(stack) if screen.name in ("menu", "sheet")]
            if depths:
                self._close_to(depths[0])
            else:
                self._enter(Enter("menu", "main", len(stack) == 1))

    def _enter(self, where: Enter) -> None:
        self._give_way()
        self._let_go()
        parts.forget_all_but(self.screen.modules | parts.loaded() & _SHARED)
        function = getattr(parts.load("parts." + where.part), where.function)
        modules = parts.loaded()
        self._follow(function(self.core, *where.arguments), modules)

    def _give_way(self) -> None:
        name, answer = self.screen.name, self.screen.way_back()
        if answer:
            self._stack.pop()
            self._stack.append(StandIn(name, answer, self.screen.modules))

    def _close_to(self, depth: int) -> None:
        if depth:
            del self._stack[depth:]
        top = self.screen
        if isinstance(top, StandIn):
            self._stack.pop()
            self._follow(top.answer)

    def _is_home(self) -> bool:
        """The game screen and the win answer HOME after each event, so only the game decides."""
        return self.screen.name == "game" and self.core.in_play

    def _go_home(self) -> None:
        if not self._is_home():
            self._close_all()
            self._forget()
            self._enter(self.core.home())

    def _close_all(self) -> None:
        self._stack.clear()
        self._let_go()

    def _let_go(self) -> None:
        """Lets go of the screen that was shown, and of its calculation and its alarm."""
        if self._shown and self._shown.work:
            self._shown.work.stop()
        self._shown = self._clock.alarm = None

    def _forget(self) -> None:
        """Keeps only the modules that the open screens need."""
        parts.forget_all_but(self.screen.modules)

    def _open(self) -> bool:
        """Tells the top screen that it is so, if that is new."""
        if self.screen is self._shown:
            return False
        self._let_go()
        self._shown = self.screen
        self.screen.open()
        self.screen.rest(self._dimmed)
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
            if self.core.erase_due and self.screen.shows_game:
                self._act_on(HOME)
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
