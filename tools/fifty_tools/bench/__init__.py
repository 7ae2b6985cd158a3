"""`fifty bench`: the firmware beside the floor, on emulated CircuitPython."""

import os
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path

from fifty_tools.bench import errands, trials
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.saves import crowded_save
from fifty_tools.bench.trials import Figures
from fifty_tools.errors import UserError

# The words, the figure, what it is set against, and the most that their ratio may be.
_RATIOS = (
    (
        "a throw of four players, against the earlier release",
        "throw of 4",
        "earlier throw of 4",
        1.1,
    ),
    ("the same with two players", "throw of 2", "earlier throw of 2", 1.1),
    ("a scoring double, announced", "double", "earlier double", 1.1),
    ("first pixel of the slowest key in a game, against the floor", "first", "floor first", 1.5),
    ("opening the menu, against a full refresh", "menu", "full refresh", 8),
    ("opening a page", "page", "full refresh", 8),
    ("opening set-up", "set-up", "full refresh", 8),
    ("power-on to a game of 400 throws, against the floor", "boot 400", "floor boot", 1.5),
    ("power-on to a memory full of Doubles only", "boot doubles", "floor boot", 2),
)
_LEAST_HEAP = 15 * 1024
_HEAP_NOISE = 256  # what is live at a reading varies by a few blocks
_PRESSES = 2000


def _rows(figures: Figures) -> list[tuple[str, str, str, bool]]:
    rows = []
    if "least heap" in figures:
        least, drift, faults = figures["least heap"], figures["drift"], figures["faults"]
        evening = f"{faults} in {figures['presses']:,} presses, {figures['screens']} screens"
        rows += [
            ("least free heap", "15 KB", f"{least / 1024:.1f} KB", least >= _LEAST_HEAP),
            ("drift over ten games", "none", f"{drift:+,.0f} bytes", drift >= -_HEAP_NOISE),
            ("MemoryError", "none", evening, not faults),
        ]
    for words, name, baseline, most in _RATIOS:
        value, against = figures[name], figures.get(baseline)
        cell = f"{value:,.1f}" + (
            f" / {against:,.1f} ms = {value / against:.2f} x" if against else " ms"
        )
        rows.append((words, f"{most} x", cell, not against or value <= most * against))
    wrong = figures["miscounted"]
    return [*rows, ("throws miscounted", "none", f"{wrong} in {figures['taps']} taps", not wrong)]


def table(builds: dict[str, Figures]) -> str:
    lines = [f"| emulated | target | {' | '.join(builds)} |"]
    lines.append("|---" * (2 + len(builds)) + "|")
    for row in zip(*map(_rows, builds.values()), strict=True):
        cells = [cell if met else f"**{cell}, missed**" for _, _, cell, met in row]
        lines.append(f"| {row[0][0]} | {row[0][1]} | {' | '.join(cells)} |")
    return "\n".join(lines)


def _files_of(drive: Path) -> trials.Files:
    if not (drive / "code.py").is_file():
        raise UserError(f"{drive} has no code.py: deploy the earlier release to it")
    paths = [path for path in drive.rglob("*") if path.is_file() and path.name != "boot_out.txt"]
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}


def run(arguments: Namespace) -> int:
    emulators = [
        Emulator(arguments.emulator, firmware, arguments.bootrom, arguments.xip)
        for firmware in arguments.firmware
    ]
    scale = 0.1 if arguments.quick else 1
    plan: list[partial[Figures]] = [partial(trial, scale=scale) for trial in trials.TIMED]
    if arguments.earlier:
        plan.append(partial(trials.throws, scale=scale, files=_files_of(arguments.earlier)))
    if not arguments.no_heap:
        memory = crowded_save(free=300)
        steps, expected = errands.evening(memory, _PRESSES)
        evening = partial(trials.long_evening, memory=memory, steps=steps, expected=expected)
        plan = [evening, partial(trials.drift, scale=scale), *plan]

    # Builds are often all called firmware.elf, each in a folder of its own.
    names = [firmware.stem for firmware in arguments.firmware]
    names = names if len(set(names)) == len(names) else list(map(str, arguments.firmware))
    builds: dict[str, Figures] = {name: {} for name in names}
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = {
            pool.submit(trial, emulator): (name, trial.func.__name__)
            for trial in plan
            for name, emulator in zip(names, emulators, strict=True)
        }
        print(f"Running {len(jobs)} trials; the longest come first.", file=sys.stderr)
        for count, job in enumerate(as_completed(jobs), 1):
            build, trial = jobs[job]
            builds[build] |= job.result()
            print(f"[{count}/{len(jobs)}] {build}: {trial} {job.result()}", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
    print(table(builds))
    return 0
