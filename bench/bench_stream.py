"""The cost of reaching one frame, opening included, in a short stream and in a long one."""

import random
import tempfile
import time
from pathlib import Path
from typing import Iterator

from figure import Figure
from support import loom
from support.tool import spriteloom

FRAMES_A_MINUTE = 3000
FRAMES_A_CHUNK = 100
RUNS = 40


def chunks(frames: int) -> Iterator[bytes]:
    picture = random.Random(1).randbytes(8000) + bytes(24000)
    stars = [loom.command({14: 1})] + [loom.command({0: 3, 1: 2})] * 47
    for first in range(0, frames, FRAMES_A_CHUNK):
        numbers = range(first, first + FRAMES_A_CHUNK)
        raw = b"".join(loom.frame(number, stars, picture=picture) for number in numbers)
        yield loom.chunk(b"FRMS", raw, first, len(numbers), commands=len(stars) * len(numbers))


def seek_milliseconds(path: Path, frame: int) -> float:
    start = time.perf_counter()
    spriteloom("info", path, "--frame", frame)
    return (time.perf_counter() - start) * 1000


def measure() -> Iterator[Figure]:
    lengths = {"minute": FRAMES_A_MINUTE, "hour": 60 * FRAMES_A_MINUTE}
    best = dict.fromkeys(lengths, float("inf"))
    with tempfile.TemporaryDirectory() as folder:
        for name, frames in lengths.items():
            Path(folder, name).write_bytes(loom.stream(chunks(frames)))
        for _ in range(RUNS):
            for name, frames in lengths.items():
                best[name] = min(best[name], seek_milliseconds(Path(folder, name), frames - 1))
    for name, milliseconds in best.items():
        yield Figure(f"info --frame, last frame of one {name}", milliseconds, "ms")
    yield Figure("an hour's seek against a minute's", best["hour"] / best["minute"], "x", 1.1)
