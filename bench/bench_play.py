"""Live play of the shooter at 1280x800 under Xvfb, and what SDL would cost other subcommands."""

import os
import re
import subprocess
import time
from typing import Iterator

from figure import Figure
from support.display import display_environment, virtual_display
from support.hatari import SHOOTER
from support.tool import TOOL, spriteloom

WARM_UP_FRAMES, FRAMES = 500, 1500
STARTS = 50


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def play(mode: str, frames: int) -> tuple[int, float]:
    """Frames dropped, and the CPU time of the tool, Hatari and the X server."""
    before = cpu_seconds()
    with virtual_display(1280, 800) as display:
        result = spriteloom(
            "play", SHOOTER, "--profile", "xenon2", "--mode", mode, "--size", "1280x800",
            "--frames", frames, env=display_environment(display))
    dropped = re.search(r"(\d+) dropped", result.stdout)
    assert dropped
    return int(dropped[1]), cpu_seconds() - before


def start_ms(*command: object) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run([str(part) for part in command], stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start
    return min(once() for _ in range(STARTS)) * 1000


def measure() -> Iterator[Figure]:
    for mode in ("exact", "smooth"):
        play(mode, WARM_UP_FRAMES)  # fills Mesa's shader cache
        dropped, seconds = play(mode, FRAMES)
        yield Figure(f"live play, {mode}: dropped of {FRAMES} frames", dropped, "frames", at_most=0)
        yield Figure(f"live play, {mode}: CPU time a frame", seconds * 1000 / FRAMES, "ms")
    yield Figure("start of `info --help`", start_ms(TOOL, "info", "--help"), "ms")
    yield Figure("start of `play --help`, which loads SDL", start_ms(TOOL, "play", "--help"), "ms")
