"""The simulated device as a person meets it: keys, a knob, a plug and a panel."""

from random import Random
from typing import Any, TextIO

from PIL import Image

from fifty_tools.sim.boards import BUILDS, Build
from fifty_tools.sim.machine import Machine
from fifty_tools.sim.memory import Memory

HOLD_MS = 60
_QUIET_MS = 160  # without a refresh, before the screen counts as settled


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
    ) -> None:
        self.build = BUILDS[board] if isinstance(board, str) else board
        self.memory = memory or Memory()
        self.console = ""
        self._echo = echo
        self._random = Random(seed)
        self._lazy = lazy
        self._closed: set[tuple[str, str]] = set()

    def power_on(self) -> None:
        """Cuts the power first if it is on. Keys that are down stay down."""
        self.close()
        self.machine = Machine(
            self.build, self.memory, self._closed, self._random, self._print, self._lazy
        )
        self.settle()

    def close(self) -> None:
        if hasattr(self, "machine"):
            self.machine.stop()

    def wait(self, ms: int) -> None:
        self.machine.run(ms)

    def settle(self) -> None:
        machine = self.machine
        machine.run(_QUIET_MS)
        while machine.now - machine.refreshed_at < _QUIET_MS:
            machine.run(machine.refreshed_at + _QUIET_MS - machine.now)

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

    def turn(self, clockwise_steps: int) -> None:
        self.machine.knob.position -= clockwise_steps

    def image(self) -> Image.Image:
        self.machine.finish_drawing()
        return self.machine.panel.image()

    def key_colours(self) -> list[tuple[int, int, int]]:
        lights = self.machine.lights
        return [(lights[at + 1], lights[at], lights[at + 2]) for at in range(0, len(lights), 3)]

    def state(self) -> dict[str, Any]:
        app = self.machine.app()
        screen = getattr(app, "screen", None)
        game = app.store.contents.game if screen else None
        facts = ("totals", "turn", "winner", "names", "throws")
        return {
            "screen": screen.name if screen else "fault",
            **{fact: getattr(game, fact, None) for fact in facts},
            "erases": self.memory.erases,
        }

    def _print(self, text: str) -> None:
        self.console += text
        if self._echo:
            self._echo.write(text)
