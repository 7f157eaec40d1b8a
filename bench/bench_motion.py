"""Velocity, collisions and input on every 6502 machine, against a loop of known length.

Each job is repeated for a number of frames. What the video chip and the interrupts take slows all
jobs alike, so their rates give their cycles.
"""

import struct
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Iterator

from conformance.conftest import DESCRIPTIONS
from conformance.description import Description
from figure import Figure
from support.program import build

JOBS = Path(__file__).parent / "motion" / "jobs.c"
JOB_FRAMES, JOB_COUNT = 100, 8
OTHER_PROCESSORS = ("web", "mega65")


def measure() -> Iterator[Figure]:
    for target in DESCRIPTIONS:
        title = " ".join([target.name, *target.options[1::2]])
        if target.absent:
            print(f"skipped {title}: {target.absent}")
        elif target.name not in OTHER_PROCESSORS:
            count = target.constants["SPRITES_MAX"]
            move, pair, hit, hit_one, read = _cycles(target)
            yield Figure(f"{title}: sprites_move, each of {count}", move / count, "cycles", 75)
            yield Figure("  sprites_collide, when they do", pair, "cycles")
            yield Figure("  sprites_hit, against one", hit_one, "cycles")
            yield Figure("  and for each more", (hit - hit_one) / (count - 2), "cycles")
            yield Figure("  input_read, with nothing held", read, "cycles")


def _cycles(target: Description) -> list[float]:
    """The compiler turns each job's call into a jump, so a call's own twelve cycles are added."""
    with tempfile.TemporaryDirectory() as name:
        options = [*target.options, f"-DJOB_FRAMES={JOB_FRAMES}"]
        program = build(target.name, [JOBS], Path(name), *options)
        watch = {"_job": 1, "_turns": 2}
        frames = target.record(program, target.standards[0], JOB_FRAMES * JOB_COUNT + 40, watch)
    states = [struct.unpack("<BH", b"".join(frame.memory.values())) for frame in frames[8:]]
    times = []
    for job in range(1, JOB_COUNT):
        turns = [count for number, count in states if number == job][2:]
        # A count that is read half written seems to step back.
        steps = [(b - a + 0x100) % 0x10000 - 0x100 for a, b in pairwise(turns)]
        times.append(len(steps) / sum(steps))
    empty, yardstick, *jobs = times
    loop = program.labels["_yardstick"] + 2
    known = 1001 if loop >> 8 == (loop + 3) >> 8 else 1200
    return [known * (each - empty) / (yardstick - empty) + 12 - 3 for each in jobs]
