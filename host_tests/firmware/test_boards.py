from dataclasses import replace

import pytest

from fifty_tools.sim.boards import BUILDS, KEYS
from support.saves import saved

PICO = BUILDS["pico"]


def picture(plug_in, build):
    return plug_in(build, saved("55 66"), lazy=False).keys("3 3 miss").image()


@pytest.mark.parametrize(
    "build",
    [
        PICO,
        BUILDS["pico2"],
        replace(PICO, address=0x3D),
        replace(PICO, settings=b'CIRCUITPY_WIFI_SSID = "caf\xc3\xa9"\n# FIFTY_ROTATION = 180\n'),
        replace(PICO, controller="sh1106", settings=b'FIFTY_DISPLAY = "SH1106"\n'),
        replace(
            PICO,
            controller="sh1106",
            settings="fifty_display=“sh1106” # big\r\n".encode("utf-8-sig"),
        ),
        replace(PICO, controller="sh1106", settings="FIFTY_DISPLAY = 'SH1106'".encode("utf-16")),
    ],
)
def test_every_build_shows_what_the_macropad_shows(plug_in, build):
    assert picture(plug_in, build) == picture(plug_in, "macropad")


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_a_display_can_be_mounted_upside_down(plug_in, controller):
    settings = f'FIFTY_ROTATION = 180\nFIFTY_DISPLAY = "{controller}"'.encode()
    turned = picture(plug_in, replace(PICO, controller=controller, settings=settings))
    assert turned.rotate(180) == picture(plug_in, "macropad")


@pytest.mark.parametrize(
    ("fault", "cause", "blinks"),
    [
        ({"address": None}, "no display at 0x3C or 0x3D", 1),
        ({"pull_ups": False}, "no pull-ups", 2),
        ({"settings": b'FIFTY_DISPLAY = "SSD1309"'}, "FIFTY_DISPLAY must be SSD1306 or SH1106", 3),
        ({"settings": b"FIFTY_ROTATON = 180"}, "FIFTY_ROTATON", 3),
        ({"board_id": "other_board"}, "unknown board other_board", 4),
    ],
)
def test_a_bad_build_names_the_cause_and_blinks(plug_in, fault, cause, blinks):
    device = plug_in(replace(PICO, **fault))
    levels = ""
    for _ in range(20):
        levels += "01"[device.machine.pins["LED"].level]
        device.wait(100)
    assert levels.count("10") == blinks
    assert cause in device.console


def test_the_self_test_shows_every_key_and_leaves_the_save_alone(plug_in, board):
    memory = saved("55")
    image = bytes(memory.data)
    device = plug_in(board, memory, held=["menu"])
    device.set_key("menu", False)
    assert device.choose("Self-test").image().getextrema()[0]
    for key in KEYS:
        assert f"[{key}]" not in "".join(device.rows())
        assert f"[{key}]" in "".join(device.keys(key).rows())
    assert len({pitch for _, pitch in device.machine.tones}) > 12
    assert device.keys("undo undo").choose("Carry on").totals() == [25, 0]
    assert device.keys("menu").choose("Self-test").keys("5 5 undo undo menu").totals() == [25, 0]
    assert memory.data == image
