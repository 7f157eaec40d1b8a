"""The C64's sprite figures, on the C128."""

import tempfile
from pathlib import Path
from statistics import mean
from typing import Iterator

import linkmap
from bench_c64 import CYCLE_TARGETS, LOSS_TARGETS, MOTIONS, build_workload, run_workload
from figure import Figure
from support import vice


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count, target in CYCLE_TARGETS.items():
            run = run_workload(build_workload(folder, count, 0, 256, target="c128"), vice.c128())
            cycles = mean(run.frames)
            yield Figure(f"update + interrupts, {count} sprites", cycles, "cycles", at_most=target)
            yield Figure("  sprite-frames lost", run.lost, "", at_most=LOSS_TARGETS[count])
            yield Figure("  engine", linkmap.library_bytes(folder / "map"), "bytes")
        for motion, title in enumerate(MOTIONS[1:4], 1):
            run = run_workload(build_workload(folder, 32, motion, 64, target="c128"), vice.c128())
            yield Figure(f"update + interrupts, 32, {title}", mean(run.frames), "cycles")
