"""ST programs, and the packaged Hatari with none of our hooks in it."""

import io
import json
import os
import struct
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from support.tool import BUILD, ROOT, spriteloom

ZOOMTEXT = BUILD / "st" / "zoomtext.prg"
SHOOTER = BUILD / "st" / "shooter.prg"


def assemble_st(source: Path, output: Path, **symbols: int) -> Path:
    definitions = [f"--defsym={name}={value}" for name, value in symbols.items()]
    subprocess.run([ROOT / "scripts" / "assemble-st", output, source, *definitions], check=True)
    return output


def assemble_bare(source: Path, output: Path, **symbols: int) -> Path:
    """For code that runs at any address, and brings its own header."""
    linked = output.with_suffix(".o")
    subprocess.run(
        ["m68k-linux-gnu-as", "-m68000", "--register-prefix-optional", "--bitwise-or",
         *(f"--defsym={name}={value}" for name, value in symbols.items()), "-o", linked, source],
        check=True)
    subprocess.run(["m68k-linux-gnu-objcopy", "-O", "binary", linked, output], check=True)
    return output


def frame_count(stream: Path) -> int:
    return int(json.loads(spriteloom("info", stream, "--json").stdout)["frames"])


def plain_hatari(
    program: Path, frames: int, home: Path, *options: object,
) -> tuple[list[str], dict[str, str]]:
    """A command and environment: no window, full speed, and no TOS unless the options give one."""
    command = [
        "hatari", "--sound", "off", "--fast-forward", "on", "--frameskips", "0",
        "--statusbar", "off", "--drive-led", "off", "--borders", "off", "--alert-level", "fatal",
        "--confirm-quit", "off", "--log-level", "warn", "--run-vbls", frames,
        *(() if "--tos" in options else ("--tos", "none")), *options, program,
    ]
    environment = {
        "PATH": os.environ["PATH"], "HOME": str(home), "HATARI_TEST": "1",
        "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
    }
    return [str(part) for part in command], environment


def run_plain_hatari(program: Path, frames: int, home: Path, *options: object) -> None:
    command, environment = plain_hatari(program, frames, home, *options)
    subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                   timeout=300, check=True)


def plain_screenshots(program: Path, numbers: list[int], folder: Path) -> list[NDArray[np.uint8]]:
    """Those frames as Hatari's debugger saves them: RGB, 320 by 200."""
    breakpoints = folder / "breakpoints"
    for number in numbers:
        (folder / f"at{number}").write_text(f"screenshot {folder}/hatari{number}.png\n")
    breakpoints.write_text(
        "".join(f"b VBL = {n} :once :trace :file {folder}/at{n}\n" for n in numbers)
    )
    run_plain_hatari(program, max(numbers) + 2, folder, "--max-width", 320, "--max-height", 200,
                     "--parse", breakpoints)
    return [np.asarray(Image.open(folder / f"hatari{n}.png").convert("RGB")) for n in numbers]


def film(program: Path, frames: int, folder: Path, *options: object) -> list[NDArray[np.uint8]]:
    """Frames 1 to `frames` as Hatari's own AVI recorder gives them: RGB, 640 by 400."""
    path = folder / "hatari.avi"
    # Hatari exits without flushing the file, so the last frames may be cut short.
    run_plain_hatari(
        program, frames + 8, folder, "--max-width", 640, "--max-height", 400, "--avirecord",
        "--avi-vcodec", "png", "--png-level", 1, "--avi-file", path, *options,
    )
    data = path.read_bytes()
    pictures = []
    position = 0
    for _ in range(frames):
        position = data.index(b"\x89PNG\r\n\x1a\n", position)
        (size,) = struct.unpack_from("<I", data, position - 4)
        picture = Image.open(io.BytesIO(data[position:position + size]))
        pictures.append(np.asarray(picture.convert("RGB")))
        position += size
    return pictures
