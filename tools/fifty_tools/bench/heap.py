"""The trials of the heap, which is read in each lull. Nothing here is timed."""

import re

from fifty import Rules
from fifty.save.reader import read
from fifty_tools.bench.emulator import Run
from fifty_tools.bench.release import Figures, Release
from fifty_tools.bench.saves import NAMES, longest_sheet
from fifty_tools.bench.steps import TO_THE_LIST, TO_THE_PREVIEW, press, ready
from fifty_tools.errors import UserError

# The loop collects garbage in each lull and pause, and this has it print the free heap afterwards.
# CircuitPython spins through a sleep of 1 ms, which is as slow to emulate as work. A longer one
# halts the processor, and the keys are still scanned and stamped meanwhile. The probe stands in
# for `time` itself, since a class would take more of the heap that is being measured.
_PROBE = b"""
import gc, sys
sys.path.insert(0, "/fifty-app")
from scorekeeper import main, parts

def sleep(_, sleep=__import__("time").sleep):
    sleep(0.01)

def load(name, load=parts.load):
    module = load(name)
    if name == "loop":
        def rest(self, ms, rest=module.Loop._rest):
            rest(self, ms)
            work = self.screen.work
            print("free heap", gc.mem_free(), self.screen.name, work and work.refusal)
        module.Loop._rest = rest
        module.time = __import__("__main__")
    return module

parts.load = load
main.run()
"""


def _probe(release: Release, steps: list[str], memory: bytes) -> Run:
    files = release.files | {"code.py": _PROBE}
    return release.emulator.run(files, ready() + steps, memory, timed=False)


def _least_by_screen(run: Run) -> dict[str, int]:
    """The screen with the least comes first."""
    readings = re.findall(r"free heap (\d+) ([a-z-]+) ", run.console)
    least: dict[str, int] = {}
    for free, screen in sorted((int(free), screen) for free, screen in readings):
        least.setdefault(screen, free)
    return least


def _faults(run: Run) -> int:
    return len(re.findall("MemoryError|out of memory", run.console))


def drift(release: Release) -> Figures:
    """Ten games. The heap is read at the start of each rematch."""
    games, steps = 10, []
    for _ in range(games):
        steps += ["repeat 96", "press {miss} 30", "end"]
        steps += press("5 5 miss miss miss 5 5 .. roll 6 1 1 1 roll ..")
    run = _probe(release, steps, release.saved_game(0))
    wins = sum(map(read(run.memory).contents.wins, NAMES))
    if wins != games:
        raise UserError(f"the games lost their way: {wins} were won of {games}")
    after_each_win = run.console.split(" win ")[1:]
    starts = [re.findall(r"free heap (\d+) game", text) for text in after_each_win]
    free = [int(readings[1]) for readings in starts if len(readings) > 1]
    return {"drift": max(free[len(free) // 2 :]) - max(free[: len(free) // 2])}


def sheet(release: Release) -> Figures:
    """The screens that read the whole game, and then the double that brings an erase."""
    pages = "left .. undo . right .. .. right .. undo . undo ."
    mend = " .. ".join(f"{TO_THE_LIST} {TO_THE_PREVIEW} menu".split())
    run = _probe(release, press(f"{pages} {mend} . 2 2 .. .. .."), longest_sheet(Rules()))
    least = _least_by_screen(run)
    if _faults(run):
        raise UserError(f"the board ran out of memory; the least free by screen was {least}")
    if missing := {"sheet", "mend", "confirm"} - set(least):
        raise UserError(f"the keys of a mend led to {least}, and not to {sorted(missing)}")
    return {"heap with sheet": least}


def evening(release: Release, memory: bytes, steps: list[str], expected: bytes) -> Figures:
    """`steps` and `expected` come from `errands.evening`. It ends in the rescue menu."""
    rescue = ["down {menu}", "powercycle", "wait 4000", "up {menu}", "wait 2500"]
    run = _probe(release, steps + rescue, memory)
    ends = [read(memory).contents.game for memory in (run.memory, expected)]
    return {
        "heap in evening": _least_by_screen(run),
        "faults": _faults(run),
        "strayed": len({game and (game.names, game.throws, *game.totals) for game in ends}) > 1,
        "presses": sum(step.startswith("press") for step in steps),
    }
