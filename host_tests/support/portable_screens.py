"""Presses seeded keys through every screen, and prints the text shown after each.

It runs on CPython and on MicroPython, which has no displayio, so the stand-ins draw nothing.
"""

import gc
import sys


class Anything:
    hidden, y, width, height, text = False, 0, 168, 14, ""

    def __init__(self, *_, **attributes):
        for name, value in attributes.items():
            setattr(self, name, value)

    def __getitem__(self, index):
        return 0

    def ignore(self, *_, **__):
        pass

    __setitem__ = fill = make_transparent = refresh = ignore


class Group(list):
    pass


class Chance:
    state = 1

    def randint(self, low, high):
        self.state = self.state * 16807 % 2147483647
        return low + self.state % (high - low + 1)


class File(Anything):
    def __enter__(self):
        return self

    __exit__ = Anything.ignore

    def readline(self):
        return b"P4 1 1"


chance, clock, ignore = Chance(), Anything(now=0), Anything().ignore
for name, module in {
    "displayio": Anything(Bitmap=Anything, Group=Group, Palette=Anything, TileGrid=Anything),
    "bitmaptools": Anything(blit=ignore, fill_region=ignore, readinto=ignore),
    "terminalio": Anything(FONT=Anything(bitmap=None)),
    "fontio": Anything(FontProtocol=object),
    "microcontroller": Anything(nvm=bytearray(b"\xff" * 4096)),
    "micropython": Anything(const=lambda value: value),
    "supervisor": Anything(ticks_ms=lambda: clock.now),
    "scorekeeper.boards": Anything(Hardware=None),
    "scorekeeper.spare": Anything(keep=lambda image: False, read=ignore, forget=ignore),
    "adafruit_display_text.label": Anything(Label=Anything),
}.items():
    sys.modules[name] = module

late = __import__("scorekeeper.late", None, None, ("load",))
load = late.load


def load_and_collect(name):
    """As the board does after each import."""
    module = load(name)
    gc.collect()
    return module


late.gc = Anything(collect=gc.collect, mem_free=lambda: 99_000)
late.load = load_and_collect
views = late.load(".views")
views.open = File
loop_module = late.load(".loop")
loop_module.time = Anything(sleep=ignore)
sys.modules["random"] = chance
sys.modules["gc"] = late.gc

shown, waiting, show = [], [], views.TextRow.show


def recorded(row, text, inverse=False):
    shown.append(text)
    show(row, text, inverse)


views.TextRow.show = recorded
presses = Anything(next=lambda: waiting.pop() if waiting else 0, from_button=False, settling=False)
panel = Anything()
for method in ("show", "switch", "set_contrast", "drift", "configure", "maintain"):
    setattr(panel, method, ignore)
hardware = Anything(panel=panel, presses=presses, led=Anything(), light_keys=ignore, sound=ignore)
loop = loop_module.Loop(hardware, False)

OWN_RULES = [12, 12, 7, 12, 9, 9, 9, 12, 9, 12, 9, 9, 9, 9, 9, 9, 12, 1, 4, 12, 9, 9, 9, 12]
ANY_KEY = [12] * 6 + [9] * 5 + [7, 7, 8, 10, 10, 11, 1, 2, 3, 5, 5, 5, 5, 6]
for count in range(12000):
    scripted = count < len(OWN_RULES)
    waiting.append(OWN_RULES[count] if scripted else ANY_KEY[chance.randint(0, len(ANY_KEY) - 1)])
    presses.at = clock.now
    shown.clear()
    if count % 10 == 0:
        gc.collect()  # as the board does in each pause, of which real play has more
    for _ in range(600 if count % 100 == 99 else 6):
        loop.step()
        clock.now += 100 if count % 100 != 99 else 5
    print(loop.screen.name, "|".join(shown) + "|")
