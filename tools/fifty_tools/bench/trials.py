"""Each trial is one or more emulated runs, and gives figures by name. Times are in ms."""

from statistics import median

from fifty import Rules
from fifty.save.reader import read
from fifty_tools import payload
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.saves import NAMES, saved_doubles, saved_game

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


# The loop collects garbage in each pause, and this has it print the free heap as it does.
_HEAP_PROBE = b"""
import gc
from scorekeeper import late, main

collect = late.collect

def probe():
    collect()
    print("free heap", gc.mem_free())

late.collect = probe
main.run()
"""
_QUIET_MS = 2000  # longer than the screen ever stands still during start-up


def _drive() -> dict[str, bytes]:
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


def ageing(emulator: Emulator, scale: float) -> Figures:
    """Power-on, then a miss and its undo, early in a game and with the memory full."""
    figures = {}
    for name, throws in (("400", 400), ("full", None), ("late", 3900)):
        steps = _ready()
        if name != "late":  # the first boot writes boot_out.txt, so the second is the one timed
            steps += ["powercycle", "wait 1700", f"settle {_QUIET_MS}"]
        if name != "full":
            steps = steps + _measure("miss undo " * 9)
        run = emulator.run(_drive(), steps, saved_game(throws))
        if name != "late":
            figures[f"boot {name}"] = run.values("sincePowerOnMs")[-1]
        if name != "full":
            figures[f"throw {name}"] = median(run.values("lastMs")[::2])
            figures[f"undo {name}"] = median(run.values("lastMs")[1::2])
    return figures


def doubles_only(emulator: Emulator, scale: float) -> Figures:
    steps = ["wait 3200", "powercycle", "wait 1700", f"settle {2 * _QUIET_MS}"]
    run = emulator.run(_drive(), steps, saved_doubles())
    return {"boot doubles": run.values("sincePowerOnMs")[-1]}


def _throw_times(emulator: Emulator, rounds: int, players: int) -> list[float]:
    """Misses and second dice by turns. Opening the chances first keeps that work going."""
    dice = ("2 5", "6 1", "2 2", "4 3", "3 5")
    steps = _ready() + _press("right . undo .")
    for count in range(rounds):
        first, second = dice[count % len(dice)].split()
        steps += _measure("miss") + _press(first) + _measure(second)
    return emulator.run(_drive(), steps, saved_game(400, players=players)).values("lastMs")


def presses(emulator: Emulator, scale: float) -> Figures:
    times = _throw_times(emulator, round(100 * scale), 4)
    return {"throw": max(median(times[::2]), median(times[1::2])), "worst": max(times)}


def two_players(emulator: Emulator, scale: float) -> Figures:
    times = _throw_times(emulator, 10, 2)
    return {"throw of two": max(median(times[::2]), median(times[1::2]))}


def pages(emulator: Emulator, scale: float) -> Figures:
    """Every key and screen of a game, five times over, from two seconds after it appears."""
    throws = "miss 2 5 undo roll 1 1"
    exits = "left undo right right undo menu"
    menu = "right roll 1 miss undo undo undo left left roll undo undo"
    steps = _ready()
    for _ in range(5):
        steps += _measure(throws) + ["wait 1000"] + _measure(f"{exits} {menu}") + ["wait 200"]
        steps += _press("undo") * 3 + ["wait 1000"]
    run = emulator.run(_drive(), steps, saved_game(400, Rules((1, 0, 0, 0, 0, -1), 200)))
    keys = f"{throws} {exits} {menu}".split()
    firsts, lasts = (
        [run.values(field)[key :: len(keys)] for key in range(len(keys))]
        for field in ("firstMs", "lastMs")
    )
    in_game = [*range(len(throws.split())), *(keys.index(key) for key in ("left", "right", "menu"))]
    first_use, later_use = _worst_first_use(lasts)
    return {
        "first": max(median(firsts[key]) for key in in_game),
        "double": median(lasts[len(throws.split()) - 1]),
        "page": max(median(times) for times in lasts[len(throws.split()) :]),
        "first use": first_use,
        "later use": later_use,
    }


