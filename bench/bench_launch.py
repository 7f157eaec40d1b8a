"""How long the edit-and-look loop takes: building the swarm, and taking a picture of it."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Iterator, Optional

from figure import Figure
from support.tool import ROOT, spriteloom

REPEATS = 3
TARGETS = ["c64", "c128", "vic20", "pet", "atari8", "nes", "web"]


def milliseconds(*arguments: object, env: Optional[dict[str, str]] = None) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        spriteloom(*arguments, env=env)
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times))


def measure() -> Iterator[Figure]:
    sources = sorted(ROOT.glob("examples/swarm/*.c"))
    with tempfile.TemporaryDirectory() as folder:
        for target in TARGETS:
            build = ("build", "--target", target, *sources, "-o", Path(folder, "swarm"))
            first = milliseconds(*build, env={"XDG_CACHE_HOME": "/dev/null"})
            yield Figure(f"{target}: first build of the swarm", first, "ms")
            yield Figure("  with the runtime cached", milliseconds(*build), "ms")
            run = ("run", "--target", target, *sources, "--screenshot", Path(folder, "swarm.png"))
            yield Figure("  and with boot, 100 frames and a screenshot", milliseconds(*run), "ms")
