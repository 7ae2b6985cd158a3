"""The board's files on a real MicroPython, whose dialect is nearly CircuitPython's."""

import shutil
import subprocess
from pathlib import Path

import pytest

from fifty_tools import payload

MICROPYTHON = shutil.which("micropython")
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")


def micropython(*arguments):
    done = subprocess.run(
        [MICROPYTHON, *map(str, arguments)],
        env={"MICROPYPATH": str(payload.REPOSITORY / "lib")},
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
    program = Path(__file__).parent.parent / "support" / "portable_games.py"
    exec(program.read_text(), {})
    expected = capsys.readouterr().out
    assert "Exactly 50 340.2" in expected
    # Pointers are twice the board's size here, and floats take heap, which there they do not.
    assert micropython("-X", "heapsize=200K", program) == expected
