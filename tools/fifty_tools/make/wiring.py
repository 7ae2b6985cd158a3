"""The Pico build's wiring diagrams and table, from the firmware's own pin map."""

import ast
import re
from itertools import groupby
from typing import Any, NamedTuple

import schemdraw
from schemdraw import elements

from fifty_tools.bundle.payload import FIRMWARE, REPOSITORY

# The Pico's header: pin 1 is at the top left with USB at the top, and they run anticlockwise.
HEADER = """
GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
"""
_PINS = HEADER.split()
_PIEZO_RESISTOR = "330 Ω"  # a piezo is a capacitor: this holds each edge to 10 mA
_PITCH, _WIDTH, _REACH, _PART_WIDTH = 0.6, 6.0, 2.6, 4.6
_COLOURS = {"GND": "black", "3V3": "#cc2222"}


class Wire(NamedTuple):
    part: str
    terminal: str
    pin: int
    resistor: str = ""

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
        Wire("Display", "RES, if it has one", number(pins["RESET"])),
        Wire("Display", "GND", ground_by(pins["SCL"])),
        Wire("Display", "SCL", number(pins["SCL"])),
        Wire("Display", "SDA", number(pins["SDA"])),
        Wire("Roll button", "COM", ground_by(pins["ROLL"])),
        Wire("Roll button", "NO", number(pins["ROLL"])),
        Wire("Piezo", "-", ground_by(pins["PIEZO"])),
        Wire("Piezo", "+", number(pins["PIEZO"]), _PIEZO_RESISTOR),
    ]


class _Diagram:
    """x is from the middle of the Pico, positive towards pins 21 to 40, whichever way it lies."""

    def __init__(self, mirrored: bool) -> None:
        self.flip = -1 if mirrored else 1
        self.drawing = schemdraw.Drawing(
            canvas="svg", show=False, fontsize=11, bgcolor="white", margin=0.5
        )

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.flip * x, y

    def box(self, x0: float, y0: float, x1: float, y1: float, fill: str) -> None:
        shape = elements.Rect(self.at(x0, y0), self.at(x1, y1), fill=fill)
        self.drawing.add(shape.at((0, 0)).theta(0).zorder(0))

    def text(self, x: float, y: float, words: str, towards: int = 0) -> None:
        """Centred, or running `towards` -1 or 1 in x. The letters are never mirrored."""
        align: Any = {-1: "right", 0: "center", 1: "left"}[self.flip * towards]
        # schemdraw moves every label 0.1 to the right, and sets it on its baseline.
        x, y = self.at(x + 0.2 * towards, y)
        label = elements.Label().at((x - 0.1, y - 0.19)).theta(0)
        self.drawing.add(label.label(words, ofst=0, halign=align, valign="base"))


def _side(pin: int) -> int:
    return -1 if pin <= 20 else 1


def _height(pin: int) -> float:
    return -min(pin, 41 - pin) * _PITCH


def _draw_pico(diagram: _Diagram) -> None:
    diagram.box(-_WIDTH / 2, 0, _WIDTH / 2, -21 * _PITCH, "#d8f0d8")
    diagram.box(-0.8, 0.4, 0.8, -0.5, "#dddddd")
    diagram.text(0, 0, "USB")
    for pin, signal in enumerate(_PINS, 1):
        x, y = _side(pin) * _WIDTH / 2, _height(pin)
        diagram.drawing.add(elements.Dot(open=True).at(diagram.at(x, y)))
        words = f"{pin} {signal}" if diagram.flip * x < 0 else f"{signal} {pin}"
        diagram.text(x, y, words, -_side(pin))


def _draw_part(diagram: _Diagram, own: list[Wire]) -> None:
    side = _side(own[0].pin)
    heights = [_height(wire.pin) for wire in own]
    top, bottom = max(heights) + 0.4, min(heights) - 0.4
    start, edge = side * _WIDTH / 2, side * (_WIDTH / 2 + _REACH)
    diagram.box(edge, top, edge + side * _PART_WIDTH, bottom, "#eef2ff")
    diagram.text(edge + side * _PART_WIDTH, (top + bottom) / 2, own[0].part, -side)
    for wire, y in zip(own, heights, strict=True):
        kind = elements.ResistorIEC if wire.resistor else elements.Line
        line = kind(color=_COLOURS.get(wire.signal, "#2255cc"))
        diagram.drawing.add(line.endpoints(diagram.at(start, y), diagram.at(edge, y)))
        diagram.text(edge, y, wire.terminal, side)
        if wire.resistor:
            diagram.text((start + edge) / 2, y + 0.45, wire.resistor)


def picture(mirrored: bool) -> bytes:
    diagram = _Diagram(mirrored)
    _draw_pico(diagram)
    if mirrored:
        diagram.text(0, -13.2, "Pico, seen from below, as it is in the case")
    else:
        diagram.text(0, -13.2, "Pico, seen from above")
        for name, half_width, y in (("LED", 0.5, -1.2), ("BOOTSEL", 0.95, -2.7)):
            diagram.box(-1.3, y + 0.3, 2 * half_width - 1.3, y - 0.3, "white")
            diagram.text(half_width - 1.3, y, name)
    for _, own in groupby(wires(), lambda wire: wire.part):
        _draw_part(diagram, list(own))
    return bytes(diagram.drawing.get_imagedata("svg"))


def _row(wire: Wire) -> str:
    through = f", through the {wire.resistor} resistor" if wire.resistor else ""
    return f"| {wire.part} | {wire.terminal}{through} | {wire.signal} | {wire.pin} |"


def table() -> str:
    rows = map(_row, wires())
    return "\n".join(
        ["| part | its terminal | Pico signal | Pico pin |", "|---|---|---|---|", *rows]
    )


def files() -> dict[str, bytes]:
    guide = (REPOSITORY / "hardware/pico/README.md").read_text(encoding="utf-8")
    marked = r"(?s)(<!-- wiring table -->\n).*?(<!-- end -->)"
    guide, count = re.subn(marked, lambda marks: f"{marks[1]}{table()}\n{marks[2]}", guide)
    assert count == 1, "hardware/pico/README.md has lost the marks round its wiring table"
    return {
        "hardware/pictures/wiring.svg": picture(mirrored=False),
        "hardware/pictures/wiring-mirrored.svg": picture(mirrored=True),
        "hardware/pico/README.md": guide.encode(),
    }
