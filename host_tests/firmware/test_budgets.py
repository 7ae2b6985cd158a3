"""Counts that guard the speed which `fifty bench` measures."""

import pytest

from fifty_tools.bench.saves import four_player_game
from fifty_tools.sim.memory import Memory


def test_bytes_sent_to_the_display_for_a_miss(plug_in, board):
    device = plug_in(board, Memory(four_player_game(400)), lazy=False)
    panel = device.machine.panel
    device.press("miss")  # after a whole refresh Blinka, unlike the board, sends it all again
    for _ in range(8):
        before = panel.bytes_received
        device.press("miss")
        assert 0 < panel.bytes_received - before <= 600  # a whole screen is 1,024


# At 18 ms a kilobyte, these keep power-on within the benchmark's target.
@pytest.mark.parametrize(("board", "most"), [("macropad", 66_000), ("pico", 73_500)])
def test_bytes_of_source_imported_before_the_first_screen(plug_in, board, most):
    device = plug_in(board, Memory(four_player_game(400)))
    assert device.screen == "game"
    assert sum(len(path.read_text()) for path in device.machine.interpreter.imported) <= most


def test_a_throw_imports_nothing(plug_in, board):
    device = plug_in(board, Memory(four_player_game(400)))
    imported = list(device.machine.interpreter.imported)
    assert device.keys("miss 2 5 6 6 undo").machine.interpreter.imported == imported
