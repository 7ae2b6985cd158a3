"""The Pico build's wiring diagram and table, from the firmware's own pin map."""

import ast
import re
from typing import Any, NamedTuple

import schemdraw
from schemdraw import elements

from fifty_tools.payload import FIRMWARE, REPOSITORY

# The Pico's header: pin 1 is at the top left with USB at the top, and they run anticlockwise.
HEADER = """
GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
"""
_PINS = HEADER.split()
_PITCH, _WIDTH, _REACH = 0.6, 6.0, 2.0
_COLOURS = {"GND": "black", "3V3": "#cc2222"}


class Wire(NamedTuple):
    part: str
    terminal: str
    pin: int

    @property
    def signal(self) -> str:
        return _PINS[self.pin - 1]


def _pin_map() -> dict[str, Any]:
    source = (FIRMWARE / "scorekeeper/boards/raspberry_pi_pico.py").read_text(encoding="utf-8")
    return {
        ast.unparse(node.targets[0]): ast.literal_eval(node.value)
        for node in ast.parse(source).body
        if isinstance(node, ast.Assign)
    }


def wires() -> list[Wire]:
    pins = _pin_map()

    def number(signal: str) -> int:
        return _PINS.index(signal) + 1

    def ground_by(signal: str) -> int:
        grounds = [pin for pin, name in enumerate(_PINS, 1) if name == "GND"]
        return min(grounds, key=lambda pin: abs(pin - number(signal)))

    lines = [f"row {n + 1}" for n in range(4)] + [f"column {n + 1}" for n in range(3)]
    keypad = zip(lines, pins["ROWS"] + pins["COLUMNS"], strict=True)
    return [
        *(Wire("Keypad", f"{n}: {line}", number(pin)) for n, (line, pin) in enumerate(keypad, 1)),
        Wire("Display", "VCC", number("3V3")),
        Wire("Display", "GND", ground_by(pins["SCL"])),
        Wire("Display", "SCL", number(pins["SCL"])),
        Wire("Display", "SDA", number(pins["SDA"])),
        Wire("Roll button", "COM", ground_by(pins["ROLL"])),
        Wire("Roll button", "NO", number(pins["ROLL"])),
        Wire("Piezo", "-", ground_by(pins["PIEZO"])),
        Wire("Piezo", "+", number(pins["PIEZO"])),
    ]


def _place(pin: int) -> tuple[float, float]:
    return (0, -pin * _PITCH) if pin <= 20 else (_WIDTH, (pin - 41) * _PITCH)


def diagram() -> bytes:
    drawing = schemdraw.Drawing(canvas="svg", show=False, fontsize=11, bgcolor="white", margin=0.5)

    def box(left: float, top: float, right: float, bottom: float, fill: str) -> None:
        drawing.add(
            elements.Rect((left, bottom), (right, top), fill=fill).at((0, 0)).theta(0).zorder(0)
        )

    def text(x: float, y: float, words: str, align: Any = "center") -> None:
        drawing.add(
            elements.Label()
            .at((x, y - 0.11))
            .theta(0)
            .label(words, ofst=0, halign=align, valign="base")
        )

    box(0, 0, _WIDTH, -21 * _PITCH, "#d8f0d8")
    box(2.2, 0.4, 3.8, -0.5, "#dddddd")
    text(_WIDTH / 2, 0, "USB")
    box(1.8, -2.1, 3.7, -2.9, "white")
    text(2.75, -2.5, "BOOTSEL")
    text(_WIDTH / 2, -13.2, "Pico, seen from above")
    for pin, signal in enumerate(_PINS, 1):
        x, y = _place(pin)
        drawing.add(elements.Dot(open=True).at((x, y)))
        if x:
            text(x - 0.2, y, f"{signal} {pin}", "right")
        else:
            text(x + 0.2, y, f"{pin} {signal}", "left")

    for part in dict.fromkeys(wire.part for wire in wires()):
        own = [wire for wire in wires() if wire.part == part]
        heights = [_place(wire.pin)[1] for wire in own]
        start = _place(own[0].pin)[0]
        way = 1 if start else -1
        edge = start + way * _REACH
        box(edge, max(heights) + 0.4, edge + way * 4.2, min(heights) - 0.4, "#eef2ff")
        text(edge + way * 3.1, sum(heights) / len(heights), part)
        for wire, y in zip(own, heights, strict=True):
            colour = _COLOURS.get(wire.signal, "#2255cc")
            drawing.add(elements.Line(color=colour).at((start, y)).to((edge, y)))
            text(edge + way * 0.2, y, wire.terminal, "left" if start else "right")
    return bytes(drawing.get_imagedata("svg"))


def table() -> str:
    rows = [f"| {wire.part} | {wire.terminal} | {wire.signal} | {wire.pin} |" for wire in wires()]
    return "\n".join(
        ["| part | its terminal | Pico signal | Pico pin |", "|---|---|---|---|", *rows]
    )


def files() -> dict[str, bytes]:
    guide = (REPOSITORY / "hardware/README.md").read_text(encoding="utf-8")
    marked = r"(?s)(<!-- wiring table -->\n).*?(<!-- end -->)"
    guide, count = re.subn(marked, lambda marks: f"{marks[1]}{table()}\n{marks[2]}", guide)
    assert count == 1, "hardware/README.md has lost the marks round its wiring table"
    return {"hardware/pictures/wiring.svg": diagram(), "hardware/README.md": guide.encode()}
