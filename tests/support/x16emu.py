"""Steps x16emu frame by frame, through the library that `run --screenshot` preloads.

Memory is read with the emulator's own Ctrl-S, which dumps it at the instant that a picture ends.
"""

import functools
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from support.model import Mask
from support.program import Program
from support.recording import Frame, Inputs, Pixels, key_changes, picked, split
from support.tool import BUILD

EMULATOR = shutil.which("x16emu")
ABSENT = None if EMULATOR else "x16emu is not on PATH: the program was built, but not run"

RIGHT_CONTROL, S = 228, 22  # SDL's scancodes
PAD_KEYS = (82, 81, 80, 79, 27, 29, 40)  # the arrows, X, Z and Return
DUMP = bytes([*b"d", S])
RAM_SIZE, VRAM_SIZE, PICTURE_SIZE = 0xA000, 0x20000, 640 * 480 * 4
# The first colours of VERA's palette at power-on.
PALETTE = [0x000, 0xFFF, 0x800, 0xAFE, 0xC4C, 0x0C5, 0x00A, 0xEE7]
CHARSET_BANK, MIXED_CASE_SET = 6 * 0x4000, 0x400
START_UP_FRAMES = 3  # until then, variables may hold anything


@dataclass(frozen=True)
class Moment:
    screen: NDArray[np.uint8]  # 320 x 240, as blue, green and red
    ram: bytes
    vram: bytes

    @property
    def pixels(self) -> Pixels:
        """Colour numbers, with 255 for any but the portable ones."""
        numbers = np.full(0x1000, 255, np.uint8)
        numbers[PALETTE] = range(len(PALETTE))
        blue, green, red = (self.screen[..., i].astype(np.uint16) >> 4 for i in range(3))
        pixels: Pixels = numbers[red << 8 | green << 4 | blue]
        return pixels


def _key_events(changes: Sequence[tuple[int, bool]]) -> bytes:
    return b"".join(bytes([ord("d" if down else "u"), key]) for key, down in changes)


def _without_control(changes: Sequence[tuple[int, bool]]) -> bytes:
    """Control stays down for the dumps, because the machine takes in only one change a frame."""
    if any(down for _, down in changes):
        changes = [(RIGHT_CONTROL, False), *changes, (RIGHT_CONTROL, True)]
    return _key_events(changes)


def moments(program: Program, inputs: Inputs = None) -> Iterator[Moment]:
    """One for each picture from the program's start. The emulator ends with the iterator."""
    ours, theirs = socket.socketpair()
    ours.settimeout(60)
    with tempfile.TemporaryDirectory() as name, ours, ours.makefile("rb") as replies:
        folder = Path(name)
        (folder / "remote.so").symlink_to(BUILD / "lib/spriteloom/x16emu-remote.so")
        shutil.copy(program.path, folder / "program.prg")
        with theirs:
            process = subprocess.Popen(
                [str(EMULATOR), "-sound", "none", "-zeroram", "-dump", "RV", "-prg", "program.prg",
                 "-run"],
                cwd=folder, pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                env={
                    "PATH": os.environ["PATH"], "HOME": name, "LD_PRELOAD": "./remote.so",
                    "SPRITELOOM_REMOTE": str(theirs.fileno()), "SDL_VIDEODRIVER": "dummy",
                    "SDL_AUDIODRIVER": "dummy",
                },
            )
        try:
            while replies.read(1) == b"\0":
                ours.sendall(b"n")
            changes = key_changes(inputs, lambda held: picked(split(held, 0)[1], *PAD_KEYS))
            ours.sendall(_key_events([(RIGHT_CONTROL, True)]))
            for frame in itertools.count():
                ours.sendall(b"p" + DUMP + _without_control(changes.get(frame, [])) + b"n")
                picture = np.frombuffer(replies.read(PICTURE_SIZE), np.uint8).reshape(480, 640, 4)
                assert replies.read(1), "x16emu has ended"
                dump = (folder / "dump.bin").read_bytes()
                (folder / "dump.bin").unlink()
                yield Moment(picture[::2, ::2], dump[:RAM_SIZE], dump[RAM_SIZE:][:VRAM_SIZE])
        finally:
            process.kill()
            process.wait()


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int], inputs: Inputs = None
) -> list[Frame]:
    """A `Recorder`."""
    spans = {name: slice(at := program.labels[name], at + size) for name, size in watch.items()}
    return [
        Frame(moment.pixels, {name: moment.ram[span] for name, span in spans.items()})
        for _, moment in zip(range(count), moments(program, inputs))
    ]


@functools.cache
def glyph(character: str) -> Mask:
    """From the ROM. Without the emulator no picture is compared, and any glyph will do."""
    if not EMULATOR:
        return np.ones((8, 8), bool)
    code = ord(character) - 96 if character.islower() else ord(character)
    rom = Path(EMULATOR).resolve().with_name("rom.bin")
    rows = np.fromfile(rom, np.uint8, 8, offset=CHARSET_BANK + MIXED_CASE_SET + 8 * code)
    return np.unpackbits(rows).reshape(8, 8).astype(bool)
