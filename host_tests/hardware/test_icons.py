from PIL import Image

from fifty_tools.bundle.payload import REPOSITORY
from fifty_tools.make import icons
from fifty_tools.sim.boards import KEYS

SHEET = "firmware/scorekeeper/art/icons.pbm"


def tiles():
    header, pixels = icons.files()[SHEET].split(b"\n", 1)
    assert header == b"P4 144 12"
    sheet = Image.frombytes("1", (144, 12), pixels)
    return {key: sheet.crop((12 * n, 0, 12 * n + 12, 12)) for n, key in enumerate(KEYS)}


def test_the_devices_sheet_is_current():
    kept = (REPOSITORY / SHEET).read_bytes()
    assert kept == icons.files()[SHEET], "run 'python3 tools/run.py make icons'"


def test_every_key_has_an_icon_of_its_own_in_key_order():
    assert tuple(icons.ICONS) == KEYS
    assert len({tile.tobytes() for tile in tiles().values() if tile.getbbox()}) == 12


def test_each_die_is_lit_with_as_many_dark_pips_as_its_number():
    insides = [tiles()[key].crop((1, 1, 11, 11)) for key in "123456"]
    assert [inside.histogram()[0] / 4 for inside in insides] == [1, 2, 3, 4, 5, 6]
