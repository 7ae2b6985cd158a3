"""The simulated device, worked by its keys and read from its pixels."""

from functools import cache

from PIL import Image, ImageChops

from fifty_tools import payload
from fifty_tools.sim import blinka
from fifty_tools.sim.simulator import Simulator

SPELLING = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ-'&.", "123456")


def _cells(image, width):
    return [
        image.crop((x, 0, x + width, image.height)).tobytes() for x in range(0, image.width, width)
    ]


@cache
def _letters(top=0, bottom=12):
    font = blinka.load()["terminalio"].FONT.bitmap
    strip = Image.new("L", (font.width, bottom - top))
    strip.putdata([255 * font[x, y] for y in range(top, bottom) for x in range(font.width)])
    return {cell: chr(code) for code, cell in reversed(list(enumerate(_cells(strip, 6), 32)))}


@cache
def _art(name, width):
    sheet = Image.open(payload.sources()[f"scorekeeper/art/{name}.pbm"]).convert("L")
    return _cells(ImageChops.invert(sheet), width)


def _text(image, letters):
    """The text and whether it is inverse. Any stray pixel makes its letter unreadable."""
    inverse = image.histogram()[255] > image.width * image.height / 2
    image = ImageChops.invert(image) if inverse else image
    return "".join(letters.get(cell, "\ufffd") for cell in _cells(image, 6)).rstrip(), inverse


class Device(Simulator):
    def __init__(self, board="macropad", memory=None, seed=1, held=(), lazy=True):
        super().__init__(board, memory, seed, lazy)
        self.clipped = []
        self.may_crash = False
        for key in held:
            self.set_key(key, True)
        self.power_on()

    def settle(self):
        self._watch_for_clipping()
        super().settle()

    def _watch_for_clipping(self):
        modules = self.machine.interpreter.modules
        views = modules.get("scorekeeper.views")
        if views is None or hasattr(views, "watched"):
            return
        views.watched = True
        show = views.TextRow.show

        def checked_show(row, text, inverse=False):
            if len(text) > len(row._cells):
                self.clipped.append(text)
            show(row, text, inverse)

        views.TextRow.show = checked_show

    def keys(self, names):
        """A dot waits long enough for any guard against hurried presses to pass."""
        for name in names.split():
            self.wait(2100) if name == "." else self.press(name)
        return self

    def tap(self, key, hold=60, gap=60):
        for down, ms in ((True, hold), (False, gap)):
            self.set_key(key, down)
            self.wait(ms)

    def choose(self, item):
        for _ in range(20):
            if self.picked().strip("<> ").startswith(item):
                return self.keys("roll")
            self.press("right")
        raise AssertionError(f"no '{item}' in {self.rows()}")

    def spell(self, name):
        for letter in name:
            group = next(index for index, letters in enumerate(SPELLING) if letter in letters)
            self.keys(f"{group + 1} {SPELLING[group].index(letter) + 1}")
        return self

    def _region(self, x, y, width, height):
        return self.image().convert("L").crop((x, y, x + width, y + height))

    def _rows(self):
        return [_text(self._region(1, y, 126, 12), _letters()) for y in (0, 16, 28, 40, 52)]

    def rows(self):
        """The title and four rows, with runs of spaces closed up."""
        return [" ".join(text.split()) for text, _ in self._rows()]

    def picked(self):
        return next(text.strip() for text, inverse in self._rows() if inverse)

    def line(self):
        return self.rows()[4]

    def dice(self):
        return tuple(
            _art("dice", 22).index(self._region(106, y, 22, 24).tobytes()) for y in (0, 24)
        )

    def names(self):
        """Each seat's bar; the inverse one is in brackets."""
        seats, sides = len(self.state()["names"]), len(self.state()["totals"])
        places = [(0, 0), (52, 0), (0, 26), (52, 26)][:seats]
        if sides == 2:
            places = [(0, 7), (0, 33)] if seats == 2 else [(0, 1), (0, 27), (0, 13), (0, 39)]
        names = []
        for x, y in places:
            ways = [
                _text(self._region(x + dx, y, w, 10), _letters(1, 11))
                for dx, w in ((1, 48), (4, 42))
            ]
            text, inverse = min(ways, key=lambda way: way[0].count("\ufffd"))
            names.append(f"[{text.strip()}]" if inverse else text.strip())
        return names

    def totals(self):
        sides = len(self.state()["totals"])
        places = [(1, 11), (53, 11), (1, 37), (53, 37)][:sides]
        name, width, height = "small", 12, 14
        if sides == 2:
            places, name, width, height = [(50, 1), (50, 27)], "large", 14, 22
        digits = dict(zip(_art(name, width), " 0123456789-", strict=True))
        totals = []
        for x, y in places:
            ways = [
                self._region(x, y, 4 * width, height),
                self._region(x + width // 2, y, 3 * width, height),
            ]
            texts = ["".join(digits.get(cell, "?") for cell in _cells(way, width)) for way in ways]
            texts.append(_text(self._region(x, y + 1, 48, 12), _letters())[0])
            totals.append(int(next(t for t in texts if t.strip() and t.strip(" -").isdigit())))
        return totals

    @property
    def screen(self):
        return self.state()["screen"]
