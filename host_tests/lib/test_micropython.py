"""The board's files on a real MicroPython, whose dialect is nearly CircuitPython's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fifty_tools import payload

MICROPYTHON = shutil.which("micropython")
SUPPORT = Path(__file__).parent.parent / "support"
LIBRARIES = payload.sources()["lib/adafruit_ticks.py"].parent
# The firmware comes last, and is given only to programs that never import `code`.
PATH = os.pathsep.join(map(str, (payload.REPOSITORY / "lib", LIBRARIES, payload.FIRMWARE)))
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")


def micropython(*arguments):
    done = subprocess.run(
        [MICROPYTHON, *map(str, arguments)],
        env={"MICROPYPATH": PATH},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_board_file_compiles():
    paths = [path for path in payload.sources().values() if path.suffix == ".py"]
    program = "import sys\nfor p in sys.argv[1:]: compile(open(p).read(), p, 'exec'); print(p)"
    assert micropython("-c", program, *paths).splitlines() == list(map(str, paths))


def test_games_play_the_same_under_a_small_heap(capsys):
    program = SUPPORT / "portable_games.py"
    exec(program.read_text(), {})
    expected = capsys.readouterr().out
    assert "Exactly 50 340.2" in expected
    # Pointers are twice the board's size here, and floats take heap, which there they do not.
    assert micropython("-X", "heapsize=200K", program) == expected


def test_every_screen_says_the_same_on_micropython():
    program = SUPPORT / "portable_screens.py"
    done = subprocess.run(
        [sys.executable, program],
        env={"PYTHONPATH": PATH},
        capture_output=True,
        text=True,
        check=True,
    )
    expected = done.stdout.splitlines()
    assert expected[23].startswith("players")
    assert len({line.split()[0] for line in expected if "|" in line}) >= 20
    assert micropython("-X", "heapsize=4M", program).splitlines() == expected
