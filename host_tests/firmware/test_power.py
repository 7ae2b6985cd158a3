from random import Random

import pytest

from fifty.save.store import Store
from fifty_tools.sim.memory import BLANK, Memory
from support.saves import saved


@pytest.mark.parametrize("keys", ["5 5", "miss", "roll", "2 5 miss miss"])
def test_the_same_picture_is_back_after_a_power_cut(plug_in, board, keys):
    device = plug_in(board, saved("55 11", miss_turn=True)).keys(keys)
    picture = device.image()
    device.power_on()
    assert device.image() == picture


def test_a_throw_is_not_shown_until_it_is_saved(plug_in):
    device = plug_in(memory=saved("55"), lazy=False).keys("3")
    device.memory.cut_at_write(1, Random(1))
    assert (device.keys("3").machine.running, device.line()) == (False, "BEN: 3 and ...")
    device.power_on()
    assert device.totals() == [25, 0]


@pytest.mark.parametrize("image", [Random(1).randbytes(4096), bytes(4096)])
def test_junk_is_explained_before_set_up(plug_in, image):
    device = plug_in(memory=Memory(image))
    assert device.rows()[1:3] == ["No saved game could", "be read."]
    device.keys("miss" + " roll" * 9 + " 5 5").power_on()
    assert device.totals() == [0, 25]


def test_damage_is_explained_and_what_came_before_is_kept(plug_in):
    memory = saved("55 33 11 miss")
    memory.data[Store(memory).end - 2] = 0
    device = plug_in(memory=memory)
    assert device.rows()[:3] == ["The save is damaged", "The game is kept up", "to throw 2."]
    assert device.keys("roll").totals() == [25, 3]


def test_a_newer_save_is_not_overwritten_without_asking(plug_in):
    image = b"Fifty\x02" + BLANK[6:]
    device = plug_in(memory=Memory(image)).keys("roll" + " roll" * 9 + " 5 5 miss")
    assert (device.totals(), device.line(), device.memory.data) == (
        [0, 25],
        "Game NOT being saved",
        image,
    )
    device.power_on()
    device.choose("Erase it").power_on()
    assert device.screen == "keys"


class Stuck(Memory):
    def __setitem__(self, index, value):
        pass


def test_when_saving_fails_play_goes_on_and_the_screen_says_so(plug_in):
    device = plug_in(memory=Stuck(saved().data)).keys("5 5")
    assert (device.picked(), device.totals()) == ("Game NOT being saved", [25, 0])
    assert device.keys("3 3").picked() == "BEN scores 3"
    assert device.keys("miss").picked() == "Game NOT being saved"


def test_a_full_memory_is_erased_in_a_pause_and_play_goes_on(plug_in):
    device = plug_in(memory=saved("55 33" + " miss" * 3990))
    for _ in range(30):
        device.press("miss")
    assert device.memory.erases == 0
    assert device.keys(".").memory.erases == 1
    assert device.keys("1 1 left").rows()[:3] == [
        "History throw 4023",
        "ANN 1-1 +3 28",
        "256 x no double",
    ]
    assert device.rows()[3] == "(earlier not kept)"


def test_a_fault_is_shown_and_a_key_resumes_the_game(plug_in, board):
    device = plug_in(board, saved("55"))
    device.may_crash = True
    device.machine.app().play.table = None
    assert device.keys("miss . ").rows()[:2] == ["Sorry, a fault", "AttributeError"]
    assert "Traceback" in device.console and "play.py" in device.console
    device.wait(601_000)
    assert not device.machine.panel.on
    assert (device.keys("5").totals(), device.state()["throws"]) == ([25, 0], 2)


def test_a_fault_that_recurs_cannot_trap_the_device(plug_in, board):
    class Poisoned(Memory):
        def __getitem__(self, index):
            assert self.data == BLANK
            return super().__getitem__(index)

    device = plug_in(board, Poisoned(saved("55").data))
    device.may_crash = True
    assert device.keys(". roll .").screen == "fault"
    device.set_key("menu", True)
    device.power_on()
    device.set_key("menu", False)
    device.choose("Fresh start").keys("roll")
    assert device.memory.data != BLANK
    assert device.choose("Fresh start").choose("Yes").screen == "keys"


def test_a_computer_touching_the_drive_does_not_restart_the_game(plug_in, board):
    machine = plug_in(board).machine
    assert machine.runtime.autoreload is False
