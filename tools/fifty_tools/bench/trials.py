"""Each trial is one or more emulated runs, and gives figures by name. Times are in ms."""

import re
from itertools import pairwise
from statistics import median

from fifty import Rules
from fifty.save.reader import read
from fifty_tools import payload
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.saves import NAMES, saved_doubles, saved_game

Figures = dict[str, float]
Files = dict[str, bytes]

_FULL_REFRESH = b"""
import time
block = displayio.Bitmap(128, 64, 2)
place(block, (128, 64), (1, 1), 0, 0)
display.refresh()
time.sleep(1)
for _ in range(5):
    block.fill(0)
    began = time.monotonic_ns()
    display.refresh()
    print("full refresh", (time.monotonic_ns() - began) / 1e6)
print("FINISHED")
"""


# The loop collects garbage in each lull and pause, and this has it print the free heap afterwards.
_HEAP_PROBE = b"""
import gc
from scorekeeper import main, parts

def load(name, load=parts.load):
    module = load(name)
    if name == "loop":
        def rest(self, ms, rest=module.Loop._rest):
            rest(self, ms)
            work = self.screen.work
            print("free heap", gc.mem_free(), self.screen.name, work and work.refusal)
        module.Loop._rest = rest
    return module

parts.load = load
main.run()
"""
_SLOW_GAME = Rules((1, 0, 0, 0, 0, -1), 200)  # no trial can end it
_QUIET_MS = 2000  # longer than the screen ever stands still during start-up


def _drive() -> Files:
    return {payload.SPARE: bytes(payload.SPARE_SIZE)} | payload.contents()


def _ready() -> list[str]:
    """Ends two seconds after the game has appeared."""
    return ["wait 3200", f"settle {_QUIET_MS}"]


def _press(keys: str) -> list[str]:
    """A dot waits for a guard to pass, and two for a pause."""
    waits = {".": "wait 600", "..": "wait 2300"}
    return [waits.get(key, f"press {{{key}}}") for key in keys.split()]


def _measure(keys: str) -> list[str]:
    return [step for key in keys.split() for step in ("wait 0 20", f"measure {{{key}}}")]


def _throws(memory: bytes) -> int:
    game = read(memory).contents.game
    return game.throws if game else 0


def floor(emulator: Emulator, scale: float) -> Figures:
    driver = "lib/adafruit_displayio_ssd1306.py"
    files = {"code.py": emulator.floor, driver: payload.contents(compiled=False)[driver]}
    steps = [*_ready(), "powercycle", "wait 1200", "settle 1000"]
    run = emulator.run(files, steps + ["wait 0 20", "measure 5"] * 15)
    probe = emulator.floor.split(b"while True:")[0] + _FULL_REFRESH
    refresh = emulator.run(files | {"code.py": probe}, ["until FINISHED"])
    return {
        "floor boot": run.values("sincePowerOnMs")[-1],
        "floor first": median(run.values("firstMs")),
        "floor last": median(run.values("lastMs")),
        "full refresh": median(refresh.numbers(r"full refresh ([\d.]+)")),
    }


def power_on(emulator: Emulator, scale: float) -> Figures:
    """The first start writes boot_out.txt, so the second is the one that is timed."""
    steps = ["wait 3000", "powercycle", "wait 1700", f"settle {2 * _QUIET_MS}"]
    saves = {"boot 400": saved_game(400), "boot doubles": saved_doubles()}
    return {
        name: emulator.run(_drive(), steps, memory).values("sincePowerOnMs")[-1]
        for name, memory in saves.items()
    }


def throws(emulator: Emulator, scale: float, files: Files | None = None) -> Figures:
    """Misses and second dice by turns, then doubles. `files` is another release's drive."""
    whose = "earlier " if files else ""
    files = files or _drive()
    dice = ("2 5", "6 1", "2 2", "4 3", "3 5")
    steps = _ready()
    for count in range(round(100 * scale)):
        first, second = dice[count % len(dice)].split()
        steps += _measure("miss") + _press(first) + _measure(second)
    figures = {}
    for players in (4, 2):
        run = emulator.run(files, steps, saved_game(400, players=players))
        times = run.values("lastMs")
        figures[f"{whose}throw of {players}"] = max(median(times[::2]), median(times[1::2]))
    steps = _ready() + (_press(".. 1") + _measure("1")) * 5
    run = emulator.run(files, steps, saved_game(400, _SLOW_GAME))
    figures[f"{whose}double"] = median(run.values("lastMs"))
    return figures


