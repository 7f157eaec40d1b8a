"""The renderer against a bare loop of quads, and `verify` and `render` as users call them."""

import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Iterator

from figure import Figure
from support.hatari import ZOOMTEXT
from support.tool import BUILD, spriteloom

ROUNDS = 5
FRAMES = 3000
BASELINES = {"exact": "bare-full", "commands-only": "bare-full", "smooth": "bare"}


def frame_rates() -> Iterator[Figure]:
    subprocess.run(
        ["cmake", "--build", BUILD, "--target", "render-bench"], check=True,
        stdout=subprocess.DEVNULL,
    )
    command = [str(BUILD / "bench" / "render-bench"), "1280", "800", "1"]
    best: dict[tuple[str, str], float] = defaultdict(float)
    for _ in range(ROUNDS):
        driver, *lines = subprocess.check_output(command, text=True).splitlines()
        for scene, way, rate, _cpu_rate in map(str.split, lines):
            best[scene, way] = max(best[scene, way], float(rate))
    print(f"  1280x800 on {driver}")
    for (scene, way), frames in best.items():
        yield Figure(f"{scene}, {way}", frames, "frames/s")
        if baseline := BASELINES.get(way):
            ratio = frames / best[scene, baseline]
            yield Figure(f"{scene}, {way} against {baseline}", ratio, "x", at_least=0.67)


def seconds(*arguments: object) -> float:
    start = time.perf_counter()
    spriteloom(*arguments)
    return time.perf_counter() - start


def command_lines() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        stream = Path(folder, "zoomtext.loom")
        span = ("--frames", f"1..{FRAMES}")
        spriteloom(
            "capture", ZOOMTEXT, "--profile", "xenon2", "--frames", FRAMES, "-o", stream
        )
        best = min(seconds("verify", stream, *span) for _ in range(ROUNDS))
        yield Figure("verify, a minute of zoom text", FRAMES / best, "frames/s")
        for options in [(), ("--scale", "4"), ("--scale", "4", "--smooth")]:
            name = " ".join(("render", *options))
            spent = seconds("render", stream, *span, *options, "-o", Path(folder, name))
            yield Figure(f"{name}, a minute to PNG", FRAMES / spent, "frames/s")
        one = ("render", stream, "--frame", 30, "--scale", 4, "--smooth", "-o", Path(folder, "one"))
        best = min(seconds(*one) for _ in range(ROUNDS))
        yield Figure("render --scale 4 --smooth, one frame", best * 1000, "ms")


def measure() -> Iterator[Figure]:
    yield from frame_rates()
    yield from command_lines()
