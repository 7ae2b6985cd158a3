"""The simulated device as a person meets it: keys, a knob, a plug and a panel."""

from random import Random
from typing import Any, TextIO

from PIL import Image

from fifty_tools.errors import UserError
from fifty_tools.sim import reading
from fifty_tools.sim.boards import BUILDS, Build
from fifty_tools.sim.drive import Drive
from fifty_tools.sim.machine import Machine
from fifty_tools.sim.memory import Memory

HOLD_MS = 60
_QUIET_MS = 160  # without a refresh, before the screen counts as settled
_LIST_APPEARS_MS = 2200  # the choices at a win are the slowest to come
_LONGEST_LIST = 40


class Simulator:
    """Blinka allows one display, so only the simulator powered on last can be used."""

    machine: Machine

    def __init__(
        self,
        board: str | Build = "macropad",
        memory: Memory | None = None,
        seed: int | None = None,
        lazy: bool = False,
        echo: TextIO | None = None,
        drive: Drive | None = None,
    ) -> None:
        self.build = BUILDS[board] if isinstance(board, str) else board
        self.memory = memory or Memory()
        self.drive = drive or Drive(self.memory, address=self.build.drive_address)
        self.console = ""
        self._echo = echo
        self._random = Random(seed)
        self._tearing = Random(seed)  # its own, so that a cut does not change the dice
        self._cut_is_armed = False
        self._lazy = lazy
        self._closed: set[tuple[str, str]] = set()

    def power_on(self) -> None:
        """Cuts the power first if it is on. Keys that are down stay down."""
        self.close()
        self.drive.power_on()
        self.machine = Machine(
            self.build, self.memory, self.drive, self._closed, self._random, self._print, self._lazy
        )
        self.settle()

    def arm_cut(self, writes: int) -> None:
        """The power will fail half way through that write from now, and then come back."""
        self.memory.cut_at_write(writes, self._tearing, progress=0.5)
        self._cut_is_armed = True

    def close(self) -> None:
        if hasattr(self, "machine"):
            self.machine.stop()

    def wait(self, ms: int) -> None:
        self.machine.run(ms)
        if (self._cut_is_armed or self.machine.restarts) and not self.machine.running:
            self._cut_is_armed = False
            self.power_on()

    def settle(self) -> None:
        self.wait(_QUIET_MS)
        while self.machine.now - self.machine.refreshed_at < _QUIET_MS:
            self.wait(self.machine.refreshed_at + _QUIET_MS - self.machine.now)

    def set_key(self, key: str, down: bool) -> None:
        (self._closed.add if down else self._closed.discard)(self.build.switches[key])
        if hasattr(self, "machine"):
            self.machine.switched_at = self.machine.now

    def is_down(self, key: str) -> bool:
        return self.build.switches[key] in self._closed

    def press(self, key: str, hold_ms: int = HOLD_MS) -> None:
        self.set_key(key, True)
        self.wait(hold_ms)
        self.set_key(key, False)
        self.settle()

    def choose(self, wanted: str) -> None:
        """Presses right until the highlighted item begins with `wanted`, and then roll."""
        if self.screen_name() == "win":
            self.wait(_LIST_APPEARS_MS)  # which also outlasts the guard against a hurried roll
        if self.screen_name() == "game" or not reading.highlighted(self.image()):
            raise UserError(f"cannot choose '{wanted}': the screen shows no list")
        items: list[str] = []
        seen: set[bytes] = set()  # whole screens, since two doubles of a sheet can read alike
        for _ in range(_LONGEST_LIST):
            image = self.image()
            if image.tobytes() in seen:
                break
            seen.add(image.tobytes())
            item = " ".join(reading.highlighted(image).split())
            if item.lower().startswith(" ".join(wanted.lower().split())):
                if self.screen_name() == "win":
                    self.wait(_LIST_APPEARS_MS)
                self.press("roll")
                return
            items += [item] if item else []
            self.press("right")
        raise UserError(f"cannot choose '{wanted}': the items are {', '.join(items)}")

    def turn(self, clockwise_steps: int) -> None:
        self.machine.knob.position -= clockwise_steps

    def image(self) -> Image.Image:
        self.machine.finish_drawing()
        return self.machine.panel.image()

    def key_colours(self) -> list[tuple[int, int, int]]:
        lights = self.machine.lights
        return [(lights[at + 1], lights[at], lights[at + 2]) for at in range(0, len(lights), 3)]

    def screen_name(self) -> str:
        loop = self.machine.loop()
        return str(loop.screen.name) if loop else "fault"

    def _game(self) -> Any:
        loop = self.machine.loop()
        return loop.core.store.contents.game if loop and loop.core.has_store else None

    def state(self) -> dict[str, Any]:
        game = self._game()
        facts = ("totals", "turn", "winner", "names", "throws")
        return {
            "screen": self.screen_name(),
            **{fact: getattr(game, fact, None) for fact in facts},
            "erases": self.memory.erases,
            "text": reading.rows(self.image()),
        }

    def _print(self, text: str) -> None:
        self.console += text
        if self._echo:
            self._echo.write(text)
