"""The C64 sprite engine's cycles, losses and bytes, by the method in docs/figures.md."""

import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Iterator

import linkmap
import trace6502
from figure import Figure
from support import vice
from support.program import Program, build

WORKLOAD = Path(__file__).parent.parent / "tests" / "c64" / "workload.c"
MOTIONS = ["swarm", "one row", "all crossing", "teleporting", "swarm, all animated"]
GRID = 7
CYCLE_TARGETS = {16: 1800, 24: 3000, 32: 4150}
LOSS_TARGETS = {16: 0, 24: 0, 32: 61}
KERNAL_START = 0xC000  # the C128's; a C64 runs nothing from here to its own
TICK_JIFFY = 0xFFEA


@dataclass
class Run:
    frames: list[int]  # cycles of one update and of the interrupts of one picture
    lost: int
    place: float
    keyboard: float


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count, target in CYCLE_TARGETS.items():
            run = run_workload(build_workload(folder, count, 0, 256))
            cycles = mean(run.frames)
            yield Figure(f"update + interrupts, {count} sprites", cycles, "cycles", at_most=target)
            yield Figure("  worst frame", max(run.frames) / cycles, "x mean", at_most=1.25)
            yield Figure("  sprite-frames lost", run.lost, "", at_most=LOSS_TARGETS[count])
            limit = 4500 if count == 32 else None
            yield Figure("  engine", linkmap.library_bytes(folder / "map"), "bytes", at_most=limit)
        yield Figure("one place, from 16-bit variables", run.place, "cycles", at_most=55)
        yield Figure("the KERNAL's keyboard scan and clock, apart", run.keyboard, "cycles")
        for count, target in CYCLE_TARGETS.items():
            cycles = mean(run_workload(build_workload(folder, count, 0, 256, "-DNO_KERNAL")).frames)
            yield Figure(f"{count} sprites, KERNAL banked out", cycles, "cycles", at_most=target)
        for motion, title in [*enumerate(MOTIONS[1:], 1), (GRID, "rows 24 lines apart")]:
            run = run_workload(build_workload(folder, 32, motion, 64))
            yield Figure(f"update + interrupts, 32, {title}", mean(run.frames), "cycles")


def build_workload(
    folder: Path, count: int, motion: int, frames: int, *options: str, target: str = "c64"
) -> Program:
    values = {"SPRITES_MAX": count, "MOTION": motion, "FRAMES": frames}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    return build(target, [WORKLOAD], folder, *defines, *options, "--map", folder / "map")


def _steps(program: Program, machine: vice.ViceMachine) -> Iterator[trace6502.Step]:
    """Leaves out the workload's own arithmetic and frame_wait's idle loop."""
    labels = program.labels
    roms = [word for kind, path in machine.roms.items() for word in (f"-{kind}", path)]
    command = [
        *machine.command, *roms, "+sound", "-warp", "-drive8type", "0", "-debugcart",
        "-autostartprgmode", "1", "-autostart", str(program.path),
    ]
    library = []
    for name, start, size in _modules(program.path.with_name("map")):
        if name == "frame_wait":
            library.append((labels["loom_wait_over"], start + size - 1))
        else:
            library.append((start, start + size - 1))
    own = (labels["_place"], labels["_report"])
    return trace6502.trace(command, labels["_main"], [*library, own, (KERNAL_START, 0xFFFF)])


def run_workload(program: Program, machine: vice.ViceMachine = vice.C64) -> Run:
    labels = program.labels
    rom = Path(machine.roms["kernal"]).read_bytes()
    interrupts = {int.from_bytes(rom[-2:], "little"): "interrupts"}
    interrupts[labels["loom_bare_irq"]] = "interrupts"
    routines = {
        labels["_sprites_update"]: "update", labels["loom_wait_over"]: "wait",
        labels["_place"]: "place", labels["_sprites_dropped"]: "report",
        labels["loom_old_handler"]: "keyboard", TICK_JIFFY: "keyboard",
    }
    updates, pictures, places, scans = [], [], [], []
    spent: Counter[object] = Counter()
    lost, drawing = 0, False
    for name, step in trace6502.charge(_steps(program, machine), routines, interrupts):
        if step.pc == labels["_report"]:
            lost += step.a
            updates.append(spent.pop("update") + spent.pop("wait") + trace6502.JSR)
        elif step.pc == labels["_place"]:
            places.append(spent.pop("place", 0))
        elif step.pc == labels["loom_wait_over"] and drawing:
            pictures.append(spent.pop("interrupts"))
        if step.pc == labels["loom_timer_irq"]:
            drawing = len(updates) >= 2
            # Moving the sprites in C can take longer than a frame: one picture is counted.
            spent["interrupts"] = spent["entry"]
            scans.append(spent.pop("keyboard", 0))
        if step.pc in interrupts:
            spent["entry"] = 0
        spent["entry"] += step.cycles
        spent[name] += step.cycles
    # The first update sorts from nothing, and the last plans are never shown.
    frames = [update + picture for update, picture in zip(updates[1:], pictures[1:])]
    return Run(frames, lost, median(places) - trace6502.JSR, median(scans))


def _modules(map_file: Path) -> Iterator[tuple[str, int, int]]:
    for module, segment, start, size in linkmap.segments(map_file):
        if segment in ("CODE", "DATA"):
            yield module, start, size
