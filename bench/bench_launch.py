"""How long the edit-and-look loop takes: building the swarm, and taking a picture of it."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Iterator

from figure import Figure
from support.tool import ROOT, spriteloom

REPEATS = 5


def milliseconds(*arguments: object) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        spriteloom(*arguments)
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times))


def measure() -> Iterator[Figure]:
    sources = sorted(ROOT.glob("examples/swarm/*.c"))
    with tempfile.TemporaryDirectory() as folder:
        program, png = Path(folder, "swarm.prg"), Path(folder, "swarm.png")
        build = milliseconds("build", "--target", "c64", *sources, "-o", program)
        yield Figure("c64: build the swarm, runtime included", build, "ms")
        run = milliseconds("run", "--target", "c64", program, "--frames", 100, "--screenshot", png)
        yield Figure("c64: boot, 100 frames and a screenshot", run, "ms")
