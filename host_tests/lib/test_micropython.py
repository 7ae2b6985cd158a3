"""The board's files on a real MicroPython, whose dialect is nearly CircuitPython's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fifty import Rules
from fifty.save.log import SIZE
from fifty.save.store import NEARLY_FULL, Store
from fifty_tools import payload

MICROPYTHON = shutil.which("micropython")
SUPPORT = Path(__file__).parent.parent / "support"
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """What deploy copies, with the first byte that MicroPython expects."""
    root = tmp_path_factory.mktemp("drive")
    for name, data in payload.contents().items():
        if name.endswith(".mpy"):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(b"M" + data[1:])
    return {"MICROPYPATH": f"{root}:{root / 'lib'}"}


def output(command, environment):
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def on_cpython(program):
    # The firmware comes last, and is given only to programs that never import `code`.
    path = os.pathsep.join(map(str, (payload.REPOSITORY / "lib", payload.FIRMWARE)))
    return output([sys.executable, program], {"PYTHONPATH": path})


# Pointers are twice the board's size here, and floats take heap, which there they do not.
# Each heap is about a tenth more than is needed, so that growth is noticed.


def test_compiled_games_play_the_same_under_a_small_heap(compiled):
    program = SUPPORT / "portable_games.py"
    expected = on_cpython(program)
    assert "Exactly 50 340.2" in expected
    assert output([MICROPYTHON, "-X", "heapsize=240K", program], compiled) == expected


def test_every_compiled_screen_says_the_same_under_a_small_heap(compiled):
    program = SUPPORT / "portable_screens.py"
    expected = on_cpython(program).splitlines()
    assert expected[23].startswith("players")
    assert len({line.split()[0] for line in expected if "|" in line}) >= 27
    assert output([MICROPYTHON, "-X", "heapsize=350K", program], compiled).splitlines() == expected


@pytest.mark.parametrize(
    "event",
    [
        lambda store, count: store.double(count % 2, (1, 3)[count // 2 % 2]),
        lambda store, count: store.change_setting("sound", count % 2),
        lambda store, count: store.clear_tally(),
    ],
    ids=["doubles only", "settings", "the shortest records"],
)
def test_a_memory_full_of_records_is_read_under_a_small_heap(compiled, tmp_path, event):
    memory = bytearray(b"\xff" * SIZE)
    store = Store(memory)
    store.begin_game(Rules(), ("ANN", "BEN"), 0)
    count = 0
    while store.free > NEARLY_FULL:
        event(store, count)
        count += 1
    assert count > 250
    store.throw(5, 5)
    (tmp_path / "memory").write_bytes(memory)
    program = f"""
from fifty.save.reader import read
found = read(open({str(tmp_path / "memory")!r}, "rb").read())
print(found.status, found.contents.game.throws, found.contents.game.totals)
"""
    printed = output([MICROPYTHON, "-X", "heapsize=140K", "-c", program], compiled)
    assert printed == f"good {store.game.throws} {store.game.totals}\n"
