"""Runs NES programs in FCEUX, with no display, under a Lua script."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import Mapping

import numpy as np
from support.program import Program
from support.recording import Frame, Inputs, held_by_frame, picked, split

WIDTH, HEIGHT, GD_HEADER = 256, 240, 11
PAD_NAMES = ("up", "down", "left", "right", "A", "B", "start")
PICTURE_SIZE = GD_HEADER + 4 * WIDTH * HEIGHT


def run(program: Program, standard: str, lua: str) -> bytes:
    """Returns what the script wrote to `out`. Each PPU colour shows as the grey of its number."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "program.nes").write_bytes(program.path.read_bytes())
        (folder / "numbers.pal").write_bytes(bytes(n for n in range(64) for _ in "RGB"))
        (folder / "script.lua").write_text(
            f'local out = io.open("{folder}/out", "wb") emu.speedmode("nothrottle")\n'
            # The exit comes a little later, and the script's callbacks run until then.
            f"{lua}\nout:close() out = io.tmpfile() emu.exit()\n"
        )
        subprocess.run(
            [
                "fceux", "--sound", "0", "--videoDriver", "1", "--autoPal", "0",
                "--pal", str(int(standard == "pal")), "--palette", f"{folder}/numbers.pal",
                "--loadlua", f"{folder}/script.lua", f"{folder}/program.nes",
            ],
            env={
                "PATH": f"{os.environ['PATH']}:/usr/games", "HOME": name, "XDG_RUNTIME_DIR": name,
                "QT_QPA_PLATFORM": "offscreen", "SDL_VIDEODRIVER": "dummy",
                "SDL_AUDIODRIVER": "dummy",
            },
            timeout=60, check=True, stdin=subprocess.DEVNULL, capture_output=True,
        )
        return (folder / "out").read_bytes()


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int], inputs: Inputs = None
) -> list[Frame]:
    """A Recorder. Its pictures start at scanline 1, as the stage does."""
    reads = "".join(
        f", memory.readbyterange({program.labels[label]}, {size})" for label, size in watch.items()
    )
    pads = "".join(
        "{" + "".join(f"{name}=true," for name in picked(split(held, 0)[1], *PAD_NAMES)) + "},"
        for held in held_by_frame(inputs, count)
    )
    data = run(program, standard, f"""
        for _, pad in ipairs({{{pads}}}) do
          joypad.set(1, pad) emu.frameadvance() out:write(gui.gdscreenshot(true){reads})
        end""")
    frames = []
    for row in np.frombuffer(data, np.uint8).reshape(count, -1):
        reds = row[GD_HEADER + 1 : PICTURE_SIZE : 4].reshape(HEIGHT, WIDTH)
        parts = np.split(row[PICTURE_SIZE:], np.cumsum(list(watch.values()), dtype=int))
        frames.append(Frame(reds[1:].copy(), dict(zip(watch, map(bytes, parts)))))
    return frames


def writes(program: Program, standard: str, count: int, first: int, last: int) -> list[list[int]]:
    """Frame, cycle within it, address and value of each write to a range of addresses."""
    text = run(program, standard, f"""
        local frame, start = 0, 0
        memory.registerwrite({first}, {last - first + 1}, function(address, _, value)
          out:write(frame, " ", debugger.getcyclescount() - start, " ", address, " ", value, "\\n")
        end)
        while frame < {count} do
          emu.frameadvance()
          frame, start = frame + 1, debugger.getcyclescount()
        end""")
    return [[int(word) for word in line.split()] for line in text.splitlines()]
