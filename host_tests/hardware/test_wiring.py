from xml.etree import ElementTree

import pytest

from fifty_tools.make import wiring


def places(mirrored):
    """Where each label is in a diagram, as x and y."""
    texts = ElementTree.fromstring(wiring.picture(mirrored)).findall(".//{*}text")
    return {
        "".join(text.itertext()): (float(text.get("x")), float(text.get("y"))) for text in texts
    }


def test_the_wiring_uses_the_picos_real_pin_numbers():
    pins = {}
    for wire in wiring.wires():
        pins.setdefault(wire.part, []).append(wire.pin)
    assert pins == {
        "Keypad": [4, 5, 6, 7, 9, 10, 11],
        "Display": [36, 29, 28, 27, 26],
        "Roll button": [18, 20],
        "Piezo": [23, 21],
    }


def test_the_piezo_is_driven_through_a_resistor():
    assert "| Piezo | +, through the 330 Ω resistor | GP16 | 21 |" in wiring.table()
    assert "330 Ω" in places(mirrored=False)


def test_the_diagram_for_the_case_is_the_mirror_image():
    above, below = places(mirrored=False), places(mirrored=True)
    assert above["1 GP0"][0] < 0 < below["GP0 1"][0]
    for wire in wiring.wires():
        x, y = above[wire.terminal]
        assert below[wire.terminal] == pytest.approx((-x, y))
