"""The simulator takes the drive from a computer as CircuitPython does."""

from dataclasses import replace

import pytest

from fifty_tools.bundle import payload
from fifty_tools.sim.boards import BUILDS
from fifty_tools.sim.drive import Drive
from fifty_tools.sim.memory import Memory
from fifty_tools.sim.simulator import Simulator

PROGRAM = """
import board, keypad, storage, time
keys = keypad.Keys([board.GP15], value_when_pressed=False, interval=0.001)
if hasattr(storage, "unsafe_disable_usb_drive"):
    storage.unsafe_disable_usb_drive()
print("pressed" if keys.events else "not pressed")
for attempt in (lambda: storage.remount("/", readonly=False), lambda: open("/fifty.sav", "r+b")):
    try:
        attempt()
        print("done")
    except (OSError, RuntimeError):
        print("refused")
while True:
    time.sleep(1)
"""


@pytest.fixture
def start(monkeypatch, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.setattr(payload, "sources", lambda: {"code.py": tmp_path / "program.py"})
    simulator = Simulator("pico")

    def power_on(computer=True, **changes):
        simulator.build = replace(BUILDS["pico"], **changes)
        simulator.drive.held_by_computer = computer
        simulator.power_on()
        return simulator

    yield power_on
    simulator.close()


def test_taking_the_drive_waits_for_the_computer_and_keeps_presses(start):
    simulator = start()
    simulator.press("roll")
    simulator.wait(2499 - simulator.machine.now)
    assert simulator.console == ""
    simulator.wait(2)
    assert simulator.console.split("\n")[:3] == ["pressed", "refused", "done"]
    assert simulator.drive.taken
    assert not start().drive.taken


def test_a_spare_that_is_marked_read_only_does_not_open_for_writing():
    drive = Drive(Memory(), read_only=True)
    drive.remount("/", readonly=False)
    with pytest.raises(PermissionError):
        drive.open("r+b")


def test_the_firmwares_folder_is_not_on_the_path_until_code_py_puts_it_there(monkeypatch, tmp_path):
    (tmp_path / "program.py").write_text("import fifty")
    files = payload.sources() | {"code.py": tmp_path / "program.py"}
    monkeypatch.setattr(payload, "sources", lambda: files)
    with pytest.raises(ImportError, match="fifty"):
        Simulator("pico").power_on()


def test_with_no_computer_there_is_no_wait(start):
    assert start(computer=False).console == "not pressed\ndone\ndone\n"


def test_an_older_circuitpython_cannot_take_the_drive(start):
    assert start(can_take_drive=False).console == "not pressed\nrefused\nrefused\n"
