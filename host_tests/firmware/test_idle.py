"""What the loop does between presses, and when it keeps still."""

from support.saves import saved


def test_garbage_is_collected_in_a_lull_and_again_in_a_pause(plug_in):
    device = plug_in(memory=saved("55")).keys(". .")
    machine, moments = device.machine, []
    machine.interpreter.modules["gc"].collect = lambda: moments.append(machine.now)
    pressed_at = machine.now
    device.keys("miss . .")
    lull, pause = (moment - pressed_at for moment in moments)
    assert 250 <= lull < 500 and 2000 <= pause < 2300


def test_a_sleeping_display_is_sent_nothing(plug_in, board):
    device = plug_in(board, saved("55"))
    device.wait(3_601_000)
    device.image()
    panel = device.machine.panel
    before = panel.bytes_received
    device.wait(100_000)
    device.image()
    assert (panel.on, panel.bytes_received) == (False, before)
