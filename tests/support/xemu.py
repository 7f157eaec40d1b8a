"""Films Xemu's MEGA65, through the library that `run --screenshot` preloads.

Xemu refuses to run as root, so root's tests run it as the user that SPRITELOOM_TEST_USER names.
"""

import functools
import os
import pwd
import shutil
import struct
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, Iterator, Mapping

import numpy as np
from support.model import Mask
from support.program import Program, build
from support.recording import STICK, Frame, Inputs, Pixels, key_changes, picked, split
from support.tool import BUILD, ROOT

EMULATOR = shutil.which("xmega65")
USER = os.environ.get("SPRITELOOM_TEST_USER") if os.geteuid() == 0 else None
ABSENT = (
    "xmega65 is not on PATH: the program was built, but not run" if not EMULATOR
    else "Xemu refuses root, and SPRITELOOM_TEST_USER is not set: built, but not run"
    if os.geteuid() == 0 and not USER else None
)

# SDL's scancodes: the keypad, which is Xemu's joystick, and W, S, A, D, space, Q and Return.
STICK_KEYS, KEYS = (96, 90, 92, 94, 93, 0, 0), (26, 22, 4, 7, 44, 20, 40)
MEMORY_SIZE = 0x10000
# The stage position of the picture's corner. A stage pixel is two of Xemu's each way.
CORNER = {"pal": (8, -2), "ntsc": (8, 22)}
STAGE_SIZE = (288, 376)
# The high nibbles of red, green and blue, for the portable colours in the ROM's palette.
PALETTE = [0x000, 0xFFF, 0xC00, 0x0FC, 0xF0F, 0x0C0, 0x00C, 0xFF0]


@contextmanager
def workplace() -> Iterator[tuple[Path, dict[str, Any]]]:
    """A folder for a user whom Xemu accepts, and the arguments that start a process as that one."""
    with tempfile.TemporaryDirectory() as name:
        user: dict[str, Any] = {}
        if USER:
            entry = pwd.getpwnam(USER)
            os.chown(name, entry.pw_uid, entry.pw_gid)
            user = {"user": entry.pw_uid, "group": entry.pw_gid, "extra_groups": []}
        yield Path(name), user


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int], inputs: Inputs = None
) -> list[Frame]:
    """A `Recorder`."""
    with workplace() as (folder, user):
        shutil.copy(BUILD / "lib/spriteloom/xemu-preload.so", folder / "camera.so")
        (folder / "program.prg").write_bytes(program.path.read_bytes())
        (folder / "card").mkdir()
        (folder / "keys").write_text("".join(
            f"{frame + 1} {key} {down:d}\n"
            for frame, changes in key_changes(inputs, _host_keys).items() for key, down in changes
        ))
        reading, writing = os.pipe()
        os.fchmod(writing, 0o666)  # the library opens it again, as Xemu's user
        with os.fdopen(reading, "rb") as film, subprocess.Popen(
            [str(EMULATOR), "-headless", "-sleepless", "-nosound", "-useinitrom", "-virtsd",
             "-sdimg", "card", "-prg", "program.prg", "-lockvideostd",
             "-videostd", str(int(standard == "ntsc"))],
            cwd=folder, pass_fds=[writing], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={
                "HOME": str(folder), "LD_PRELOAD": "./camera.so", "SPRITELOOM_KEYS": "keys",
                "SPRITELOOM_FRAMES": f"1 {count}", "SPRITELOOM_FILM": f"/dev/fd/{writing}",
            },
            **user,
        ) as process:
            os.close(writing)
            try:
                return [_read_frame(film, program, standard, watch) for _ in range(count)]
            finally:
                process.kill()


@functools.cache
def _font() -> Pixels:
    """Xemu's ROM is inside it, so the font is filmed, once for each build."""
    kept = BUILD / "test-roms" / "xemu-font.npy"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as name:
            program = build("c64", [ROOT / "tests/mega65/font.c"], Path(name))
            draft = Path(name) / kept.name
            np.save(draft, record(program, "pal", 20, {})[-1].pixels[50:, 24:])
            draft.replace(kept)
    font: Pixels = np.load(kept)
    return font


def glyph(character: str) -> Mask:
    """Without the emulator no picture is compared, and any glyph will do."""
    if ABSENT:
        return np.ones((8, 8), bool)
    row, column = divmod(ord(character) - 96 if character.islower() else ord(character), 40)
    return _font()[8 * row :, 8 * column :][:8, :8].astype(bool)


def _host_keys(held: int) -> list[int]:
    stick, keys = split(held, STICK)
    return picked(stick, *STICK_KEYS) + picked(keys, *KEYS)


def _read_frame(
    film: IO[bytes], program: Program, standard: str, watch: Mapping[str, int]
) -> Frame:
    header = film.read(8)
    assert header, "Xemu has ended"
    width, height = struct.unpack("=II", header)
    memory = film.read(MEMORY_SIZE)
    screen = np.frombuffer(film.read(4 * width * height), np.uint8).reshape(height, width, 4)
    return Frame(
        _on_stage(_numbers(screen[::2, ::2]), *CORNER[standard]),
        {name: memory[program.labels[name] :][:size] for name, size in watch.items()},
    )


def _numbers(screen: Pixels) -> Pixels:
    """Colour numbers, with 255 for any but the portable ones."""
    numbers = np.full(0x1000, 255, np.uint8)
    numbers[PALETTE] = range(len(PALETTE))
    blue, green, red = (screen[..., i].astype(np.uint16) >> 4 for i in range(3))
    pixels: Pixels = numbers[red << 8 | green << 4 | blue]
    return pixels


def _on_stage(pixels: Pixels, left: int, top: int) -> Pixels:
    rows, columns = STAGE_SIZE
    padded = np.pad(pixels[max(-top, 0) :], ((max(top, 0), rows), (left, columns)))
    return padded[:rows, :columns].copy()
