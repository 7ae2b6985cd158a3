"""Runs the firmware from `main` onwards on a Pico of stand-ins, and prints the text that it shows.

It runs on CPython and on MicroPython, which has no displayio, so nothing is really drawn. The
working folder holds the drive's files, its flash, the memory and the steps to take.
"""

import builtins
import gc
import sys

EXTRA_RESIDENT_PERCENT, SPARE_OFFSET = map(int, sys.argv[1:])
DRIVE_ADDRESS = 0x10100000
host_open = open


class Thing:
    hidden, value, x, y, scale = False, True, 0, 0, 1

    def __init__(self, *_, **attributes):
        for name in attributes:
            if name in ("width", "height", "scale") or type(self) is Thing:
                setattr(self, name, attributes[name])

    def ignore(self, *_, **__):
        return True

    def __getitem__(self, index):
        return 0

    __setitem__ = fill = make_transparent = make_opaque = switch_to_output = ignore
    try_lock = unlock = probe = writeto = readfrom_into = send = refresh = reset = ignore


class Quiet(Thing):
    bus = Thing()


class Bitmap(Thing):
    def __init__(self, width, height, colours):
        self.width, self.height = width, height


class Group(Thing):
    def __init__(self, **_):
        self.layers = []

    def append(self, layer):
        self.layers.append(layer)

    def pop(self):
        self.layers.pop()

    def __len__(self):
        return len(self.layers)


class Pins:
    board_id = "raspberry_pi_pico"

    def __getattr__(self, name):
        return name


class Flash:
    """A part of the drive, by its address, or the spare file within it."""

    file = host_open("flash", "r+b")

    def __init__(self, start, length=0):
        self.start = start - DRIVE_ADDRESS

    def __getitem__(self, part):
        self.seek(part.start)
        return self.read(part.stop - part.start)

    def seek(self, offset):
        self.file.seek(self.start + offset)

    def read(self, count):
        return self.file.read(count)

    def write(self, data):
        self.file.write(data)


class Player:
    """It is the clock, the dice and the keypad's queue."""

    now = due = 0
    dice = 1
    steps = host_open("steps")
    down = None

    def sleep(self, seconds):
        self.now += max(20, int(seconds * 1000))

    def randint(self, low, high):
        self.dice = self.dice * 16807 % 2147483647
        return low + self.dice % (high - low + 1)

    def get_into(self, event):
        self.now += 1  # time must pass while the odds are worked out, too
        if self.now < self.due:
            return False
        event.timestamp = self.now
        event.pressed = self.down is None
        if self.down is not None:
            event.key_number, self.down = self.down, None
            return True
        step, _, value = self.steps.readline().strip().partition(" ")
        if step == "press":
            event.key_number = self.down = int(value)
            self.due = self.now + 100
        elif step == "wait":
            self.due = self.now + int(value)
        elif step == "fault":
            raise RuntimeError("a fault on purpose")
        else:
            raise SystemExit
        return step == "press"


def open_on_the_drive(path, mode):
    if path == "/fifty.sav":
        return Flash(DRIVE_ADDRESS + SPARE_OFFSET)
    return host_open("." + path, mode)


def print_exception(error):
    print("fault:", type(error).__name__, error)
    if isinstance(error, MemoryError):
        sys.exit(1)


with host_open("memory", "rb") as file:
    memory = bytearray(file.read())
player, ignore = Player(), Thing().ignore
glyph = Thing(bitmap=Bitmap(6, 12, 2), tile_index=0, width=6, height=12, dx=0, dy=0, shift_x=6)
font = Thing(bitmap=glyph.bitmap, get_glyph=lambda code: glyph, get_bounding_box=lambda: (6, 12))
STAND_INS = {
    "bitmaptools": Thing(blit=ignore, fill_region=ignore, readinto=ignore),
    "board": Pins(),
    "busdisplay": Thing(BusDisplay=Quiet),
    "busio": Thing(I2C=Quiet),
    "digitalio": Thing(DigitalInOut=Quiet),
    "displayio": Thing(
        Bitmap=Bitmap, Group=Group, Palette=Quiet, TileGrid=Quiet, release_displays=ignore
    ),
    "fontio": Thing(FontProtocol=object),
    "i2cdisplaybus": Thing(I2CDisplayBus=Quiet),
    "keypad": Thing(
        Event=Quiet,
        KeyMatrix=lambda *_, **__: Thing(events=player),
        Keys=lambda *_, **__: Thing(events=Thing(get_into=lambda event: False)),
    ),
    "memorymap": Thing(AddressRange=Flash),
    "microcontroller": Thing(nvm=memory),
    "pwmio": Thing(PWMOut=Quiet),
    "random": player,
    "storage": Thing(remount=ignore),
    "supervisor": Thing(ticks_ms=lambda: player.now, runtime=Thing()),
    "terminalio": Thing(FONT=font),
    "time": player,
    "traceback": Thing(print_exception=print_exception),
}
if sys.implementation.name == "cpython":
    from fifty_tools.sim.interpreter import SHARED_WITH_HOST

    # These come first, since some of them need the real `time` or `open`.
    for name in SHARED_WITH_HOST + ("typing",):
        __import__(name)
    STAND_INS["micropython"] = Thing(const=lambda value: value)
    STAND_INS["gc"] = gc = Thing(collect=ignore, mem_free=lambda: 0, mem_alloc=lambda: 0)
    STAND_INS["circuitpython_typing.io"] = Thing(ROValueIO=object)
else:
    # The board collects after each import, and its floats leave no garbage. Collecting often
    # stands in for both, and keeps the least heap that works from depending on luck.
    gc.threshold(4096)
sys.modules.update(STAND_INS)
builtins.open = open_on_the_drive


def watch_the_text():
    rows = __import__("scorekeeper.drawing", None, None, ("TextRow",)).TextRow
    show = rows.show

    def printed(row, text, inverse=False):
        if text != row._text:
            print(text)
        show(row, text, inverse)

    rows.show = printed


def watch_the_parts(parts):
    load = parts.load

    def printed(name):
        module = load(name)
        print("loaded", name)
        if name == "loop" and not extra:
            gc.collect()
            resident = gc.mem_alloc() - before
            extra.extend(bytes(224) for _ in range(resident * EXTRA_RESIDENT_PERCENT // 25600))
        return module

    parts.load = printed


gc.collect()
before, extra = gc.mem_alloc(), []
main = __import__("scorekeeper.main", None, None, ("run",))
watch_the_text()
watch_the_parts(main.parts)
main.run()