def _worst_first_use(times_by_key: list[list[float]]) -> tuple[float, float]:
    uses = [(times[0], median(times[1:])) for times in times_by_key]
    return max(uses, key=lambda use: use[0] / use[1])


def rare_screens(emulator: Emulator, scale: float) -> Figures:
    """The self-test, settings, keys, names and wins, each opened three times."""
    steps = _ready() + _press("menu . left roll .")
    for _ in range(3):
        for way_out in ("undo undo", "undo", "undo", "undo", "undo"):
            steps += _press("left") + ["wait 200"] + _measure("roll") + _press(way_out)
    times = emulator.run(_drive(), steps, saved_game(400)).values("lastMs")
    first_use, later_use = _worst_first_use([times[screen::5] for screen in range(5)])
    return {"first rare use": first_use, "later rare use": later_use}


def chances(emulator: Emulator, scale: float) -> Figures:
    """The slowest named game, from its start, as its page is first opened."""
    steps = [
        *_ready(),
        "down {right}",
        "wait 60",
        "up {right}",
        f"settle {2 * _QUIET_MS}",
    ]
    memory = saved_game(1, Rules(target=100))
    before, after = emulator.run(_drive(), steps, memory).values("sincePowerOnMs")
    return {"chances": after - (max(before, 3200) + _QUIET_MS)}


def taps(emulator: Emulator, scale: float) -> Figures:
    """Five taps make three throws, one of them announced. None can reach the target of 200."""
    groups, rolls = round(80 * scale), round(100 * scale)
    steps = _ready()
    for key in ("miss", "2", "5", "4", "4") * groups:
        steps += [f"down {{{key}}}", "wait 60", f"up {{{key}}}", "wait 65"]
    steps += ["down {roll}", "wait 60", "up {roll}", "wait 440"] * rolls
    memory = saved_game(1, Rules((1, 1, 1, 1, 1, 1), 200))
    run = emulator.run(_drive(), steps, memory, bounce=5)
    return {"taps": 5 * groups + rolls, "miscounted": _throws(run.memory) - 1 - 3 * groups - rolls}


def heap(emulator: Emulator, scale: float) -> Figures:
    """Every screen is opened, and then games are played. Each pause gives a reading."""
    every_screen = _press(
        "roll . right .. right . undo . left . undo . menu right roll 1 1 miss .. menu ."
        " menu left roll roll undo right roll roll roll .. menu ."
        " menu left roll right right roll undo right roll undo right roll .. undo undo menu ."
        " menu left left roll .. right roll .. left roll right roll .. undo undo right roll roll"
        " left roll .. undo right roll roll roll roll roll 6 1 1 1 .. roll ."
        " 5 5 miss miss miss 5 5 .. right right undo . roll 6 1 1 1 roll .."
    )
    win_and_again = _press("5 5 miss miss miss 5 5 .. roll 6 1 1 1 roll ..")
    steps = _ready() + every_screen
    games = max(3, round(10 * scale))
    for _ in range(games):
        steps += ["repeat 96", "press {miss} 30", "end"] + win_and_again
    run = emulator.run(_drive() | {"code.py": _HEAP_PROBE}, steps, saved_game(400))
    wins = sum(map(read(run.memory).contents.wins, NAMES))
    if wins != games + 1:
        raise RuntimeError(f"the tour lost its way: {wins} games won of {games + 1}")
    free = run.numbers(r"free heap (\d+)")
    in_play = free[-2 * games + 1 :: 2]
    return {
        "heap": min(in_play),
        "least heap": min(free),
        "drift": max(in_play[games // 2 :]) - max(in_play[: games // 2]),
    }


ALL = (heap, pages, presses, taps, ageing, rare_screens, two_players, floor, chances, doubles_only)
