"""`fifty bench`: the firmware beside the floor, on emulated CircuitPython."""

import os
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, as_completed

from fifty_tools.bench import trials
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.trials import Figures

# The words, the figure, what it is set against, and the most that their ratio may be.
_RATIOS = (
    ("`miss` or a second die: saved and drawn, median", "throw", "floor last", 1.3),
    ("the same, worst, with the chances being worked out", "worst", "floor last", 2.5),
    ("the same, median, with two players", "throw of two", "floor last", 1.3),
    ("a double: saved and announced, median", "double", "floor last", 2.5),
    ("any key in a game: first pixel, median of the slowest key", "first", "floor first", 1.5),
    ("a change of page or menu, worst, against a full refresh", "page", "full refresh", 1.5),
    ("first use of a key or screen, worst, against its later uses", "first use", "later use", 1.5),
    ("the same for the screens under More", "first rare use", "later rare use", 1.5),
    ("power-on to a game of 400 throws", "boot 400", "floor boot", 1.25),
    ("power-on with a full memory", "boot full", "floor boot", 1.5),
    ("a throw at throw 3,900, against one at 400", "throw late", "throw 400", 1.1),
    ("an undo at throw 3,900, against one at 400", "undo late", "undo 400", 1.1),
)
_CHANCES_MS = 3000
_LEAST_HEAP = 45 * 1024
_HEAP_NOISE = 256  # what is live at a reading varies by a few blocks


def _rows(figures: Figures) -> list[tuple[str, str, str, bool]]:
    rows = []
    for words, name, baseline, most in _RATIOS:
        value, floor = figures[name], figures[baseline]
        cell = f"{value:,.1f} / {floor:,.1f} ms = {value / floor:.2f} x"
        rows.append((words, f"{most} x", cell, value <= most * floor))
    chances, wrong = figures["chances"], figures["miscounted"]
    taps = f"{wrong} in {figures['taps']} taps"
    rows += [
        ("power-on, memory full of Doubles only", "", f"{figures['boot doubles']:,.0f} ms", True),
        ("chances ready, One Hundred", "3,000 ms", f"{chances:,.0f} ms", chances <= _CHANCES_MS),
        ("throws miscounted in bouncing taps", "0", taps, not wrong),
    ]
    if "heap" in figures:
        heap, drift = figures["heap"], figures["drift"]
        least = figures["least heap"]
        change = f"{drift:+,.0f} bytes"
        rows += [
            (
                "free heap during a game, with all that it uses loaded",
                "45 KB",
                f"{heap / 1024:.1f} KB",
                heap >= _LEAST_HEAP,
            ),
            (
                "free heap, least on any screen",
                "45 KB",
                f"{least / 1024:.1f} KB",
                least >= _LEAST_HEAP,
            ),
            ("free heap, later games against earlier", "no fall", change, drift >= -_HEAP_NOISE),
        ]
    return rows


def table(boards: dict[str, Figures]) -> str:
    lines = [f"| emulated, four players | target | {' | '.join(boards)} |"]
    lines.append("|---" * (2 + len(boards)) + "|")
    for row in zip(*map(_rows, boards.values()), strict=True):
        cells = [cell if met else f"**{cell}, missed**" for _, _, cell, met in row]
        lines.append(f"| {row[0][0]} | {row[0][1]} | {' | '.join(cells)} |")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    emulators = [
        Emulator(arguments.emulator, firmware, arguments.bootrom, arguments.xip)
        for firmware in arguments.firmware
    ]
    boards: dict[str, Figures] = {emulator.board: {} for emulator in emulators}
    scale = 0.1 if arguments.quick else 1
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = {
            pool.submit(trial, emulator, scale): (emulator.board, trial.__name__)
            for trial in trials.ALL
            if not (arguments.no_heap and trial is trials.heap)
            for emulator in emulators
        }
        print(f"Running {len(jobs)} trials; the longest come first.", file=sys.stderr)
        for count, job in enumerate(as_completed(jobs), 1):
            board, name = jobs[job]
            boards[board] |= job.result()
            print(f"[{count}/{len(jobs)}] {board}: {name} {job.result()}", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
    print(table(boards))
    return 0
