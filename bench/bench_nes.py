"""The NES sprite layer's cycles and bytes, from FCEUX's own cycle counter."""

import tempfile
from pathlib import Path
from statistics import mean, median
from typing import Iterator

import linkmap
from figure import Figure
from support import fceux
from support.program import build
from support.tool import ROOT

COUNT, FRAMES = 64, 256
MOTIONS = ["swarm", "one row", "all crossing", "teleporting", "swarm, all animated"]
JSR = RTS = 6
INTERRUPT_ENTRY = 7
ROUTINES = {"_place": "place", "_sprites_update": "update", "_sprites_dropped": "dropped"}

# Each routine is timed from its first instruction to its return, less the NMIs within it.
SCRIPT = """
local in_nmi, done = 0, false
local function time(name, entry, extra)
  local start, known = nil, {{}}
  local function now() return debugger.getcyclescount() - in_nmi end
  memory.registerexec(entry, function()
    start = now()
    local back = memory.readword(0x100 + memory.getregister("s") + 1) + 1
    if not known[back] then
      known[back] = true
      memory.registerexec(back, function()
        if start then
          local cycles = now() - start + extra
          out:write(name, " ", cycles, "\\n")
          if name == "nmi" then in_nmi = in_nmi + cycles end
          start = nil
        end
      end)
    end
  end)
end
{timers}
memory.registerwrite(0xd7ff, function() done = true end)
while not done do emu.frameadvance() end
"""
# What nmi.s spends around its call: saving three registers, restoring them, and returning.
NMI_FRAME = INTERRUPT_ENTRY + 13 + JSR + 16 + 6


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        for motion, title in enumerate(MOTIONS):
            times = _run(Path(name), motion)
            place, update = median(times["place"]) - RTS, mean(times["update"]) + JSR
            limit = None if motion else 5600
            yield Figure(f"64 placed and built, {title}", COUNT * place + update, "cycles", limit)
            if motion == 0:
                yield Figure("  one place, from 16-bit variables", place, "cycles", at_most=55)
                yield Figure("  the update", update, "cycles")
                yield Figure("  the NMI, with its DMA", median(times["nmi"]), "cycles")
                yield Figure("  library", linkmap.library_bytes(Path(name, "map")), "bytes")
            yield Figure("  sprites_dropped, when asked", mean(times["dropped"]) + JSR, "cycles")


def _run(folder: Path, motion: int) -> dict[str, list[int]]:
    options = [f"-DMOTION={motion}", f"-DFRAMES={FRAMES}", "--map", folder / "map"]
    program = build("nes", ROOT.glob("tests/*/workload.c"), folder, *options)
    timers = [f'time("{name}", {program.labels[label]}, 0)' for label, name in ROUTINES.items()]
    timers.append(f'time("nmi", {program.labels["spriteloom_vblank"]}, {NMI_FRAME})')
    times: dict[str, list[int]] = {}
    for line in fceux.run(program, "ntsc", SCRIPT.format(timers="\n".join(timers))).splitlines():
        routine, cycles = line.decode().split()
        times.setdefault(routine, []).append(int(cycles))
    return times
