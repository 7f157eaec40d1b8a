"""Each subcommand on a usual input and on ten times as much, to show that none outgrows its job."""

import tempfile
import time
from pathlib import Path
from typing import Iterator

from figure import Figure
from PIL import Image
from support.hatari import SHOOTER
from support.tool import spriteloom

FACTOR = 10
FRAMES = 400
SHAPES = 24


def jobs(folder: Path, scale: int) -> dict[str, tuple[object, ...]]:
    """In an order in which each finds what it needs."""
    stream, dump, sheet = folder / "a.loom", folder / "a.ram", folder / "sheet.png"
    Image.effect_noise((16 * SHAPES, 16 * scale), 80).save(sheet)
    run = (SHOOTER, "--frames", FRAMES * scale)
    return {
        "capture": ("capture", *run, "--profile", "xenon2", "--dump", dump, "-o", stream),
        "info": ("info", stream),
        "verify": ("verify", stream),
        "render": ("render", stream, "-o", folder / "frames"),
        "atlas": ("atlas", stream, "-o", folder / "atlas"),
        "scan": ("scan", dump, "--at", 0, "--size", "16x16", "--count", 400 * scale,
                 "-o", folder / "scan.png"),
        "shapes": ("shapes", sheet, "--size", "16x16", "--target", "web", "-o", folder / "art"),
    }


def times(scale: int) -> dict[str, float]:
    spent = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in jobs(Path(folder), scale).items():
            start = time.perf_counter()
            spriteloom(*arguments)
            spent[name] = 1000 * (time.perf_counter() - start)
    return spent


def measure() -> Iterator[Figure]:
    usual, large = times(1), times(FACTOR)
    for name in usual:
        yield Figure(name, usual[name], "ms")
        yield Figure("  on ten times the input", large[name] / usual[name], "x", at_most=FACTOR)
