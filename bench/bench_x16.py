"""The X16's cycles and bytes, from x16emu's cycle counter. See docs/figures.md."""

import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Iterator

import linkmap
from figure import Figure
from support import x16emu
from support.program import build
from trace6502 import JSR

TIMED = Path(__file__).parent / "x16" / "timed.c"
MOTIONS = ["swarm", "one row", "all crossing", "teleporting", "swarm, all animated"]
# From the first reading of the counter to the jump into the library's handler.
STAMP_CYCLES = 22


def measure() -> Iterator[Figure]:
    if x16emu.ABSENT:
        print("skipped: x16emu is not on PATH")
        return
    with tempfile.TemporaryDirectory() as name:
        for motion, title in enumerate(MOTIONS):
            yield from _measure(Path(name), motion, title)


def _measure(folder: Path, motion: int, title: str) -> Iterator[Figure]:
    frames = 64 if motion else 256
    options = [f"-DMOTION={motion}", f"-DFRAMES={frames + 2}", "--map", folder / "map"]
    program = build("x16", [TIMED], folder, *options)

    def read(name: str, size: int = 2) -> int:
        return int.from_bytes(moment.ram[program.labels[f"_{name}"] :][:size], "little")

    updates, asking = {}, {}
    interrupts: dict[int, int] = defaultdict(int)
    for moment in islice(x16emu.moments(program), x16emu.START_UP_FRAMES, None):
        if (number := read("updates")) > frames:
            break
        updates[number] = read("update_cycles") - read("empty_cycles")
        asking[number] = read("dropped_cycles", 4)
        # The workload may take longer than a frame: the picture that uploads is the one counted.
        spent = (read("left") - read("entered")) % 0x10000 - STAMP_CYCLES
        interrupts[number] = max(interrupts[number], spent)
    # The first update also sends every shape and colour.
    totals = [updates[n] + interrupts[n] for n in updates if n > 2]
    limit = None if motion else 10000
    yield Figure(f"update + interrupt, 128, {title}", mean(totals), "cycles", at_most=limit)
    yield Figure("  worst frame", max(totals), "cycles")
    yield Figure("  longest interrupt", max(interrupts[n] for n in updates if n), "cycles")
    yield Figure("  sprites_dropped", mean(asking[n] for n in asking if n > 2), "cycles")
    if not motion:
        place = read("place_cycles") - read("empty_cycles") - 2 * JSR
        yield Figure("one place, from 16-bit variables", place, "cycles", at_most=55)
        yield Figure("library", linkmap.library_bytes(folder / "map"), "bytes")
