"""`fifty play`: picks the save and the way of showing the simulated board."""

import os
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial

from platformdirs import user_data_path

from fifty_tools.errors import UserError
from fifty_tools.play.file_memory import FileMemory
from fifty_tools.sim import script
from fifty_tools.sim.memory import Memory
from fifty_tools.sim.simulator import Simulator


def run(arguments: Namespace) -> int:
    save = arguments.save
    if arguments.script:
        show = partial(script.perform, script.read(arguments.script))
    else:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from fifty_tools.sim import terminal, window

        if window.is_possible():
            show = partial(window.play)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            show = partial(terminal.play)
        else:
            raise UserError("there is no display and no terminal to play in: use --script FILE")
        save = save or user_data_path("fifty", appauthor=False, ensure_exists=True) / "save.bin"

    with closing(FileMemory(save) if save else Memory()) as memory:
        simulator = Simulator(arguments.board, memory, arguments.seed, lazy=True, echo=sys.stderr)
        with closing(simulator):
            simulator.power_on()
            show(simulator)
    return 0
