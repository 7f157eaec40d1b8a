"""Records programs on atari800, through its monitor and the library that `run` preloads."""

import gzip
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Iterable, Mapping, Optional, Sequence

import numpy as np
from PIL import Image
from support.program import Program
from support.recording import STICK, Button, Frame, Inputs, Pixels, held_by_frame, picked, split
from support.tool import BUILD

# Where a screenshot's corner lies on the stage.
LEFT, TOP = 88, 8
VERTICAL_BLANK_LINE = 248
BOOT_FRAMES = 500  # at most
KEY_CODES = (0x2E, 0x3E, 0x3F, 0x3A, 0x21, 0x2F, 0x0C)  # W, S, A, D, space, Q and Return
START = ["bpc d000", "bline 247", "cont", "write 0 0 started", "bline 999"]


def run(
    program: Program, standard: str, folder: Path, commands: Iterable[str], frames: range,
    options: Sequence[str] = (),
) -> str:
    """Gives the monitor `commands` from the end of the first picture, and saves those `frames`."""
    (folder / "monitor.txt").write_text("".join(f"{line}\n" for line in [*START, *commands]))
    (folder / "settings").write_text("Spriteloom\nSCREEN_SHOW_IO_ACTIVITY=0\n")
    (folder / "shutter.so").symlink_to(BUILD / "lib/spriteloom/atari800-preload.so")
    command = [
        "atari800", "-config", "settings", "-no-autosave-config", "-xl", "-xl-rev", "altirra",
        f"-{standard}", "-nobasic", "-nosound", "-nojoystick", "-no-video-accel", "-turbo",
        "-fullscreen", "-fs-width", "384", "-fs-height", "240", "-stretch", "none",
        "-vert-area", "full", "-compression-level", "0", "-screenshots", "####.png", *options,
        "-bpc", f"{program.labels['start']:04x}", "-run", str(program.path),
    ]
    environment = {
        "PATH": "/usr/bin:/bin", "HOME": str(folder), "SDL_VIDEODRIVER": "dummy",
        "LD_PRELOAD": "./shutter.so", "SPRITELOOM_FRAMES": f"{frames.start} {frames.stop - 1}",
    }
    return subprocess.run(
        command, cwd=folder, env=environment, timeout=600, check=True, capture_output=True,
        text=True, errors="replace",
    ).stdout


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int],
    inputs: Inputs = None, keys: Optional[Mapping[int, int]] = None,
) -> list[Frame]:
    """Colours are GTIA's numbers. `keys` has the code of any key held, by frame since power-on.

    The keyboard shows one key at a time, and FIRE_2 and START are the console's keys.
    """
    first = min((program.labels[label] for label in watch), default=0)
    last = max((program.labels[label] + size for label, size in watch.items()), default=0)
    commands = []
    for frame in range(count if watch else 0):
        # A line's breakpoint holds for each of its instructions, so another line's must follow.
        commands += [
            f"bline {VERTICAL_BLANK_LINE}", "cont", f"write {first:x} {last:x} {frame}.ram",
            "bline 4", "cont",
        ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        held = [0] * _boot_frames(program, standard) if inputs else []
        held += held_by_frame(inputs, count)
        held += [0] * (BOOT_FRAMES + count - len(held))
        options = ["-playback", _write_input(folder, held, keys or {})] if inputs or keys else []
        commands += ["bline 999", "cont"]
        run(program, standard, folder, commands, range(1, count + 1), options)
        frames = []
        for number, picture in enumerate(sorted(folder.glob("*.png"))):
            ram = bytes(first) + (folder / f"{number}.ram").read_bytes() if watch else b""
            memory = {label: ram[program.labels[label] :][:size] for label, size in watch.items()}
            frames.append(Frame(_stage(picture), memory))
    assert len(frames) == count
    return frames


def _boot_frames(program: Program, standard: str) -> int:
    """Input is played back from power-on, so this records how long the program takes to start."""
    with tempfile.TemporaryDirectory() as name:
        run(program, standard, Path(name), ["quit"], range(1, 2), ["-record", "input"])
        with gzip.open(Path(name, "input"), "rt") as lines:
            return sum(len(line.split()) > 1 for line in lines) - 2


def _input_frame(held: int, key: int) -> str:
    """Key, shift and console; two pairs of sticks; four triggers; and a checksum."""
    stick, keys = split(held, STICK | Button.FIRE_2 | Button.START)
    key = [*picked(keys, *KEY_CODES), key][0]
    console = 7 - sum(picked(stick, 0, 0, 0, 0, 0, 2, 1))
    trigger = int(not stick & Button.FIRE)
    return f"{key} 0 {console}\n{0xFF ^ stick & 0xF}\n255\n{trigger}\n1\n1\n1\n0\n"


def _write_input(folder: Path, held: Sequence[int], keys: Mapping[int, int]) -> str:
    lines = (_input_frame(buttons, keys.get(n, -1)) for n, buttons in enumerate(held))
    (folder / "input").write_text("Atari800 event recording, version: 1\n0\n" + "".join(lines))
    return "input"


def _stage(picture: Path) -> Pixels:
    with Image.open(picture) as image:
        return np.pad(np.asarray(image), ((TOP, 0), (LEFT, 0)))


@cache
def font() -> Pixels:
    """The system's character set, by screen code and row."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["atari800", "-config", "none", "-xl", "-xl-rev", "altirra", "-nosound", "-monitor"],
            input=b"write e000 e3ff font\nquit\n", cwd=folder, timeout=60, check=True,
            env={"PATH": "/usr/bin:/bin", "SDL_VIDEODRIVER": "dummy"}, capture_output=True,
        )
        return np.fromfile(Path(folder, "font"), np.uint8).reshape(-1, 8)
