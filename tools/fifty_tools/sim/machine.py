"""One power-on of a simulated board: its clock, its built-in modules, and the firmware's thread.

The firmware runs only inside `run`, so it and its caller never run at once.
"""

import errno
import io
import sys
import threading
import traceback
from collections.abc import Callable
from random import Random
from types import SimpleNamespace as Namespace
from typing import Any

from fifty_tools.bundle.payload import SPARE
from fifty_tools.sim import blinka, pins
from fifty_tools.sim.boards import Build
from fifty_tools.sim.drive import Drive
from fifty_tools.sim.interpreter import Interpreter
from fifty_tools.sim.memory import Memory, PowerCut
from fifty_tools.sim.panel import Panel

_TICKS_PERIOD = 1 << 29
_FIRST_TICK = _TICKS_PERIOD - 65536  # so the count wraps 65 s after power-on, as it really does
_SCAN_AFTER_CHANGE_MS = 12  # after this, scanning switches that have not moved finds nothing
_NAP_MS = 10  # an idle loop is woken no oftener, which makes long waits quick
_BUSY_LOOP_MS = 2
_TAKING_MS = 2500  # CircuitPython waits this long for a computer to see that the drive has gone
_FREE_HEAP = 1_000_000  # what the self-test is told; nothing is measured


