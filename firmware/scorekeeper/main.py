"""Opens the board and keeps the game running, whatever goes wrong."""

import microcontroller
import supervisor

from scorekeeper.boards import open_board
from scorekeeper.keys import MENU
from scorekeeper.late import AT_POWER_ON, Late, drop_all_but, load
from scorekeeper.panel import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper import loop, trouble
else:
    # The game is loaded once the display is open, so that a missing file can be told on it.
    loop, trouble = Late(".loop"), Late(".trouble")


def run() -> tuple:
    """Returns only if the board cannot be opened: the number of blinks, and why."""
    # Otherwise a computer that merely reads the drive restarts the program.
    supervisor.runtime.autoreload = False
    try:
        hardware = open_board()
    except BoardError as error:
        return error.args
    rescue = False
    while True:
        try:
            for name in AT_POWER_ON.split():
                load(name)
            loop.Loop(hardware, MENU in hardware.presses.flush() or rescue).run()
        except Exception as error:
            drop_all_but(())  # to make room for the fault's own screen
            rescue = trouble.report(error, hardware) == MENU
            if isinstance(error, MemoryError) and not rescue:
                microcontroller.reset()  # nothing else puts the heap back in one piece
