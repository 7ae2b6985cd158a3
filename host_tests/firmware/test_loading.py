"""What is in RAM, and when. The benchmark measures the time and the heap that follow from it."""

from dataclasses import replace

import pytest

from fifty_tools import payload
from fifty_tools.sim.boards import BUILDS
from support.saves import saved

SETTING_UP = ("scorekeeper.screens.players", "scorekeeper.flow.setup")


def loads(device, action):
    imported = device.machine.interpreter.imported
    before = len(imported)
    action()
    return [path.stem for path in imported[before:]]


def test_the_game_is_shown_before_any_other_screen_is_loaded(plug_in, board):
    order = [path.stem for path in plug_in(board, saved("55")).machine.interpreter.imported]
    before_the_rest = order[: order.index("label")]
    screens = {path.stem for path in (payload.FIRMWARE / "scorekeeper/screens").glob("*.py")}
    assert screens & {*before_the_rest} == {"__init__", "play"} | (
        {"settings"} if board == "pico" else set()
    )


def test_no_key_of_the_game_has_to_load_anything(plug_in):
    device = plug_in(memory=saved("55")).keys(".")
    keys = "miss roll 2 5 6 6 undo left undo right right undo . undo undo undo 1 2"
    assert loads(device, lambda: device.keys(keys)) == []
    for key in ("menu", "menu", "5", "5", "roll"):
        assert loads(device, lambda key=key: device.tap(key, 7, 0)) == []
        device.keys(".")


def test_set_up_and_the_pages_take_turns_in_ram(plug_in):
    device = plug_in(memory=saved("55 12"))
    modules = device.machine.interpreter.modules
    for _ in range(2):
        assert not modules.keys() & SETTING_UP and "scorekeeper.flow.pages" in modules
        device.keys("5 5 . .")
        assert modules.keys() >= {*SETTING_UP} and "scorekeeper.flow.pages" not in modules
        assert loads(device, lambda: device.choose("New game", "Wipeout").keys("undo undo")) == []
        device.choose("Play again", "ANN").keys("5 5 miss .")


@pytest.mark.parametrize(
    ("file", "keys"),
    [
        ("lib/fifty/game.py", ""),
        ("scorekeeper/art/dice.pbm", ""),
        ("scorekeeper/screens/chances.py", "miss right"),
    ],
)
def test_a_missing_file_says_to_deploy_again(plug_in, board, file, keys):
    device = plug_in(replace(BUILDS[board], missing=(file,)), saved("55")).keys(keys)
    device.may_crash = True
    assert device.says().startswith("A file is missing Plug into a computer and deploy again")


def test_a_board_that_is_short_of_ram_loads_only_what_is_asked_for(plug_in):
    device = plug_in(replace(BUILDS["pico"], free_heap=10_000), saved("55")).keys(".")
    modules = device.machine.interpreter.modules
    assert "scorekeeper.flow.menu" not in modules
    assert device.keys("right . .").rows()[1].startswith("ANN") and "fifty.odds" in modules
    device.menu("Mend", "5-5", "BEN", "ANN")
    assert "fifty.odds" not in modules
    assert device.choose("Yes").totals() == [0, 25]
    assert device.menu("Finish", "Yes", "New game", "Own rules").screen == "options"