class Machine:
    def __init__(
        self,
        build: Build,
        memory: Memory,
        drive: Drive,
        closed: set[tuple[str, str]],
        random: Random,
        console: Callable[[str], None],
        lazy: bool,
    ) -> None:
        self.build = build
        self.closed = closed
        self._drive = drive
        self.scanners: list[pins.Scanner] = []
        self.panel = Panel(build.controller)
        self.knob = Namespace(position=0)
        self.lights = bytes(36)  # green, red and blue for each key
        self.tones: list[tuple[int, int]] = []  # when, and the pitch from then on
        self.runtime = Namespace(autoreload=True)
        self.now = self.refreshed_at = self.switched_at = 0
        self.nap_ms = _NAP_MS
        self.running = True
        self.restarts = False  # when it stops, it boots again by itself
        self.pins = {name: pins.Pin(name, self) for name in build.pins}
        self.pins[build.speaker].on_tone = self._sound
        self._console = console
        self._lazy = lazy
        self._overdue: Callable[[], object] | None = None
        self._deadline = self._polls = 0
        self._failure: BaseException | None = None
        self._go, self._done = threading.Semaphore(0), threading.Semaphore(0)
        blinka.forget_display()
        functions = {"open": self._open, "print": self._print}
        self.interpreter = Interpreter(self._modules(memory, random), functions, build.missing)
        self._thread = threading.Thread(target=self._boot, daemon=True)
        self._thread.start()

    def run(self, ms: int) -> None:
        self._deadline = self.now + ms
        if self.running and ms > 0:
            self._go.release()
            self._done.acquire()
        self.now = max(self.now, self._deadline)
        if self._failure:
            failure, self._failure = self._failure, None
            raise failure

    def stop(self) -> None:
        self.running = False
        self._go.release()
        self._thread.join()

    def finish_drawing(self) -> None:
        """With `lazy`, refreshes wait until somebody looks."""
        if self._overdue:
            refresh, self._overdue = self._overdue, None
            refresh()

    def loop(self) -> Any:
        """The firmware's Loop, found on its stack as a debugger would; None if it has none."""
        wanted = getattr(self.interpreter.modules.get("scorekeeper.loop"), "Loop", None)
        frame = sys._current_frames().get(self._thread.ident or 0)
        while frame and type(frame.f_locals.get("self")) is not wanted:
            frame = frame.f_back
        return frame.f_locals["self"] if frame else None

    def polled(self) -> None:
        self._polls += 1
        if self._polls > 4:  # the loop is working, not sleeping, and time must still pass
            self._pass(_BUSY_LOOP_MS)

    def _boot(self) -> None:
        self._go.acquire()
        try:
            if self.running:
                if not self.build.i2c_pins:
                    self.interpreter.modules["board"].DISPLAY = self._built_in_display()
                self.interpreter.run("code.py")
        except PowerCut:
            pass
        except BaseException as error:
            self._failure = error
        self.running = False
        self._done.release()

    def _reset(self) -> None:
        self.restarts = True
        raise PowerCut

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        self._polls = 0
        ms = max(1, round(seconds * 1000))
        if self.now - self.switched_at > _SCAN_AFTER_CHANGE_MS:
            ms = max(ms, min(self.nap_ms, self._deadline - self.now))
        self._pass(ms)

    def _pass(self, ms: int) -> None:
        end = self.now + ms
        while self.now < end:
            if self.now - self.switched_at > _SCAN_AFTER_CHANGE_MS:
                self.now = min(end, self._deadline)
            else:
                self.now += 1
                for scanner in self.scanners:
                    scanner.scan(self._ticks())
            if self.now >= self._deadline:
                self._done.release()
                self._go.acquire()
                if not self.running:
                    raise PowerCut

    def _ticks(self) -> int:
        return (_FIRST_TICK + self.now) % _TICKS_PERIOD

    def _sound(self, pitch: int) -> None:
        amplifier = self.pins.get("SPEAKER_ENABLE")
        self.tones.append((self.now, pitch if amplifier is None or amplifier.level else 0))

    def _print(self, *words: object) -> None:
        self._console(" ".join(map(str, words)) + "\n")

    def _open(self, path: str, mode: str) -> Any:
        name = path.removeprefix("/")
        if name == SPARE:
            return self._drive.open(mode)
        if name == "settings.toml" and self.build.settings is not None:
            return io.BytesIO(self.build.settings)
        if name not in self.interpreter.files:
            raise OSError(errno.ENOENT, "No such file/directory")
        return self.interpreter.files[name].open(mode)

    def _take_drive(self) -> None:
        if self._drive.held_by_computer:
            self._pass(_TAKING_MS)
        self._drive.take_from_computer()

    def _storage(self) -> Namespace:
        storage = Namespace(remount=self._drive.remount)
        if self.build.can_take_drive:
            storage.unsafe_disable_usb_drive = self._take_drive
        return storage

    def _built_in_display(self) -> Any:
        command = pins.Pin("OLED_DC", self)
        bus = blinka.load()["fourwire"].FourWire(pins.Spi(self.panel, command), command=command)
        return self.interpreter.modules["busdisplay"].BusDisplay(
            bus,
            b"\xaf\x00",  # of CircuitPython's set-up, the simulated panel needs only "on"
            width=128,
            height=64,
            colstart=2,
            color_depth=1,
            grayscale=True,
            pixels_in_byte_share_row=False,
            single_byte_bounds=True,
            data_as_commands=True,
            brightness_command=0x81,
            SH1107_addressing=True,
        )

    def _i2c(self, scl: pins.Pin, sda: pins.Pin, *, frequency: int) -> pins.I2c:
        if not self.build.pull_ups or (scl.claim().name, sda.claim().name) != self.build.i2c_pins:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        ready_at = self.now + self.build.answers_after_ms
        return pins.I2c(self.panel, self.build.address, lambda: self.now >= ready_at)

    def _display_class(self) -> type:
        machine = self

        class BusDisplay(blinka.load()["busdisplay"].BusDisplay):  # type: ignore[misc]
            def refresh(self) -> None:
                machine.refreshed_at = machine.now
                machine._overdue = super().refresh
                if not machine._lazy:
                    machine.finish_drawing()

        return BusDisplay

    def _encoder(self, first: pins.Pin, second: pins.Pin) -> Namespace:
        first.claim()
        second.claim()
        return self.knob

    def _neopixel_write(self, line: pins.DigitalInOut, colours: bytes) -> None:
        if line.pin.name == "NEOPIXEL":
            self.lights = bytes(colours)

    def _modules(self, memory: Memory, random: Random) -> dict[str, Any]:
        def print_exception(error: BaseException) -> None:
            self._console("".join(traceback.format_exception(error)))

        return blinka.load() | {
            "board": Namespace(board_id=self.build.board_id, **self.pins),
            "busdisplay": Namespace(BusDisplay=self._display_class()),
            "busio": Namespace(I2C=self._i2c),
            "digitalio": Namespace(DigitalInOut=pins.DigitalInOut),
            "gc": Namespace(collect=lambda: None, mem_free=lambda: _FREE_HEAP),
            "keypad": Namespace(Keys=pins.keys, KeyMatrix=pins.key_matrix, Event=pins.Event),
            "microcontroller": Namespace(nvm=memory, reset=self._reset),
            "memorymap": Namespace(AddressRange=self._drive.address_range),
            "micropython": Namespace(const=lambda value: value),
            "neopixel_write": Namespace(neopixel_write=self._neopixel_write),
            "pwmio": Namespace(PWMOut=pins.PWMOut),
            "random": random,
            "rotaryio": Namespace(IncrementalEncoder=self._encoder),
            "storage": self._storage(),
            "supervisor": Namespace(ticks_ms=self._ticks, runtime=self.runtime),
            "time": Namespace(sleep=self._sleep),
            "traceback": Namespace(print_exception=print_exception),
        }
