"""The loop: key, screen, save, picture, then lights and sound. It alone reads the clock."""

import time

import microcontroller
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from fifty.save.reader import BLANK, GOOD
from fifty.save.store import Store
from scorekeeper.boards import Hardware
from scorekeeper.feedback import Feedback
from scorekeeper.keys import MENU, ROLL, UNDO, Keys
from scorekeeper.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from fifty import Game
    from scorekeeper.screens import Screen
    from scorekeeper.views.page import Page
    from scorekeeper.work import Work

CLOSE_GUARD_MS = 500
_TIDY, _DIM, _SLEEP, _ASLEEP = range(4)
_IDLE_MS = (2000, 120000, 600000)  # before each of those


class App:
    store: Store
    screen: "Screen"

    def __init__(self, hardware: Hardware, keys: Keys) -> None:
        self.hardware = hardware
        self.keys = keys
        self.feedback = Feedback(hardware)
        self.play = Play(self)
        self.work: Work | None = None
        self.menu_from: Screen | None = None
        self.now = self._last_press = ticks_ms()  # during a press: when it was made
        self._alarm: int | None = None
        self._guard: int | None = None
        self._idle = _TIDY
        self._page: Page | None = None

    @property
    def game(self) -> "Game":
        game = self.store.contents.game
        assert game
        return game

    def page(self) -> "Page":
        """The text view, which every screen but the game shares."""
        if self._page is None:
            from scorekeeper.views.page import Page

            self._page = Page()
        return self._page

    def run(self, rescue: bool) -> None:
        if self.keys.flush() >> MENU & 1 or rescue:
            from scorekeeper.screens.startup import open_rescue

            open_rescue(self)
        else:
            self.resume()
        self.hardware.display.refresh()
        while True:
            self.step()

    def resume(self) -> None:
        self.store = Store(microcontroller.nvm)
        self.feedback.configure(self.store.contents)
        if self.store.status in (GOOD, BLANK):
            self.home(guard=False)
        else:
            from scorekeeper.screens.startup import explain_save

            explain_save(self)

    def home(self, guard: bool = True) -> None:
        """Shows the game, its result, or set-up."""
        self.menu_from = None
        game = self.store.contents.game
        if game is None:
            from scorekeeper.screens.setup import start_setup

            start_setup(self)
        elif game.winner is None:
            self.show(self.play)
        else:
            from scorekeeper.screens.win import Win

            self.show(Win(self))
        if guard and game:
            self._guard = self.now

    def show(self, screen: "Screen") -> None:
        self.screen = screen
        self._alarm = None
        # One whole refresh is quicker than many overlapping parts.
        self.hardware.display.root_group = None  # type: ignore[assignment]
        screen.open()

    def present(self, group: "Group") -> None:
        self.hardware.display.root_group = group

    def after(self, delay_ms: int, since: "int | None" = None) -> None:
        """Has the screen's `timeout` called, in place of any call asked for before."""
        self._alarm = ticks_add(self.now if since is None else since, delay_ms)

    def within(self, since: "int | None", span_ms: int) -> bool:
        return since is not None and 0 <= ticks_diff(self.now, since) < span_ms

    def step(self) -> None:
        key = self.keys.next()
        if key:
            self._press(key)
            self.hardware.display.refresh()
        now = self.now = ticks_ms()
        if self._alarm is not None and ticks_diff(now, self._alarm) >= 0:
            self._alarm = None
            self.screen.timeout()
            self.hardware.display.refresh()
        if self.feedback.busy:
            self.feedback.step(now)
        if self._idle != _ASLEEP and ticks_diff(now, self._last_press) >= _IDLE_MS[self._idle]:
            self._rest()
        if not key and not (self.work and not self.keys.settling and self.work.step()):
            time.sleep(0.001)

    def _press(self, key: int) -> None:
        self.now = self._last_press = self.keys.at
        idle, self._idle = self._idle, _TIDY
        if idle > _DIM:
            self.feedback.configure(self.store.contents)
            if idle == _ASLEEP:
                self.hardware.switch_panel(True)
                return
        if key in (UNDO, ROLL) and self.within(self._guard, CLOSE_GUARD_MS):
            return
        self._guard = None
        self.screen.press(key)

    def _rest(self) -> None:
        if self._idle != _TIDY:
            self.feedback.rest(asleep=self._idle == _SLEEP)
        elif self.screen is self.play:  # other screens may be holding on to the game
            self.store.tidy()
        self._idle += 1
