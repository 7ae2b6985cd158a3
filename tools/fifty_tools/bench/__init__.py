"""`fifty bench`: the firmware beside the floor, on emulated CircuitPython."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fifty_tools.bench import errands, heap, trials
from fifty_tools.bench.emulator import Emulator
from fifty_tools.bench.release import Figures, Release, current_files, files_of
from fifty_tools.bench.rows import ROWS, Row, line, table
from fifty_tools.bench.saves import WIDEST, crowded_save, fullest, made
from fifty_tools.errors import UserError

# The longest come first, so that the cores finish together, but many rows wait for the floor.
TRIALS: dict[str, Callable[..., Figures]] = {
    "evening": heap.evening,
    "floor": trials.floor,
    "throws": trials.throws,
    "fullest": trials.when_fullest,
    "sheet": heap.sheet,
    "taps": trials.taps,
    "drift": heap.drift,
    "first-pixel": trials.first_pixel,
    "mend": trials.mend,
    "double": trials.double,
    "opening": trials.opening,
    "power-on": trials.power_on,
    "doubles-only": trials.doubles_only,
}
_PRESSES = 1200


@dataclass
class _Job:
    build: str
    name: str
    trial: Callable[[Release], Figures]
    release: Release

    def run(self) -> Figures:
        """A trial that fails gives no figures, and the others go on."""
        began = time.monotonic()
        try:
            figures = self.trial(self.release)
        except UserError as error:
            print(f"{self.build}: {self.name} failed: {error}", file=sys.stderr)
            return {}
        seconds = time.monotonic() - began
        print(f"{self.build}: {self.name} took {seconds:.0f} s: {figures}", file=sys.stderr)
        whose = "earlier " * self.release.is_earlier
        return {whose + name: figure for name, figure in figures.items()}


def _build_names(firmwares: list[Path]) -> list[str]:
    """Builds are often all called firmware.elf, each in a folder of its own."""
    names = [firmware.stem for firmware in firmwares]
    return names if len(set(names)) == len(names) else list(map(str, firmwares))


def _trial(name: str) -> Callable[[Release], Figures]:
    """The simulator cannot share the process with other trials, so it plans before they start."""
    if name == "sheet":
        memory = made(fullest(WIDEST))
        return partial(TRIALS[name], memory=memory, steps=errands.beside_the_fullest(memory))
    if name != "evening":
        return TRIALS[name]
    memory = crowded_save(free=300)
    steps, expected = errands.evening(memory, _PRESSES)
    return partial(TRIALS[name], memory=memory, steps=steps, expected=expected)


def _jobs(arguments: Namespace, wanted: set[str]) -> list[_Job]:
    emulators = {
        build: Emulator(arguments.emulator, firmware, arguments.bootrom, arguments.xip)
        for build, firmware in zip(
            _build_names(arguments.firmware), arguments.firmware, strict=True
        )
    }
    earlier = files_of(arguments.earlier) if arguments.earlier else None
    current, scale = current_files(), 0.1 if arguments.quick else 1
    jobs = []
    for name in filter(wanted.__contains__, TRIALS):
        trial = _trial(name)
        for build, emulator in emulators.items():
            jobs.append(_Job(build, name, trial, Release(emulator, current, scale)))
            if earlier and f"earlier {name}" in wanted:
                release = Release(emulator, earlier, scale, is_earlier=True)
                jobs.append(_Job(build, f"earlier {name}", trial, release))
    return jobs


def _run_side_by_side(jobs: list[_Job], rows: list[Row], builds: dict[str, Figures]) -> bool:
    """Prints each row once its trials have ended, and says whether they all gave figures."""
    waiting = {(job.build, job.name) for job in jobs}
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        futures = {pool.submit(job.run): job for job in jobs}
        for future in as_completed(futures):
            job = futures[future]
            builds[job.build] |= future.result()
            waiting.remove((job.build, job.name))
            for row in rows:
                is_ready = waiting.isdisjoint((job.build, name) for name in row.trials)
                if job.name in row.trials and is_ready:
                    print(f"{job.build}: {line(row, [builds[job.build]])}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return all(future.result() for future in futures)


def run(arguments: Namespace) -> int:
    for name in arguments.trials:
        if name not in TRIALS:
            raise UserError(f"there is no trial '{name}': choose from {', '.join(TRIALS)}")
    picked = set(arguments.trials or TRIALS)
    rows = [row for row in ROWS if row.trials[0] in picked]
    jobs = _jobs(arguments, picked.union(*(row.trials for row in rows)))
    builds: dict[str, Figures] = {job.build: {} for job in jobs}
    print(f"Trials to run: {len(jobs)}. The longest come first.", file=sys.stderr)
    complete = _run_side_by_side(jobs, rows, builds)
    print("\n" + table(rows, builds))
    return 0 if complete else 1
