"""The speed of a whole `spriteloom capture`, relative to the same Hatari with no hooks."""

import resource
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator

from figure import Figure
from support.hatari import SHOOTER, ZOOMTEXT, assemble_st, run_plain_hatari
from support.tool import spriteloom

WORKLOADS = Path(__file__).resolve().parent / "st"
FRAMES = 3000
DEBUGGER_FRAMES = 600
ROUNDS = 5
TARGET = 0.75


def _processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _best_times(jobs: list[Callable[[], object]]) -> list[tuple[float, float]]:
    """Each job's least elapsed and processor seconds. Jobs take turns, to share any noise."""
    best = [(float("inf"), float("inf"))] * len(jobs)
    for _ in range(ROUNDS):
        for number, job in enumerate(jobs):
            started, used = time.perf_counter(), _processor_time()
            job()
            best[number] = (
                min(best[number][0], time.perf_counter() - started),
                min(best[number][1], _processor_time() - used),
            )
    return best


def _compare(name: str, program: Path, profile: object, folder: Path) -> Iterator[Figure]:
    stream = folder / "bench.loom"
    size = ("--max-width", 320, "--max-height", 200)
    plain, blind, captured = _best_times([
        lambda: run_plain_hatari(program, FRAMES, folder, *size),
        lambda: run_plain_hatari(program, FRAMES, folder, *size, "--disable-video", "on"),
        lambda: spriteloom("capture", program, "--profile", profile, "--frames", FRAMES,
                           "-o", stream),
    ])
    # A capture that missed some of the drawing would be faster.
    spriteloom("verify", stream, "--frames", f"{FRAMES - 50}..{FRAMES}")
    yield Figure(f"{name}: speed", plain[0] / captured[0], "of Hatari", at_least=TARGET)
    yield Figure(f"{name}: by processor time", plain[1] / captured[1], "of Hatari")
    yield Figure(f"{name}: against --disable-video", blind[0] / captured[0], "of Hatari")
    yield Figure(f"{name}: frame rate", FRAMES / captured[0], "frames/s")
    yield Figure(f"{name}: stream", stream.stat().st_size / FRAMES, "B/frame")


def _through_the_debugger(name: str, program: Path, folder: Path, *options: object) -> Figure:
    started = time.perf_counter()
    spriteloom("capture", program, "--adapter", "debugger", "--frames", DEBUGGER_FRAMES, *options,
               "-o", folder / "bench.loom")
    seconds = time.perf_counter() - started
    return Figure(f"debugger, {name}", DEBUGGER_FRAMES / seconds, "frames/s")


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        blits = assemble_st(WORKLOADS / "blits.s", folder / "blits.prg")
        yield from _compare("zoomtext", ZOOMTEXT, "xenon2", folder)
        yield from _compare("shooter", SHOOTER, "xenon2", folder)
        yield from _compare("60 blits, 48 plots", blits, WORKLOADS / "blits.lua", folder)
        yield _through_the_debugger("no profile", SHOOTER, folder)
        yield _through_the_debugger("shooter", SHOOTER, folder, "--profile", "xenon2")
        yield _through_the_debugger("zoomtext", ZOOMTEXT, folder, "--profile", "xenon2")
