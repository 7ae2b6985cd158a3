import subprocess
import sys

import pytest

from fifty_tools.errors import UserError
from fifty_tools.join import join

JOINED = {"box": ".dice .cup"}
BOX = {
    "lib/box/dice.py": "import math\nFACES = math.factorial(3)\nSQUARES = [n * n for n in (1, 2)]",
    "lib/box/cup.py": (
        "import math\n"
        "from box import dice\n"
        "from box.dice import (\n    FACES as SIDES,\n)\n"
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from box.lid import Lid\n"
        "def ways(): return dice.FACES * SIDES + sum([n for n in dice.SQUARES])"
    ),
    "lib/box/__init__.py": "from box.cup import ways",
    "lib/box/lid.py": "from box.dice import FACES",
}


def run(files, folder, program):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.check_output([sys.executable, "-c", program], cwd=folder / "lib", text=True)


def test_joined_modules_come_from_one_file_and_keep_their_own_names(tmp_path):
    files = join(BOX, JOINED) | {"lib/box/cup.py": "1 / 0", "lib/box/dice.py": "1 / 0"}
    program = "from box.cup import ways; from box.lid import FACES; print(ways(), FACES)"
    assert run(files, tmp_path, program).split() == ["41", "6"]


def test_a_joined_module_is_still_an_attribute_of_its_package(tmp_path):
    program = "import box.cup; print(box.cup.ways())"
    assert run(join(BOX, JOINED), tmp_path, program) == "41\n"


def test_a_guest_that_is_asked_for_first_brings_in_its_host(tmp_path):
    files = {"lib/cup.py": "from dice import FACES\nPAIRS = FACES**2", "lib/dice.py": "FACES = 6"}
    program = "from dice import FACES; import sys; print(FACES, sys.modules['cup'].PAIRS)"
    assert run(join(files, {"cup": "dice"}), tmp_path, program).split() == ["6", "36"]


@pytest.mark.parametrize(
    ("line", "clash"),
    [
        ("FACES = 8", "box and box.dice both use the name FACES"),
        ("for ways in (): pass", "box and box.cup both use the name ways"),
        ("import cmath as math", "box and box.dice both use the name math"),
        ("def sum(): pass", "box and Python both use the name sum"),
    ],
)
def test_a_name_with_two_meanings_is_refused(line, clash):
    with pytest.raises(UserError, match=clash):
        join(BOX | {"lib/box/__init__.py": line}, JOINED)


def test_a_name_that_importing_another_module_would_overwrite_is_refused():
    with pytest.raises(UserError, match="box.dice and box both use the name lid"):
        join(BOX | {"lib/box/dice.py": "lid = 1"}, JOINED)
