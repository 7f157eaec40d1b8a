"""The cell layer on the VIC-20: cycles and bytes, by the method in docs/figures.md."""

import tempfile
from pathlib import Path
from statistics import mean
from typing import Iterator

import in_place
import linkmap
from figure import Figure
from support import vice
from support.program import build
from support.tool import ROOT

EXIT_ADDRESS = 0x910F
BASIC_START, UNEXPANDED_ROOM = 0x1001, 3327
MOTIONS = {
    "the swarm": in_place.SWARM, "still": in_place.STILL, "one row": in_place.ONE_ROW,
    "all crossing": in_place.CROSSING, "teleporting": in_place.TELEPORT,
}


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        updates, place = _run(folder, in_place.STEPPING, 256)
        yield Figure("update, 16 that all change cell", mean(updates), "cycles", at_most=4200)
        yield Figure("  worst update", max(updates), "cycles")
        yield Figure("  library", linkmap.library_bytes(folder / "map"), "bytes")
        for title, motion in MOTIONS.items():
            yield Figure(f"update, 16, {title}", mean(_run(folder, motion, 64)[0]), "cycles")
        yield Figure("one place, from 16-bit variables", place, "cycles", at_most=55)
        labels = build("vic20", sorted(ROOT.glob("examples/swarm/*.c")), folder).labels
        size = labels["__BSS_RUN__"] + labels["__BSS_SIZE__"] - BASIC_START
        yield Figure("examples/swarm with its variables", size, "bytes", at_most=UNEXPANDED_ROOM)


def _run(folder: Path, motion: int, frames: int) -> tuple[list[int], float]:
    values = {"MOTION": motion, "FRAMES": frames, "EXIT_ADDRESS": EXIT_ADDRESS}
    return in_place.run("vic20", vice.vic20(), folder, values)
