import board

if hasattr(board, "DISPLAY"):
    board.DISPLAY.auto_refresh = False  # drawing the console would slow the imports

from scorekeeper.main import run

run()
