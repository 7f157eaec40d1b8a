"""The Atari multiplexer's cycles, losses and bytes, by the method in docs/figures.md."""

import re
import tempfile
from pathlib import Path
from statistics import mean, median
from typing import Iterator, NamedTuple

import linkmap
import trace6502
from figure import Figure
from support import atari800
from support.program import Program, build
from support.tool import ROOT

WORKLOAD = ROOT / "tests" / "c64" / "workload.c"
MOTIONS = ["swarm", "one row", "all crossing", "teleporting"]
STEPS_PER_FRAME = 9500  # instructions, at most
SYSTEM_DISPATCH = 11  # cycles from the NMI vector to VDSLST
# An NTSC frame, less memory refresh and the DMA of a text screen and of the players.
NTSC_CYCLES = 262 * (114 - 9) - 24 * 9 * 40 - 240 * 5

_LINE = re.compile(r"A=(\w\w) X=(\w\w) Y=(\w\w) S=(\w\w) P=(\S{8}) PC=(\w{4}): .{9} (\w{3}) ?(\S*)")


class Run(NamedTuple):
    frames: list[int]  # cycles of one update and of the interrupts of one picture
    lost: int
    place: float


def measure() -> Iterator[Figure]:
    for motion, title in enumerate(MOTIONS):
        with tempfile.TemporaryDirectory() as name:
            folder, frames = Path(name), 64 if motion else 256
            defines = [f"-DMOTION={motion}", f"-DFRAMES={frames}"]
            program = build("atari8", [WORKLOAD], folder, *defines, "--map", folder / "map")
            run = _run(program, frames * (2 if motion > 1 else 1))
            assert len(run.frames) == frames - 2
            yield Figure(f"update + interrupts, 16 sprites, {title}", mean(run.frames), "cycles")
            yield Figure("  worst frame", max(run.frames), "cycles", at_most=NTSC_CYCLES)
            if not motion:
                yield Figure("  sprite-frames lost", run.lost, "")
                yield Figure("  one place, from 16-bit variables", run.place, "cycles", at_most=55)
                yield Figure("  engine", linkmap.library_bytes(folder / "map"), "bytes")


def _steps(program: Program, pictures: int) -> Iterator[trace6502.Step]:
    """Single-steps atari800's monitor."""
    commands = [*["g"] * (STEPS_PER_FRAME * (pictures + 20)), "quit"]
    never = 99999  # it crashes if it shows a picture while stepping
    frames, options = range(never, never), ["-refresh", str(never)]
    log = atari800.run(program, "pal", program.path.parent, commands, frames, options)
    for match in _LINE.finditer(log):
        a, x, y, sp, flags, pc, mnemonic, operand = match.groups()
        indexes = int(x, 16), int(y, 16)
        cycles = trace6502.instruction_cycles(int(pc, 16), mnemonic, operand, *indexes, flags)
        yield trace6502.Step(int(pc, 16), int(a, 16), int(sp, 16), cycles)


def _run(program: Program, pictures: int) -> Run:
    labels = program.labels
    owner = {
        address: module
        for module, _, start, size in linkmap.segments(program.path.with_name("map"))
        for address in range(start, start + size)
    }
    frames, places = [], [0]
    updating = interrupted = picture = lost = 0
    for step in _steps(program, pictures):
        if step.pc == labels["loom_vertical_blank"]:
            # Moving the sprites in C can take longer than a frame: one picture is counted.
            picture, interrupted = interrupted, 0
        elif step.pc == labels["loom_reload_interrupt"]:
            interrupted += trace6502.INTERRUPT_ENTRY + SYSTEM_DISPATCH
        elif step.pc == labels["_place"]:
            places.append(-trace6502.JSR)  # takes off its return
        elif step.pc == labels["_report"] and updating:  # it shows twice if an interrupt cuts in
            frames.append(updating + trace6502.JSR + picture)
            updating, lost = 0, lost + step.a
        if labels["_place"] <= step.pc < labels["_report"]:
            places[-1] += step.cycles
        elif owner.get(step.pc) == "interrupts":
            interrupted += step.cycles
        elif owner.get(step.pc) in ("update", "choose", "schedule", "draw"):
            updating += step.cycles
    # The first update sorts from nothing, and neither has a picture before it.
    return Run(frames[2:], lost, median(places))
