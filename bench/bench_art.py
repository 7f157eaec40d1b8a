"""The art calls' cycles on the NES and the C64, and how long converting takes."""

import tempfile
from pathlib import Path
from statistics import median
from typing import Iterator

import bench_nes
import linkmap
import numpy as np
import trace6502
from bench_launch import milliseconds
from figure import Figure
from PIL import Image
from support import fceux, vice
from support.program import Program, build

WORKLOAD = Path(__file__).with_name("art") / "objects.c"
CALLS = ["_art_update", "_art_show", "_art_play", "_art_flip"]
OBJECTS = 12
Times = dict[str, list[int]]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        colors = np.array([[0, 0, 0, 0], [255] * 4, [220, 40, 0, 255], [0, 110, 240, 255]], "u1")
        sheet = folder / "sheet.16x16.png"
        Image.fromarray(colors[np.random.default_rng(1).integers(4, size=(16, 32))].repeat(2, 1)
                        ).save(sheet)
        for target, time in ("c64", _on_c64), ("nes", _on_nes):
            times = time(build(target, [WORKLOAD, sheet], folder, "--map", folder / "map"))
            updates = times["_art_update"]
            yield Figure(f"{target}: art_update, 12 objects of 16x16", median(updates), "cycles")
            yield Figure("  more for each that changes frame",
                         (max(updates) - median(updates)) // OBJECTS, "cycles")
            for call in CALLS[1:]:
                yield Figure(f"  {call[1:]}", median(times[call]), "cycles")
            size = sum(size for module, _, _, size in linkmap.segments(folder / "map")
                       if module.startswith("art_"))
            yield Figure("  the art calls, with their variables", size, "bytes")
        yield from _converting(folder)


def _converting(folder: Path) -> Iterator[Figure]:
    noise = np.random.default_rng(2).integers(256, size=(112, 128, 3), dtype=np.uint8)
    Image.fromarray(noise).save(folder / "noise.16x16.png")
    for title, name in ("4 frames of pixel art", "sheet"), ("56 frames of 24-bit noise", "noise"):
        times = [
            milliseconds("shapes", folder / f"{name}.16x16.png", "-t", target, "-o", folder / "out")
            for target in "vic20 c64 pet atari8 nes x16 mega65 web".split()
            if (name, target) != ("noise", "vic20")  # which cannot hold it
        ]
        yield Figure(f"shapes, {title}, slowest target", max(times), "ms")


def _on_nes(program: Program) -> Times:
    timers = [f'time("{call}", {program.labels[call]}, {trace6502.JSR})' for call in CALLS]
    timers.append(f'time("nmi", {program.labels["spriteloom_vblank"]}, {bench_nes.NMI_FRAME})')
    times: Times = {}
    script = bench_nes.SCRIPT.format(timers="\n".join(timers))
    for line in fceux.run(program, "ntsc", script).splitlines():
        call, cycles = line.decode().split()
        times.setdefault(call, []).append(int(cycles))
    return times


def _on_c64(program: Program) -> Times:
    labels = program.labels
    command = [
        *vice.C64.command_line("ntsc"), "+sound", "-warp", "-drive8type", "0", "-debugcart",
        "-autostartprgmode", "1", "-autostart", str(program.path),
    ]
    steps = trace6502.trace(command, labels["_art_play"], [(0x800, labels["__BSS_RUN__"])])
    routines = {labels[call]: call for call in CALLS}
    times: Times = {call: [] for call in CALLS}
    for call, step in trace6502.charge(steps, routines, {}):
        if step.pc in routines:
            times[routines[step.pc]].append(trace6502.JSR)
        if call:
            times[call][-1] += step.cycles
    return times
