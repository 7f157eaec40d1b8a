"""Runs the swarm workload in VICE on a layer that draws in place, and so has no interrupts."""

from pathlib import Path
from statistics import median
from typing import Mapping

import linkmap
import trace6502
from support.program import build
from support.tool import ROOT
from support.vice import ViceMachine

WORKLOAD = ROOT / "tests" / "c64" / "workload.c"
SWARM, ONE_ROW, CROSSING, TELEPORT, STEPPING, STILL = 0, 1, 2, 3, 5, 6
UPDATE_MODULES = ("sprites_update", "cell_screen")


def run(
    target: str, machine: ViceMachine, folder: Path, values: Mapping[str, int], *options: str
) -> tuple[list[int], float]:
    """The cycles of each update but the first, and of a usual place. Leaves `folder`/map."""
    defines = [f"-D{name}={value:#x}" for name, value in values.items()]
    program = build(target, [WORKLOAD], folder, *defines, *options, "--map", folder / "map")
    labels = program.labels
    ranges = [(labels["_place"], labels["_report"])] + [
        (start, start + size - 1)
        for module, segment, start, size in linkmap.segments(folder / "map")
        if module in UPDATE_MODULES and segment == "CODE"
    ]
    command = [
        *machine.command_line("ntsc"), "+sound", "-warp", "-drive8type", "0", "-debugcart",
        "-autostartprgmode", "1", "-autostart", str(program.path),
    ]
    calls: dict[int, list[int]] = {labels["_sprites_update"]: [], labels["_place"]: []}
    current = [0]
    for step in trace6502.trace(command, labels["_main"], ranges):
        if step.pc in calls or step.pc == labels["_report"]:
            current = calls.get(step.pc, [])
            current.append(0)
        current[-1] += step.cycles
    updates, places = calls.values()
    # One update is sprites_begin's. A place has no call of its own, so its return is taken off.
    return [each + trace6502.JSR for each in updates[2:]], median(places) - trace6502.JSR
