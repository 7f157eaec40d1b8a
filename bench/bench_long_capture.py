"""An hour of the shooter, played by a script: speed, memory and seeking. It takes some minutes."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Iterator, NamedTuple

from bench_stream import FRAMES_A_MINUTE, RUNS, seek_milliseconds
from figure import Figure
from support.hatari import SHOOTER, plain_hatari
from support.tool import TOOL, spriteloom

HOUR = 60 * FRAMES_A_MINUTE
MOVES = ["left fire", "up", "right fire", "down fire", "right", "up left fire", "none"]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def _peak_megabytes(pid: int) -> float:
    """Of a process and its children together; 0 once it has ended."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    peaks = [int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM")]
    return sum(peaks) / 1000 + sum(_peak_megabytes(int(child)) for child in children)


def _cost(command: list[str], environment: dict[str, str]) -> Cost:
    started, before, peak = time.perf_counter(), os.times(), 0.0
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _peak_megabytes(process.pid))
            time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    after = os.times()
    used = after.children_user + after.children_system
    return Cost(time.perf_counter() - started,
                used - before.children_user - before.children_system, peak)


def _capture(script: Path, frames: int, stream: Path) -> Cost:
    command = [TOOL, "capture", SHOOTER, "--profile", "xenon2", "--input", script,
               "--frames", frames, "-o", stream]
    return _cost([str(part) for part in command], dict(os.environ))


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        script, minute, hour = folder / "play.txt", folder / "minute.loom", folder / "hour.loom"
        script.write_text("".join(f"{frame} joystick {MOVES[frame % len(MOVES)]}\n"
                                  for frame in range(320, HOUR, 23)))
        _capture(script, FRAMES_A_MINUTE, minute)
        captured = _capture(script, HOUR, hour)
        # A capture that missed some of the drawing would be faster.
        spriteloom("verify", hour, "--frames", f"{HOUR - 1500}..{HOUR}")
        yield Figure("frame rate", HOUR / captured.seconds, "frames/s")
        yield Figure("processor time, both processes", captured.processor_seconds, "s")
        yield Figure("peak memory, both processes", captured.megabytes, "MB")
        yield Figure("stream", hour.stat().st_size / 1e6, "MB")

        # The last frame of a chunk, at ten places in each stream.
        seeks = [
            sum(min(seek_milliseconds(stream, frames * tenth // 10) for _ in range(RUNS // 10))
                for tenth in range(1, 11)) / 10
            for stream, frames in ((minute, FRAMES_A_MINUTE), (hour, HOUR))
        ]
        yield Figure("info --frame in the hour", seeks[1], "ms")
        yield Figure("against the same in a minute", seeks[1] / seeks[0], "x", at_most=1.1)

        plain = _cost(*plain_hatari(SHOOTER, HOUR, folder, "--max-width", 320, "--max-height", 200))
        yield Figure("speed", plain.seconds / captured.seconds, "of Hatari", at_least=0.75)
        yield Figure("by processor time", plain.processor_seconds / captured.processor_seconds,
                     "of Hatari")
        yield Figure("memory added", captured.megabytes - plain.megabytes, "MB", at_most=100)
