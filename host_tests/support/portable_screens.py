"""Presses seeded keys through every screen, and prints the text shown after each.

It runs on CPython and on MicroPython, which has no displayio, so the stand-ins draw nothing.
"""

import sys


class Anything:
    hidden, y, width, height = False, 0, 168, 14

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
    "scorekeeper.views.headline": Anything(headline=lambda text: print(text)),
    "keypad": Anything(),
}.items():
    sys.modules[name] = module

app_module = __import__("scorekeeper.app", None, None, ("App",))
app_module.time = Anything(sleep=ignore)
sys.modules["scorekeeper.screens.play"].randint = chance.randint
__import__("scorekeeper.screens.first", None, None, ("randint",)).randint = chance.randint
selftest = __import__("scorekeeper.screens.selftest", None, None, ("gc",))
selftest.gc = Anything(collect=ignore, mem_free=lambda: 0)

hardware = Anything(display=Anything(), speaker=Anything(), led=Anything(), light_keys=ignore)
waiting = []
keys = Anything(next=lambda: waiting.pop() if waiting else 0, from_button=False, settling=False)
app = app_module.App(hardware, keys)
app.resume()

OWN_RULES = [12, 12, 7, 12, 9, 9, 9, 12, 9, 12, 9, 9, 9, 9, 9, 9, 12, 1, 4, 12, 9, 9, 9, 12]
ANY_KEY = [12] * 6 + [9] * 5 + [7, 8, 10, 10, 11, 1, 2, 3, 5, 5, 5, 5, 6]
for count in range(6000):
    scripted = count < len(OWN_RULES)
    waiting.append(OWN_RULES[count] if scripted else ANY_KEY[chance.randint(0, len(ANY_KEY) - 1)])
    keys.at = clock.now
    for _ in range(600 if count % 100 == 99 else 6):
        app.step()
        clock.now += 100 if count % 100 != 99 else 1
    page = app.page()
    rows = [app.play.table.line] if app.screen is app.play else [page._title] + page._rows
    print(app.screen.name, "|".join(row._text for row in rows))
