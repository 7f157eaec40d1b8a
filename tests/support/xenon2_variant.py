"""Builds tests/st/variant.s with a random font, masks, colours and stars, and given scenes."""

import random
import struct
import subprocess
from pathlib import Path
from typing import Optional, Sequence

from support.tool import ROOT

CHARSET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+"

# A scene is a list of steps, which are drawn between a clear and a flip.
STARS = "jsr FLY_STARS"


def _text(routine: str, scale: int, line: int, text: str) -> str:
    characters = ", ".join(str(byte) for byte in text.center(20).encode("latin-1"))
    return f"text {routine}, {scale}, {line}, {characters}"


def scaled(scale: int, line: int, text: str) -> str:
    return _text("DRAW_SCALED_TEXT", scale, line, text)


def unscaled(line: int, text: str) -> str:
    """The scale is left at 5, which this routine must ignore."""
    return _text("DRAW_TEXT", 5, line, text)


def random_masks(rng: random.Random) -> list[int]:
    return [sum(1 << bit for bit in rng.sample(range(16), scale)) for scale in range(17)]


def build(
    folder: Path,
    scenes: Sequence[Sequence[str]],
    seed: int,
    first_stars: Sequence[tuple[int, int, int]] = (),
    masks: Optional[Sequence[int]] = None,
) -> Path:
    """The program shows each scene in turn, and then keeps the last on the screen."""
    rng = random.Random(seed)
    stars = [*first_stars] + [
        (rng.randint(-32768, 32767), rng.randint(-32768, 32767), rng.randrange(8192))
        for _ in range(48 - len(first_stars))
    ]
    steps = [step for scene in scenes for step in ("jsr CLEAR_SCREEN", *scene, "jsr swap_and_flip")]
    files = {
        "font.bin": rng.randbytes(len(CHARSET) * 176),
        "masks.bin": struct.pack(">17H", *(masks or random_masks(rng))),
        "star-colors.bin": bytes(rng.sample(range(1, 16), 8)),
        "stars.bin": b"".join(struct.pack(">hhH", *star) for star in stars),
        "scenes.inc": "".join(f"\t{step}\n" for step in steps).encode(),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    program = folder / "variant.prg"
    subprocess.run(
        [ROOT / "scripts/assemble-st", program, ROOT / "tests/st/variant.s", "-I", folder],
        check=True,
    )
    return program
