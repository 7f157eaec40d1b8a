"""Two programs for discovery whose true sprites are known, and a way to compare atlases."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from support.hatari import assemble_bare
from support.tool import ROOT, spriteloom

Pixels = NDArray[np.uint8]
CLEAR = 255
SHAPES = 8


def _shape(number: int) -> Pixels:
    """A ring whose pixels include colour 0, and often equal the backdrop's."""
    height, width = 12 + number, 30 - 2 * number
    y, x = np.mgrid[-1:1:height * 1j, -1:1:width * 1j]
    pixels = np.random.default_rng(number).integers(0, 16, (height, width)).astype(np.uint8)
    pixels[(x * x + y * y > 1.1) | (x * x + y * y < 0.15)] = CLEAR
    return pixels


SPRITES = [_shape(number) for number in range(SHAPES)]


def _words(bits: NDArray[np.bool_]) -> NDArray[np.uint16]:
    return np.packbits(bits, axis=1).view(">u2")


def _planes(sprite: Pixels, shift: int) -> list[NDArray[np.uint16]]:
    """The mask and then the planes, 48 pixels wide."""
    wide = np.full((sprite.shape[0], 48), CLEAR, np.uint8)
    wide[:, shift:shift + sprite.shape[1]] = sprite
    drawn = wide != CLEAR
    return [_words(drawn), *(_words(drawn & (wide >> plane & 1 == 1)) for plane in range(4))]


def _compiled() -> Iterator[str]:
    labels = [(number, shift) for number in range(SHAPES) for shift in range(0, 16, 4)]
    yield "routines:"
    yield from (f".long s{number}_{shift} - routines" for number, shift in labels)
    yield from _backdrop(320)
    for number, shift in labels:
        mask, *planes = _planes(SPRITES[number], shift)
        yield f"s{number}_{shift}:"
        for row, column in np.argwhere(mask):
            keep = 0xFFFF ^ int(mask[row, column])
            for pair in (0, 2):
                place = f"{row * 160 + column * 8 + pair * 2}(a5)"
                data = int(planes[pair][row, column]) << 16 | int(planes[pair + 1][row, column])
                yield f"and.l #{keep * 0x10001}, {place}; or.l #{data}, {place}"
        yield "rts"


def _blitted() -> Iterator[str]:
    yield "sprites:"
    yield from (f".long s{number} - sprites" for number in range(SHAPES))
    for number, sprite in enumerate(SPRITES):
        yield f"s{number}: .word {sprite.shape[0]}"
        yield from (".word " + ",".join(map(str, plane.flat)) for plane in _planes(sprite, 0))
    yield from _backdrop(384)


def _backdrop(width: int) -> Iterator[str]:
    yield "backdrop:"
    for row in np.random.default_rng(width).integers(0, 1 << 16, (184, width // 4)):
        yield ".word " + ",".join(map(str, row))


def build_program(name: str, folder: Path, padding: int = 0, **symbols: int) -> Path:
    """`name` is "compiled" or "blitter". Padding moves all of its code and data."""
    sources = ROOT / "tests" / "discover"
    art = "\n".join(_compiled() if name == "compiled" else _blitted())
    text = (sources / f"{name}.s").read_text().replace('.include "art.inc"', art)
    source = folder / f"{name}.s"
    source.write_text(text.replace('.include "frame.inc"', (sources / "frame.inc").read_text()))
    program = folder / f"{name}{padding}.prg"
    return assemble_bare(source, program, SHAPES=SHAPES, PADDING=padding, **symbols)


def trimmed(pixels: Pixels) -> tuple[int, bytes]:
    """A sprite's identity, whatever empty margins it has."""
    rows, columns = np.nonzero(pixels != CLEAR)
    if not rows.size:
        return 0, b""
    kept = pixels[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
    return kept.shape[1], kept.tobytes()


def atlas_of(stream: Path) -> list[tuple[str, int, Pixels]]:
    """Each sprite's name, uses and pixels. Colour 0 is clear in one that is never drawn opaque."""
    folder = stream.with_suffix(".atlas")
    spriteloom("atlas", stream, "-o", folder)
    index = json.loads((folder / "atlas.json").read_text())
    sheets = [np.array(Image.open(folder / sheet["file"])) for sheet in index["sheets"]]
    shutil.rmtree(folder)
    sprites = []
    for each in index["sprites"]:
        pixels = sheets[each["sheet"]][each["y"]:, each["x"]:][:each["height"], :each["width"]]
        if each["masks_color_0"]:
            pixels[pixels == 0] = CLEAR
        sprites.append((each["name"], each["uses"], pixels))
    return sprites
