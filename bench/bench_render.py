"""The renderer against a bare loop of quads, on a real capture, and as users call it."""

import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Iterator

from figure import Figure
from support.hatari import SHOOTER, ZOOMTEXT
from support.tool import BUILD, ROOT, spriteloom

ROUNDS = 5
FRAMES = 3000
PACK = ROOT / "examples" / "pack"
BASELINES = {"exact": "bare-full", "commands-only": "bare-full", "smooth": "bare"}


def run_bench(name: str, *arguments: object) -> list[str]:
    command = [str(part) for part in (BUILD / "bench" / name, *arguments)]
    return subprocess.check_output(command, text=True).splitlines()


def gpu_rates(driver: str) -> Iterator[Figure]:
    if "llvmpipe" in driver:
        print("  3840x2400 on a real GPU, target >= 2,000 frames/s: NOT MEASURED, there is none")
        return
    for scene, way, rate, _cpu_rate in map(str.split, run_bench("render-bench", 3840, 2400, 1)[1:]):
        if way in BASELINES:
            yield Figure(f"{scene}, {way}, 3840x2400", float(rate), "frames/s", at_least=2000)


def frame_rates() -> Iterator[Figure]:
    subprocess.run(
        ["cmake", "--build", BUILD, "--target", "render-bench", "replay-bench"], check=True,
        stdout=subprocess.DEVNULL,
    )
    best: dict[tuple[str, str], float] = defaultdict(float)
    for _ in range(ROUNDS):
        driver, *lines = run_bench("render-bench", 1280, 800, 1)
        for scene, way, rate, _cpu_rate in map(str.split, lines):
            best[scene, way] = max(best[scene, way], float(rate))
    print(f"  1280x800 on {driver}")
    for (scene, way), frames in best.items():
        yield Figure(f"{scene}, {way}", frames, "frames/s")
        if baseline := BASELINES.get(way):
            ratio = frames / best[scene, baseline]
            yield Figure(f"{scene}, {way} against {baseline}", ratio, "x", at_least=0.67)
    yield from gpu_rates(driver)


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


def shooter() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        stream = Path(folder, "shooter.loom")
        spriteloom("capture", SHOOTER, "--profile", "xenon2", "--frames", 1500, "-o", stream)
        for name, arguments in {
            "1280x800": (1280, 800), "1280x800, pack": (1280, 800, PACK), "1728x1080": (1728, 1080),
        }.items():
            by_clock, by_cpu = map(str.split, run_bench("replay-bench", stream, *arguments))
            yield Figure(f"shooter, {name}, mean", float(by_clock[0]), "ms")
            yield Figure(f"shooter, {name}, 99th percentile", float(by_clock[1]), "ms")
            yield Figure(f"shooter, {name}, mean CPU time", float(by_cpu[0]), "ms")
        for suffix in ("gif", "mp4"):
            spent = seconds("render", stream, "--frames", "400..649", "--scale", 3, "--pack", PACK,
                            "-o", Path(folder, f"film.{suffix}"))
            yield Figure(f"render --scale 3 --pack, to {suffix.upper()}", 250 / spent, "frames/s")


def measure() -> Iterator[Figure]:
    yield from frame_rates()
    yield from command_lines()
    yield from shooter()
