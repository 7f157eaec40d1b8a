"""Usage: python3 pack-art ATLAS PACK. Draws the shooter's example pack into the folder PACK.

ATLAS is what `spriteloom atlas` wrote for a capture of the shooter. It gives the sprites' ids."""

import json
import sys
from pathlib import Path
from typing import Any, Iterator

import numpy as np
from PIL import Image

SHOOTER_ART = Path(__file__).resolve().parents[1] / "st" / "shooter" / "art"
sys.path.append(str(SHOOTER_ART))

import craft  # noqa: E402
import landscape  # noqa: E402
import scenery  # noqa: E402
import solids  # noqa: E402
from canvas import FINE, Field, to_image  # noqa: E402
from shapes import Picture  # noqa: E402

TRANSPARENT = 255


def fine_craft() -> dict[str, Any]:
    """The shooter's own designs, built from fine solids."""
    designs: dict[str, Any] = {}
    exec((SHOOTER_ART / "craft.py").read_text(), designs)
    designs.update(dome=solids.dome, plate=solids.plate, solid=solids.solid)
    return designs


def pairs(level: int) -> Iterator[tuple[str, Picture, Field]]:
    """A name, the game's picture and its replacement."""
    fine = fine_craft()
    if level == 0:
        for bank, name in enumerate(("left", "level", "right"), -1):
            yield f"craft/ship-{name}", craft.ship(bank), fine["ship"](bank)
        for length in (6, 9):
            yield f"craft/flame-{length}", craft.flame(length), fine["flame"](length)
        for age in range(5):
            yield f"craft/burst-{age}", craft.burst(age), scenery.burst(age)
        for power in range(3):
            yield f"craft/beam-{power}", [craft.beam_row(power)] * 16, scenery.beam(power, False)
            yield f"craft/beam-tip-{power}", craft.beam_tip(power), scenery.beam(power, True)
        for number, both in enumerate(zip(craft.bullets(), fine["bullets"]())):
            yield f"craft/bullet-{number}", *both
    folder = f"level-{level + 1}"
    for number, both in enumerate(zip(craft.enemies(level), fine["enemies"](level))):
        yield f"craft/enemy-{level + 1}-{number}", *both
    yield f"{folder}/backdrop", landscape.backdrop(level), scenery.backdrop(level)
    for corners in range(1, landscape.ALL_CORNERS + 1):
        yield f"{folder}/wall-{corners}", landscape.wall(level, corners), scenery.wall(
            level, corners)
    for phase in range(3):
        yield f"{folder}/lamp-{phase}", landscape.beacon(level, phase), scenery.beacon(level, phase)


def read_ids(atlas: Path) -> dict[bytes, str]:
    """By the pixels of their sprites."""
    index = json.loads((atlas / "atlas.json").read_text())
    sheets = [np.asarray(Image.open(atlas / sheet["file"])) for sheet in index["sheets"]]
    return {sheets[sprite["sheet"]][sprite["y"]:, sprite["x"]:]
            [:sprite["height"], :sprite["width"]].tobytes(): sprite["id"]
            for sprite in index["sprites"]}


def color_text(word: int) -> str:
    return "#" + "".join(f"{(word >> shift & 7) * 34:02x}" for shift in (8, 4, 0))


def write(atlas: Path, pack: Path) -> None:
    ids, palettes = read_ids(atlas), []
    for level, words in enumerate(landscape.PALETTES):
        drawn = []
        for name, original, fine in pairs(level):
            spare = -len(original[0]) % 16  # the game's sprites are whole groups wide
            pixels = bytes(TRANSPARENT if pixel is None else pixel
                           for row in original for pixel in [*row, *[None] * spare])
            if pixels not in ids:
                print(f"{name} is not in the capture")
                continue
            drawn.append(ids.pop(pixels))
            path = pack / f"{name}.{drawn[-1]}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            to_image(np.pad(fine, ((0, 0), (0, spare * FINE), (0, 0)))).save(path, optimize=True)
        palettes.append({"colors": list(map(color_text, words)), "sprites": sorted(drawn)})
    manifest = {"format": "spriteloom-pack", "version": 1, "palettes": palettes}
    (pack / "pack.json").write_text(json.dumps(manifest, indent=2) + "\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]), Path(sys.argv[2]))
