"""What is in RAM, and when. The benchmark measures the time and the heap that follow from it."""

import re
from dataclasses import replace

import pytest

from fifty_tools import payload
from fifty_tools.join import JOINED, module_name
from fifty_tools.sim.boards import BUILDS
from support.saves import saved

LISTS = ("IN_PLAY", "IN_MENU", "IN_MORE", "FINISHING", "GIVING_UP", "BETWEEN_GAMES")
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


def test_idle_work_waits_for_the_second_die_but_only_until_a_pause(plug_in):
    device = plug_in(memory=saved("55")).keys("menu . .")
    device.tap("menu", 7, 0)
    device.tap("2", 7, 0)
    assert loads(device, lambda: device.wait(1900)) == []
    assert "pages" in loads(device, lambda: device.wait(600))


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
    assert device.keys("right . .").rows()[1].startswith("ANN")
    device.menu("Mend", "5-5", "BEN", "ANN")
    assert "fifty.odds" not in modules
    assert device.choose("Yes").totals() == [0, 25]
    assert device.menu("Finish", "Yes", "New game", "Own rules").screen == "options"


def test_a_screen_that_there_is_no_ram_to_compile_is_loaded_after_the_others_are_dropped(plug_in):
    device = plug_in().keys("roll roll").choose("Exactly 50", "2 players", "RED", "BLUE")
    interpreter = device.machine.interpreter
    load = interpreter.load

    def crowded_load(name):
        if name == "scorekeeper.screens.play" and "scorekeeper.flow.ending" in interpreter.modules:
            raise MemoryError
        return load(name)

    interpreter.load = crowded_load
    assert "scorekeeper.flow.ending" in interpreter.modules
    assert device.choose("RED").line() == "RED starts"


@pytest.mark.parametrize(
    ("way", "item", "screen"),
    [
        ((), "Mend", "mend"),
        ((), "Add a player", "name"),
        ((), "More", "more"),
        (("More",), "Keys", "keys"),
        (("More",), "Settings", "settings"),
        (("More",), "Self-test", "self-test"),
        (("Finish",), "Yes", "win"),
        (("New game",), "Yes", "choose-game"),
    ],
)
def test_what_a_menu_leads_to_is_loaded_while_it_is_read(plug_in, way, item, screen):
    device = plug_in(memory=saved("55")).keys(".").menu(*way).keys(".")
    while not device.picked().startswith(item):
        device.keys("right")
    odds = ["__init__", "race", "survival"] if screen == "choose-game" else []
    assert sorted(loads(device, lambda: device.tap("roll", 7, 0))) == odds
    assert device.screen == screen


def test_each_list_holds_all_that_its_modules_import_and_holds_that_first(plug_in):
    late = plug_in().machine.interpreter.modules["scorekeeper.late"]
    paths = {module_name(name): path for name, path in payload.sources().items()}

    def modules(groups):
        return [re.sub(r"^\.", "scorekeeper.", name) for name in " ".join(groups).split()]

    droppable = set(modules(late._ALL))
    assert droppable <= paths.keys()
    for wanted in LISTS:
        names = modules(getattr(late, wanted))
        for place, name in enumerate(names):
            imported = re.findall(r"^from (\S+) import", paths[name].read_text(), re.MULTILINE)
            own_parts = [other for other in names if other.startswith(name + ".")]
            assert {*imported} & droppable <= {*names[:place], *own_parts}, f"{name} in {wanted}"
    assert {name for name in paths if name.startswith("scorekeeper.screens.")} <= droppable


def test_modules_that_are_joined_into_one_file_are_wanted_and_dropped_together(plug_in):
    late = plug_in().machine.interpreter.modules["scorekeeper.late"]

    def is_in(module, groups):
        return module in map(late._full, " ".join(groups).split())

    for host, names in JOINED.items():
        for guest in (host + name if name[0] == "." else name for name in names.split()):
            for groups in (late._ALL, *(getattr(late, wanted) for wanted in LISTS)):
                assert is_in(guest, groups) == is_in(host, groups), f"{guest} and {host}"
