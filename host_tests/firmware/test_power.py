from dataclasses import replace
from random import Random
from types import SimpleNamespace as Namespace

import pytest

from fifty.save.store import Store
from fifty_tools.sim.boards import BUILDS
from fifty_tools.sim.drive import Drive
from fifty_tools.sim.memory import BLANK, Memory
from support.saves import memory_of, nearly_full, new_store, play, saved


@pytest.mark.parametrize("keys", ["5 5", "miss", "roll", "2 5 miss miss"])
def test_the_same_picture_is_back_after_a_power_cut(plug_in, board, keys):
    device = plug_in(board, saved("55 55", miss_turn=True)).keys(keys + " .")
    picture = device.image()
    device.power_on()
    assert device.image() == picture


def test_a_throw_is_not_shown_until_it_is_saved(plug_in):
    device = plug_in(memory=saved("55"), lazy=False).keys("3")
    device.memory.cut_at_write(1, Random(1), 0.4)
    assert (device.keys("3").machine.running, device.line()) == (False, "BEN: 3 and ...")
    device.power_on()
    assert (device.totals(), device.line()) == ([25, 0], "Cut off: check totals")


@pytest.mark.parametrize("image", [Random(1).randbytes(4096), bytes(4096)])
def test_junk_is_explained_before_set_up(plug_in, image):
    device = plug_in(memory=Memory(image))
    assert device.rows()[1:3] == ["No saved game could", "be read."]
    device.keys("miss" + " roll" * 9 + " 5 5").power_on()
    assert device.totals() == [0, 25]


def test_damage_is_explained_and_what_came_before_is_kept(plug_in):
    memory = saved("55 33 11 miss")
    memory.data[4096 - Store(memory).free - 2] = 0
    device = plug_in(memory=memory)
    assert device.rows()[:3] == ["The save is damaged", "The game is kept up", "to throw 2."]
    assert device.keys("roll").totals() == [25, 3]


def test_a_newer_save_is_not_overwritten_without_asking(plug_in):
    image = b"Fifty\x04" + BLANK[6:]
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
    assert device.keys("miss").line() == "Game NOT being saved"
    assert device.keys("miss 5 5").rows()[0] == "Game NOT being saved"


def test_a_full_memory_is_erased_in_a_pause_on_the_game_screen_alone(plug_in):
    device = plug_in(memory=nearly_full()).keys("miss " * 10 + "left . . menu . .")
    assert device.memory.erases == 0
    throws = device.keys("menu .").state()["throws"]
    assert (device.memory.erases, len(device.drive.sectors_written)) == (1, 1)
    rows = device.keys("1 1 left").rows()
    assert (rows[0], *rows[2:]) == (
        f"History throw {throws + 1}",
        "256 x no double",
        "(earlier not kept)",
    )


@pytest.mark.parametrize("write", range(1, 8))
def test_a_cut_in_that_erase_loses_nothing_and_the_screen_says_when_the_spare_was_used(
    plug_in, write
):
    device = plug_in(memory=nearly_full()).keys("miss " * 10)
    before, machine = device.state(), device.machine
    device.arm_cut(write)
    assert device.keys(".").machine is not machine
    assert (device.line() == "Restored from spare") == (write in (3, 4, 5))
    assert (device.totals(), device.keys("miss").state()["throws"]) == (
        [25, 3],
        before["throws"] + 1,
    )


@pytest.mark.parametrize("model", ["picow", "pico2w"])
def test_the_boards_with_a_radio_keep_a_spare_too(plug_in, model):
    device = plug_in(model, nearly_full()).keys("miss " * 10)
    device.arm_cut(3)
    assert (device.keys(".").line(), device.totals()) == ("Restored from spare", [25, 3])


def test_a_restored_save_with_no_game_gets_a_notice(plug_in):
    device = plug_in(memory=nearly_full()).menu("New game", "Yes", "Exactly", "2", "ANN", "BEN")
    device.arm_cut(4)
    assert "restored from the spare copy" in device.choose("ANN").says()
    assert device.keys("5").menu("Last game", "Yes").totals() == [25, 3]


def test_presses_made_during_a_rewrite_are_kept(plug_in, board):
    device = plug_in(board, nearly_full()).keys("miss " * 10)
    throws = device.state()["throws"]
    while not device.drive.writable:
        device.wait(1)
    device.tap("miss")
    assert (device.memory.erases, device.replug().state()["throws"]) == (1, throws + 1)


