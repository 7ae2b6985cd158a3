"""Each trial is one or more emulated runs, and gives figures by name. Times are in ms."""

from statistics import median

from fifty import Rules
from fifty.save.reader import Reading
from fifty_tools import payload
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.saves import saved_game

Figures = dict[str, float]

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


def _quiet_ms(emulator: Emulator) -> int:
    """Longer than the screen ever stands still during start-up."""
    return 1800 + 20 * emulator.xip


def _ready(emulator: Emulator) -> list[str]:
    return ["wait 3200", f"settle {_quiet_ms(emulator)}"]


def _press(keys: str) -> list[str]:
    """A dot waits for a screen to load, or for a guard to pass."""
    return ["wait 900" if key == "." else f"press {{{key}}}" for key in keys.split()]


def _measure(keys: str) -> list[str]:
    return [step for key in keys.split() for step in ("wait 0 20", f"measure {{{key}}}")]


def _throws(memory: bytes) -> int:
    game = Reading(memory).contents.game
    return game.throws if game else 0


def floor(emulator: Emulator, scale: float) -> Figures:
    driver = "lib/adafruit_displayio_ssd1306.py"
    files = {"code.py": emulator.floor, driver: payload.contents()[driver]}
    steps = [*_ready(emulator), "powercycle", "wait 1200", "settle 1000"]
    run = emulator.run(files, steps + ["wait 0 20", "measure 5"] * 15)
    probe = emulator.floor.split(b"while True:")[0] + _FULL_REFRESH
    refresh = emulator.run(files | {"code.py": probe}, ["until FINISHED"])
    return {
        "floor boot": run.values("sincePowerOnMs")[-1],
        "floor first": median(run.values("firstMs")),
        "floor last": median(run.values("lastMs")),
        "full refresh": median(refresh.numbers(r"full refresh ([\d.]+)")),
    }


def ageing(emulator: Emulator, scale: float) -> Figures:
    """Power-on, then a miss and its undo, early in a game and with the memory full."""
    figures = {}
    for name, throws in (("400", 400), ("full", None), ("4000", 3980)):
        steps = _ready(emulator)
        if name != "4000":  # the first boot writes boot_out.txt, so the second is the one timed
            steps += ["powercycle", "wait 2000", f"settle {_quiet_ms(emulator)}"]
        if name != "full":
            steps = steps + _measure("miss undo " * 9)
        run = emulator.run(payload.contents(), steps, saved_game(throws))
        if name != "4000":
            figures[f"boot {name}"] = run.values("sincePowerOnMs")[-1]
        if name != "full":
            figures[f"throw {name}"] = median(run.values("lastMs")[::2])
            figures[f"undo {name}"] = median(run.values("lastMs")[1::2])
    return figures


def presses(emulator: Emulator, scale: float) -> Figures:
    """Throws, with the chances page opened first so that they are worked out meanwhile."""
    dice = ("2 5", "6 1", "2 2", "4 3", "6 6")
    rounds = [f"miss {dice[n % len(dice)]}" for n in range(round(100 * scale))]
    steps = _ready(emulator) + _press("right . undo .")
    for keys in rounds:
        miss, first, second = keys.split()
        steps += _measure(miss) + _press(first) + _measure(second)
    run = emulator.run(payload.contents(), steps, saved_game(400))
    times = run.values("lastMs")
    return {"throw": max(median(times[::2]), median(times[1::2])), "worst": max(times)}


def pages(emulator: Emulator, scale: float) -> Figures:
    tour = "right right right left left left left left right right menu right roll undo undo"
    steps = _ready(emulator) + _press(" . ".join(tour.split()) + " . roll . . . .") + _measure(tour)
    throws, exits = ["miss", "2", "5", "undo", "roll"], ["right", "left", "menu"]
    for _ in range(5):
        steps += ["wait 300", *_measure(" ".join(throws))]
        for key in exits:
            steps += [*_measure(key), *_press("undo"), "wait 100"]
    run = emulator.run(payload.contents(), steps, saved_game(400))
    count, keys = len(tour.split()), len(throws + exits)
    firsts = run.values("firstMs")[count:]
    return {
        "page": max(run.values("lastMs")[:count]),
        "first": max(median(firsts[key::keys]) for key in range(keys)),
    }


def chances(emulator: Emulator, scale: float) -> Figures:
    """The slowest named game, from its start, with the page's first loading included."""
    steps = [
        *_ready(emulator),
        "down {right}",
        "wait 60",
        "up {right}",
        f"settle {2 * _quiet_ms(emulator)}",
    ]
    memory = saved_game(1, Rules(target=100))
    before, after = emulator.run(payload.contents(), steps, memory).values("sincePowerOnMs")
    return {"chances": after - (max(before, 3200) + _quiet_ms(emulator))}


def taps(emulator: Emulator, scale: float) -> Figures:
    """Five taps make three throws, and no dice here can reach the target of 200."""
    groups, rolls = round(80 * scale), round(100 * scale)
    steps = _ready(emulator)
    for key in ("miss", "2", "5", "4", "1") * groups:
        steps += [f"down {{{key}}}", "wait 60", f"up {{{key}}}", "wait 65"]
    steps += ["down {roll}", "wait 60", "up {roll}", "wait 440"] * rolls
    memory = saved_game(1, Rules((1, 1, 1, 1, 1, 1), 200))
    run = emulator.run(payload.contents(), steps, memory, bounce=5)
    return {"taps": 5 * groups + rolls, "miscounted": _throws(run.memory) - 1 - 3 * groups - rolls}


def heap(emulator: Emulator, scale: float) -> Figures:
    """The self-test prints the free heap. Every screen is opened before the first reading."""
    reading = _press("menu . left roll . undo undo menu .")
    every_screen = _press(
        "roll . right . right . undo . left . undo . menu . right roll . undo right roll . roll ."
        " undo undo right roll . undo right right roll . undo right roll . undo right roll . menu ."
        " menu right right right right roll . right roll . . left roll . right roll . undo undo"
        " undo right roll . roll . roll . left roll . undo right roll roll roll roll 6 1 1 1 roll ."
        " 5 5 miss miss miss 5 5 . . . right right . undo . roll . 6 1 1 1 roll ."
    )
    win_and_again = _press("5 5 miss miss miss 5 5 . . . roll 6 1 1 1 roll .")
    steps = _ready(emulator) + every_screen + reading
    games = max(2, round(10 * scale))
    for _ in range(games):
        steps += ["repeat 196", "press {miss} 30", "end"] + win_and_again + reading
    run = emulator.run(payload.contents(), steps, saved_game(400))
    free = run.numbers(r"self-test: (\d+) bytes free")
    if len(free) != games + 1:
        raise RuntimeError(f"the tour lost its way: {len(free)} readings of {games + 1}")
    half = len(free) // 2
    return {
        "heap": free[0],
        "least heap": min(free),
        "drift": max(free[half:]) - max(free[1 : half + 1]),
    }


ALL = (heap, presses, taps, ageing, pages, floor, chances)
