"""The board's files on a real MicroPython, whose dialect is nearly CircuitPython's."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fifty import Rules
from fifty.save.log import SIZE
from fifty.save.store import NEARLY_FULL, Store
from fifty_tools import payload
from fifty_tools.bench import errands
from fifty_tools.bench.saves import crowded_save
from fifty_tools.sim.boards import KEYS
from fifty_tools.sim.drive import Drive
from fifty_tools.sim.memory import Memory

MICROPYTHON = shutil.which("micropython")
SUPPORT = Path(__file__).parent.parent / "support"
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="micropython is not on the PATH")


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    """What deploy copies, with the first byte that MicroPython expects."""
    root = tmp_path_factory.mktemp("drive")
    for name, data in payload.contents().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(b"M" + data[1:] if name.endswith(".mpy") else data)
    return root


@pytest.fixture
def compiled(drive):
    return {"MICROPYPATH": f"{drive}:{drive / 'lib'}"}


def output(command, environment):
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def on_cpython(*program):
    # The firmware comes last, and is given only to programs that never import `code`.
    path = os.pathsep.join(map(str, (payload.REPOSITORY / "lib", payload.FIRMWARE)))
    return output([sys.executable, *program], {"PYTHONPATH": path})


# Pointers are twice the board's size here, and floats take heap, which there they do not.
# Each heap is only a little more than is needed, so that growth is noticed.
FIRMWARE_HEAP = "heapsize=256K"


def test_compiled_games_play_the_same_under_a_small_heap(compiled):
    program = SUPPORT / "portable_games.py"
    expected = on_cpython(program)
    assert "Exactly 50 340.2" in expected
    assert output([MICROPYTHON, "-X", "heapsize=240K", program], compiled) == expected


@pytest.fixture(scope="module")
def evening(drive):
    """Gives a function that sets out a Pico with a full memory, and returns the program to run."""
    memory = crowded_save(free=120)
    steps = "\n".join(["wait 3000", *errands.evening(memory, 600)[0]])
    # The menu key leads from the screen of a fault to the rescue menu.
    steps += "\nfault\nwait 3000\npress {menu}\nwait 600\npress {roll}\nwait 600"
    (drive / "steps").write_text(re.sub(r"\{(\w+)\}", lambda key: str(KEYS.index(key[1])), steps))

    def set_out(extra_resident_percent=0):
        flash = Drive(Memory())
        (drive / "flash").write_bytes(flash.data)
        (drive / "memory").write_bytes(memory)
        return SUPPORT / "portable_board.py", drive, extra_resident_percent, flash.blocks[0]

    return set_out


def test_the_compiled_firmware_says_the_same_in_every_part_under_a_small_heap(compiled, evening):
    expected = without_figures_of_the_heap(on_cpython(*evening()))
    shown = output([MICROPYTHON, "-X", FIRMWARE_HEAP, *evening()], compiled)
    assert without_figures_of_the_heap(shown) == expected
    assert re.findall("fault: .*", shown) == ["fault: RuntimeError a fault on purpose"]
    parts = {path.stem for path in (payload.FIRMWARE / "scorekeeper/parts").glob("*.py")}
    imported_plainly = {"__init__", "lengths", "number", "work"}
    assert set(re.findall(r"loaded parts\.(\w+)", shown)) == parts - imported_plainly


def test_a_tenth_more_resident_code_would_not_fit_that_heap(compiled, evening):
    command = list(map(str, [MICROPYTHON, "-X", FIRMWARE_HEAP, *evening(10)]))
    shown = subprocess.run(command, env=compiled, capture_output=True, text=True).stdout
    assert re.search(r"MemoryError|out\sof\smemory", shown)


def without_figures_of_the_heap(printed):
    return re.sub(r"\d+ bytes free", "", printed).splitlines()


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
