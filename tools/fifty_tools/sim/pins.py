"""Simulated pins, and the CircuitPython classes that use them."""

import errno
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from fifty_tools.sim.panel import Panel


class Circuit(Protocol):
    closed: set[tuple[str, str]]  # the switches that are down, each as the two pins it joins
    scanners: list["Scanner"]
    now: int
    switched_at: int

    def polled(self) -> None: ...


GROUND = "GND"
_IS_PICTURE, _ONE_BYTE = 0x40, 0x80  # the bits of a display's I2C control byte


class Pin:
    def __init__(self, name: str, circuit: Circuit) -> None:
        self.name = name
        self.circuit = circuit
        self.level = False
        self.on_tone: Callable[[int], None] = lambda pitch: None
        self._in_use = False

    def claim(self) -> "Pin":
        if self._in_use:
            raise ValueError(f"{self.name} in use")
        self._in_use = True
        return self


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self.pin = pin.claim()

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value

    @property
    def value(self) -> bool:
        return self.pin.level

    @value.setter
    def value(self, level: bool) -> None:
        self.pin.level = bool(level)


class PWMOut:
    def __init__(self, pin: Pin, *, duty_cycle: int, variable_frequency: bool) -> None:
        self._pin = pin.claim()
        self._duty_cycle = duty_cycle
        self.frequency = 500

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._duty_cycle = duty_cycle
        self._pin.on_tone(self.frequency if duty_cycle else 0)


class Event:
    key_number = timestamp = 0
    pressed = False

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, circuit: Circuit, size: int) -> None:
        self._circuit = circuit
        self._size = size
        self._queue: deque[tuple[int, bool, int]] = deque()

    def record(self, key: int, pressed: bool, ticks: int) -> None:
        if len(self._queue) < self._size:
            self._queue.append((key, pressed, ticks))

    def get_into(self, event: Event) -> bool:
        if not self._queue:
            self._circuit.polled()
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.popleft()
        return True

    def __bool__(self) -> bool:
        return bool(self._queue)


class Scanner:
    """As `keypad` does: a key changes once enough scans more than the others say so."""

    def __init__(
        self,
        circuit: Circuit,
        switches: list[tuple[str, str]],
        interval: float = 0.02,
        debounce_threshold: int = 1,
        max_events: int = 64,
    ) -> None:
        self.events = EventQueue(circuit, max_events)
        self._circuit = circuit
        self._switches = switches
        self._interval = max(1, round(interval * 1000))
        self._threshold = debounce_threshold
        self._down = [switch in circuit.closed for switch in switches]  # and no press is reported
        self._doubt = [0] * len(switches)
        circuit.scanners.append(self)

    def reset(self) -> None:
        self._down = [False] * len(self._switches)
        self._circuit.switched_at = self._circuit.now

    def scan(self, ticks: int) -> None:
        if ticks % self._interval:
            return
        for key, switch in enumerate(self._switches):
            if (switch in self._circuit.closed) == self._down[key]:
                self._doubt[key] = max(0, self._doubt[key] - 1)
                continue
            self._doubt[key] += 1
            if self._doubt[key] == self._threshold:
                self._down[key], self._doubt[key] = not self._down[key], 0
                self.events.record(key, self._down[key], ticks)


def keys(pins: Sequence[Pin], *, value_when_pressed: bool, **options: Any) -> Scanner:
    other_end = "3V3" if value_when_pressed else GROUND
    return Scanner(pins[0].circuit, [(pin.claim().name, other_end) for pin in pins], **options)


def key_matrix(rows: Sequence[Pin], columns: Sequence[Pin], **options: Any) -> Scanner:
    for pin in (*rows, *columns):
        pin.claim()
    switches = [(row.name, column.name) for row in rows for column in columns]
    return Scanner(rows[0].circuit, switches, **options)


class _Bus:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False


class Spi(_Bus):
    def __init__(self, panel: Panel, data_or_command: Pin) -> None:
        super().__init__(panel)
        self._data_or_command = data_or_command

    def configure(self, **_: int) -> None:
        pass

    def write(self, data: bytes) -> None:
        self.panel.receive(data, self._data_or_command.level)


class I2c(_Bus):
    def __init__(self, panel: Panel, address: int | None, is_ready: Callable[[], bool]) -> None:
        super().__init__(panel)
        self._address = address
        self._is_ready = is_ready
        self._is_picture = False  # the last control byte also says what a read gives

    def deinit(self) -> None:
        pass

    def probe(self, address: int) -> bool:
        return address == self._address and self.panel.powered and self._is_ready()

    def writeto(self, address: int, buffer: bytes) -> None:
        if not self.probe(address):
            return  # the board's display bus takes no notice of a failed write
        while buffer:
            end = 2 if buffer[0] & _ONE_BYTE else len(buffer)
            self._is_picture = bool(buffer[0] & _IS_PICTURE)
            self.panel.receive(buffer[1:end], self._is_picture)
            buffer = buffer[end:]

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if not self.probe(address):
            raise OSError(errno.ENODEV, "No such device")
        buffer[:] = self.panel.read(len(buffer), self._is_picture)