@pytest.mark.parametrize(
    ("back", "words", "totals"),
    [(40, "An earlier game is lost", [0, 3]), (10, "The latest game is lost", None)],
)
def test_damage_elsewhere_is_explained_and_an_old_win_is_never_shown(plug_in, back, words, totals):
    store = play(new_store(), "55" + " 12" * 19 + " 55")
    store.begin_game(store.game.rules, store.game.names, 1)
    memory_of(play(store, "11")).data[4096 - store.free - back] = 0
    device = plug_in(memory=memory_of(store))
    assert words in device.says()
    assert (device.keys("roll").state()["totals"], device.state()["winner"]) == (totals, None)


class Failing(Memory):
    error = None

    def __setitem__(self, index, value):
        error, self.error = self.error, None
        if error:
            raise error
        super().__setitem__(index, value)


@pytest.mark.parametrize("error", [AttributeError, MemoryError])
def test_a_fault_is_shown_with_the_lights_off_and_a_key_resumes_the_game(plug_in, board, error):
    device = plug_in(board, Failing(saved().data)).keys("5 5")
    device.may_crash, device.memory.error = True, error
    assert device.keys("miss . ").rows()[:2] == ["Sorry, a fault", error.__name__]
    assert "Traceback" in device.console and "play.py" in device.console
    assert set(device.key_colours()) == {(0, 0, 0)} and not device.machine.pins["LED"].level
    assert device.machine.tones[-1][1] == 0
    device.wait(601_000)
    assert not device.machine.panel.on
    machine = device.machine
    assert (device.keys("5").totals(), device.state()["throws"]) == ([25, 0], 1)
    assert (device.machine is not machine) == (error is MemoryError)


def test_running_out_of_ram_for_the_odds_is_no_fault_and_is_called_that(plug_in):
    def greedy(*_):
        yield bytearray(1 << 62)

    device = plug_in(memory=saved())
    odds = Namespace(win_chances_job=greedy, mean_length_job=greedy)
    interpreter, load = device.machine.interpreter, device.machine.interpreter.load
    interpreter.load = lambda name: odds if name == "fifty.odds" else load(name)
    assert "No answer. The board ran out of memory" in device.keys("right .").says()
    device.keys("undo").menu("New game", "Yes", "Own rules", "Play these")
    assert device.line() == "length: out of memory"


def test_a_fault_that_recurs_cannot_trap_the_device(plug_in, board):
    class Poisoned(Memory):
        def __getitem__(self, index):
            assert self.erases
            return super().__getitem__(index)

    device = plug_in(board, Poisoned(saved("55").data))
    device.may_crash = True
    assert device.keys(". roll .").screen == "fault"
    device.set_key("menu", True)
    device.power_on()
    device.set_key("menu", False)
    assert device.keys("menu").screen == "rescue"
    assert device.choose("Fresh start").keys("menu").screen == "confirm"
    assert device.keys("roll").memory.erases == 0
    assert device.choose("Fresh start").choose("Yes").screen == "keys"


def test_a_computer_touching_the_drive_does_not_restart_the_game(plug_in, board):
    machine = plug_in(board).machine
    assert machine.runtime.autoreload is False


def full_with_a_computer(plug_in, board="pico"):
    device = plug_in(board, memory_of(play(Store(nearly_full()), "miss " * 45)))
    device.drive.held_by_computer = True
    return device.replug()


def test_the_drive_is_not_taken_while_the_erase_can_wait(plug_in):
    device = full_with_a_computer(plug_in).keys(". . left . undo . 5")
    assert (device.drive.taken, device.memory.erases) == (False, 0)


def test_the_screen_says_why_the_drive_is_taken_and_no_press_is_lost_meanwhile(plug_in, board):
    device = full_with_a_computer(plug_in, board)
    throws = device.state()["throws"]
    for key in ("miss", "1", "1", "miss"):
        device.tap(key)
    assert device.says().startswith("Saving: one moment Taking the drive from the computer")
    assert (sum(device.keys(". .").totals()), device.drive.taken) == (31, True)
    assert (device.replug().state()["throws"], device.drive.taken) == (throws + 3, False)


@pytest.mark.parametrize("write", range(1, 8))
def test_a_cut_in_an_erase_loses_nothing_although_a_computer_had_the_drive(plug_in, write):
    device = full_with_a_computer(plug_in)
    machine = device.machine
    device.arm_cut(write)
    assert device.keys("miss . . .").machine is not machine
    assert (device.totals(), device.drive.taken) == ([25, 3], False)


def test_an_older_circuitpython_erases_without_the_drive(plug_in):
    device = full_with_a_computer(plug_in, replace(BUILDS["pico"], can_take_drive=False))
    assert (device.keys("miss").memory.erases, device.totals()) == (1, [25, 3])


def test_the_drive_is_left_alone_if_it_has_no_spare_file(plug_in):
    device = full_with_a_computer(plug_in)
    device.drive = Drive(device.memory, clusters=())
    device.drive.held_by_computer = True
    assert (device.replug().keys("miss").memory.erases, device.drive.taken) == (1, False)