def first_pixel(emulator: Emulator, scale: float) -> Figures:
    keys = ("miss", "2", "5", "undo", "roll", "1", "1", "left", "right", "menu")
    # A fixed wait could bring the same key upon the display's upkeep in every round.
    leave = [*_press(". undo"), "wait 600 1600"]
    steps = _ready()
    for key in keys * 5:
        steps += _measure(key) + (leave if key in keys[-3:] else [])
    run = emulator.run(_drive(), steps, saved_game(400, _SLOW_GAME))
    times = run.values("firstMs")
    return {"first": max(median(times[at :: len(keys)]) for at in range(len(keys)))}


def opening(emulator: Emulator, scale: float) -> Figures:
    """`measure` would end while a part is loading, so each press is timed from a `settle`."""
    still_ms, gap_ms = 900, 100
    steps = _ready()
    keys = "miss left undo right undo menu left left roll right roll"
    for key in keys.split():
        steps += [f"down {{{key}}}", f"settle {still_ms}", f"up {{{key}}}", f"wait {gap_ms}"]
    run = emulator.run(_drive(), steps, saved_game(400, Rules(target=100)))
    changes = run.values("sincePowerOnMs")[1:]
    times = [after - before - still_ms - gap_ms for before, after in pairwise(changes)]
    return {"menu": times[4], "page": max(times[0], times[2]), "set-up": times[-1]}


def taps(emulator: Emulator, scale: float) -> Figures:
    """Each round opens a page and makes three throws. None can reach the target of 200."""
    rounds, rolls = round(80 * scale), round(100 * scale)
    steps = _ready()
    for key in ("left", "miss", "2", "5", "4", "4") * rounds:
        steps += [f"down {{{key}}}", "wait 60", f"up {{{key}}}", "wait 65"]
    steps += ["down {roll}", "wait 60", "up {roll}", "wait 440"] * rolls + ["wait 2000"]
    memory = saved_game(1, Rules((1, 1, 1, 1, 1, 1), 200))
    run = emulator.run(_drive(), steps, memory, bounce=5)
    return {"taps": 6 * rounds + rolls, "miscounted": _throws(run.memory) - 1 - 3 * rounds - rolls}


def drift(emulator: Emulator, scale: float) -> Figures:
    """Ten games. The heap is read at the start of each rematch."""
    games, steps = 10, _ready()
    for _ in range(games):
        steps += ["repeat 96", "press {miss} 30", "end"]
        steps += _press("5 5 miss miss miss 5 5 .. roll 6 1 1 1 roll ..")
    run = emulator.run(_drive() | {"code.py": _HEAP_PROBE}, steps, saved_game(0), timed=False)
    wins = sum(map(read(run.memory).contents.wins, NAMES))
    if wins != games:
        raise RuntimeError(f"the games lost their way: {wins} were won of {games}")
    after_each_win = run.console.split(" win ")[1:]
    starts = [re.findall(r"free heap (\d+) game", text) for text in after_each_win]
    free = [int(readings[1]) for readings in starts if len(readings) > 1]
    return {"drift": max(free[len(free) // 2 :]) - max(free[: len(free) // 2])}


def long_evening(emulator: Emulator, memory: bytes, steps: list[str], expected: bytes) -> Figures:
    """`steps` and `expected` come from `errands.evening`. It ends in the rescue menu."""
    rescue = ["down {menu}", "powercycle", "wait 4000", "up {menu}", "wait 2500"]
    files = _drive() | {"code.py": _HEAP_PROBE}
    run = emulator.run(files, _ready() + steps + rescue, memory, timed=False)
    faults = len(re.findall("MemoryError|out of memory", run.console))
    ends = [read(memory).contents.game for memory in (run.memory, expected)]
    if not faults and len({game and (game.names, game.throws, *game.totals) for game in ends}) > 1:
        raise RuntimeError("the evening did not end as it does in the simulator")
    return {
        "least heap": min(run.numbers(r"free heap (\d+)")),
        "faults": faults,
        "presses": sum(step.startswith("press") for step in steps),
        "screens": len(set(re.findall(r"free heap \d+ ([a-z-]+) ", run.console))),
    }


TIMED = (throws, first_pixel, opening, taps, power_on, floor)
