import re
from contextlib import closing
from dataclasses import replace
from functools import cache

import pytest

from fifty_tools.bundle import payload
from fifty_tools.bundle.payload import REPOSITORY
from fifty_tools.sim.boards import BUILDS, KEYS
from support.device import Device
from support.saves import saved

PICO = BUILDS["pico"]
OWN_BOARD_FILE = """
import board, keypad
from scorekeeper.boards import SCAN_SECONDS, SCANS_TO_AGREE, Hardware
from scorekeeper.oled import open_oled

def build():
    rows, columns = [board.GP2, board.GP3, board.GP4, board.GP5], [board.GP6, board.GP7, board.GP8]
    keys = keypad.KeyMatrix(rows, columns, interval=SCAN_SECONDS, debounce_threshold=SCANS_TO_AGREE)
    return Hardware(open_oled("GP21", "GP20"), keys, roll_pin=board.GP15, speaker_pin=board.GP16)
"""


def picture(plug_in, build):
    return plug_in(build, saved("55 66"), lazy=False).keys("3 3 miss").image()


@cache
def right_picture():
    with closing(Device("macropad", saved("55 66"), lazy=False)) as device:
        return device.keys("3 3 miss").image()


@pytest.mark.parametrize(
    "build",
    [
        PICO,
        *(BUILDS[name] for name in ("pico2", "picow", "pico2w")),
        replace(PICO, address=0x3D),
        replace(PICO, controller="sh1106"),
        replace(PICO, controller="sh1106", answers_after_ms=110, address=0x3D),
        replace(PICO, controller="sh1106", settings=b"FIFTY_ROTATION = 0"),
        replace(PICO, answers_after_ms=110),
        replace(PICO, settings=b'FIFTY_DISPLAY = "SSD1309"'),
        replace(PICO, controller="sh1106", settings=b'"FIFTY_DISPLAY" = "sh1106"'),
        replace(PICO, controller="sh1106", settings=b"\t'FIFTY_DISPLAY'\t= 'sh1106'"),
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
    assert picture(plug_in, build) == right_picture()


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_a_display_can_be_mounted_upside_down(plug_in, controller):
    settings = f'FIFTY_ROTATION = 180\nFIFTY_DISPLAY = "{controller}"'.encode()
    turned = picture(plug_in, replace(PICO, controller=controller, settings=settings))
    assert turned.rotate(180) == right_picture()


@pytest.mark.parametrize(
    ("fault", "cause", "blinks"),
    [
        ({"address": None}, "no display at 0x3C or 0x3D", 1),
        ({"pull_ups": False}, "no pull-ups", 2),
        ({"settings": b'FIFTY_DISPLAY = "SH1107"'}, "must be SSD1306 or SSD1309 or SH1106", 3),
        ({"settings": b'"FIFTY_ROTATON" = 180'}, "FIFTY_ROTATON", 3),
        ({"settings": b"FIFTY_ROTATON = 180"}, "FIFTY_ROTATON", 3),
        ({"board_id": "other_board"}, "no file for board other_board", 4),
        ({"missing": ("scorekeeper/main.py",)}, "deploy again", 4),
    ],
)
def test_a_bad_build_names_the_cause_and_blinks(plug_in, fault, cause, blinks):
    device = plug_in(replace(PICO, **fault))
    levels = ""
    for _ in range(100 + 40 * blinks):
        levels += "01"[device.machine.pins["LED"].level]
        device.wait(25)
    flashes = [len(flash) for flash in levels.split("0") if flash]
    assert (
        min(flashes[:6]) <= max(flashes[:6]) <= 3 and sum(flash > 10 for flash in flashes) == blinks
    )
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
    assert device.menu("More", "Self-test").keys("5 5 undo undo menu").totals() == [25, 0]
    assert memory.data == image


def test_the_guides_key_presses_lead_through_the_self_test_to_a_game(plug_in, board):
    guide = (REPOSITORY / "hardware" / board / "README.md").read_text(encoding="utf-8")
    steps = guide[guide.index("Run the self-test") : guide.index("Press roll until")]
    device, screens = plug_in(board), []
    for run in re.findall(r"press((?:\s+`\w+`)+)", steps):
        screens.append(device.keys(run.replace("`", "") + " .").screen)
    assert screens == ["self-test", "self-test", "more", "keys"]
    assert any(device.keys("roll").screen == "choose-game" for _ in range(3))
    assert "Exactly 50" in device.says() and "about 420 throws" in device.says()
    assert "Fifty or More" in device.keys("right").says()
    assert "game" in [device.keys("roll").screen for _ in range(12)]


@pytest.mark.parametrize(
    ("controller", "settings", "shift"),
    [("sh1106", b'FIFTY_DISPLAY = "SSD1306"', -2), ("ssd1306", b'FIFTY_DISPLAY = "SH1106"', 2)],
)
def test_the_wrong_kind_of_display_only_shifts_the_picture(plug_in, controller, settings, shift):
    right = right_picture()
    wrong = picture(plug_in, replace(PICO, controller=controller, settings=settings))
    assert wrong.crop((2 + shift, 0, 126 + shift, 64)) == right.crop((2, 0, 126, 64))


def test_files_that_the_board_refuses_are_not_just_deployed_again(plug_in, monkeypatch, tmp_path):
    (tmp_path / "main.py").write_text("raise ValueError('incompatible .mpy file')")
    files = payload.sources() | {"scorekeeper/main.py": tmp_path / "main.py"}
    monkeypatch.setattr(payload, "sources", lambda: files)
    assert "if that fails, install CircuitPython 10" in plug_in().console


def test_a_line_in_the_file_wins_over_the_keys(plug_in):
    device = plug_in(replace(PICO, settings=b'FIFTY_DISPLAY = "SSD1306"'), held=["menu"])
    device.set_key("menu", False)
    assert "Carry on" in device.keys("1").says()


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("gone_ms", [0, 10_000])
def test_a_display_that_loses_power_comes_back_and_nothing_is_lost(plug_in, controller, gone_ms):
    settings = f'FIFTY_DISPLAY = "{controller}"'.encode()
    device = plug_in(
        replace(PICO, controller=controller, settings=settings), saved("55"), lazy=False
    )
    panel, contrast = device.machine.panel, device.machine.panel.contrast
    panel.set_power(False)
    device.wait(gone_ms)
    device.keys("1 1")
    panel.set_power(True)
    assert device.rows() == []
    device.wait(3000)
    assert not panel.showed_noise
    assert (device.totals(), panel.contrast, device.replug().totals()) == (
        [25, 3],
        contrast,
        [25, 3],
    )


def test_a_builders_own_board_file_works(plug_in, monkeypatch, tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOARD_FILE)
    files = payload.sources() | {"scorekeeper/boards/own.py": tmp_path / "own.py"}
    monkeypatch.setattr(payload, "sources", lambda: files)
    assert plug_in(replace(PICO, board_id="own"), saved()).keys("5 5").totals() == [25, 0]


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("settings", [None, b'FIFTY_DISPLAY = "SH1106"'])
def test_a_panel_is_cleared_before_it_is_switched_on(plug_in, controller, settings):
    build = replace(PICO, controller=controller, settings=settings)
    device = plug_in(build, saved("55"), lazy=False)
    panel, before = device.machine.panel, device.image()
    assert panel.on and not panel.showed_noise
    panel.set_power(False)
    device.wait(3000)
    panel.set_power(True)
    device.wait(3000)
    assert device.image() == before and not panel.showed_noise


def test_a_display_that_lost_power_in_its_sleep_wakes_with_no_noise(plug_in):
    device = plug_in(replace(PICO, controller="sh1106"))
    panel = device.machine.panel
    device.machine.nap_ms = 1000
    device.wait(610_000)
    assert not panel.on
    panel.set_power(True)
    assert device.keys("menu").image().getbbox() and not panel.showed_noise


def test_the_upkeep_of_a_lit_panel_never_blanks_it(plug_in):
    device = plug_in(PICO, saved("55"), lazy=False)
    panel, before, pictures = device.machine.panel, device.image(), []
    receive = panel.receive
    panel.receive = lambda *given: (receive(*given), pictures.append(panel.image()))
    device.wait(3000)
    assert pictures and all(each == before for each in pictures)


def test_low_brightness_lowers_the_drive_to_the_controllers_own_defaults(plug_in):
    device = plug_in(PICO, saved("55")).menu("More", "Settings").choose("Brightness")
    panel, levels = device.machine.panel, []
    for _ in range(4):
        device.keys("roll").wait(3000)  # the upkeep must not put the drive back
        levels.append((panel.contrast, panel.precharge, panel.vcomh))
    assert levels == [(26, 0x22, 0x20), (89, 0x22, 0x20), (178, 0xF1, 0x30), (255, 0xF1, 0x30)]


@pytest.mark.parametrize(("settings", "is_read"), [(None, False), (b"", False), (b"A = 1", True)])
def test_what_opens_the_display_is_loaded_if_needed_and_not_kept(plug_in, settings, is_read):
    interpreter = plug_in(replace(PICO, settings=settings)).machine.interpreter
    assert any(path.stem == "settings_file" for path in interpreter.imported) == is_read
    openers = ("settings_file", "oled", "boards.raspberry_pi_pico")
    assert not {f"scorekeeper.{name}" for name in openers} & set(interpreter.modules)


@pytest.mark.parametrize("taps", ["", "roll", "5"])
def test_a_reset_waits_until_the_knob_is_up(plug_in, monkeypatch, tmp_path, taps):
    (tmp_path / "menu.py").write_text("raise MemoryError")
    files = payload.sources() | {"scorekeeper/parts/menu.py": tmp_path / "menu.py"}
    monkeypatch.setattr(payload, "sources", lambda: files)
    device = plug_in(memory=saved("55")).keys("menu .")
    device.may_crash, machine = True, device.machine
    device.set_key("spare-roll", True)
    device.wait(100)
    assert device.keys(taps + " .").machine is machine
    device.set_key("spare-roll", False)
    device.wait(100)
    assert device.machine is not machine and device.totals() == [25, 0]
