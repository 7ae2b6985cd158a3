"""Opens the board and keeps the game running, whatever goes wrong."""

import supervisor

from scorekeeper.boards import BoardError, open_board
from scorekeeper.keys import MENU, Keys


def run() -> None:
    # Otherwise a computer that merely reads the drive restarts the program.
    supervisor.runtime.autoreload = False
    try:
        hardware = open_board()
    except BoardError as error:
        from scorekeeper.trouble import halt

        halt(error)
    keys = Keys(hardware)
    rescue = False
    while True:
        try:
            from scorekeeper.app import App

            App(hardware, keys).run(rescue)
        except Exception as error:
            from scorekeeper.trouble import report_crash

            rescue = report_crash(error, hardware, keys) == MENU
