"""Usage: python3 art FOLDER. Writes the shooter's graphics there, in the game's formats."""

import math
import sys
from pathlib import Path
from typing import Iterable, Sequence

import craft
import landscape
import lettering
from shapes import Picture, Pixel

LEVEL = 0x4F000
LEVEL_HEADER_BYTES = 96
MASK = 4  # the plane that comes after the colours
MASKED_TILE = 0x8000
POWERS = range(3)


def plane_word(row: Sequence[Pixel], group: int, plane: int) -> int:
    pixels = [*row, *[None] * 15][16 * group:16 * group + 16]
    bits = (pixel is None if plane == MASK else (pixel or 0) >> plane & 1 for pixel in pixels)
    return sum(bit << 15 - place for place, bit in enumerate(bits))


def groups_of(picture: Picture) -> range:
    return range((len(picture[0]) + 15) // 16)


def interleaved(picture: Picture, planes: Sequence[int] = range(4)) -> list[int]:
    return [plane_word(row, group, plane)
            for row in picture for group in groups_of(picture) for plane in planes]


def sprite(picture: Picture, *hotspot: int) -> list[int]:
    """The hotspot is the centre unless it is given. A collision box comes first."""
    width, height = len(picture[0]), len(picture)
    return [0, 0, width, height, *(hotspot or (width // 2, height // 2)), width, height - 1,
            *(plane_word(row, group, plane)
              for row in picture for plane in range(5) for group in groups_of(picture))]


def bullet(picture: Picture) -> list[int]:
    copies = [interleaved([([None] * shift + row + [None] * 32)[:32 if shift else 16]
                           for row in picture], (0, 1)) for shift in range(16)]
    offsets = [2 * (19 + sum(map(len, copies[:shift]))) for shift in range(16)]
    return [len(picture[0]) // 2, len(picture) // 2, len(picture) - 1, *offsets, *sum(copies, [])]


def hud_glyph(picture: Picture) -> list[int]:
    planes = interleaved(picture)
    return [high | low >> 8 for high, low in zip(planes[::2], planes[1::2])]


def level(number: int) -> list[int]:
    """A level as it lies at LEVEL, but with each column of the backdrop stored once."""
    body: list[int] = []

    def place(data: list[int]) -> int:
        address = LEVEL + LEVEL_HEADER_BYTES + 2 * len(body)
        body.extend(data + [0] * (-len(data) % 8))
        return address

    palette = place(list(landscape.PALETTES[number]))
    tiles = place([0] * 8)
    cells = [0]
    for corners in range(1, landscape.ALL_CORNERS):
        tile = place(interleaved(landscape.wall(number, corners), (MASK, MASK, 0, 1, 2, 3)))
        cells.append(MASKED_TILE | (tile - tiles) // 16)
    cells.append((place(interleaved(landscape.wall(number, landscape.ALL_CORNERS))) - tiles) // 16)
    beacon_tile = place([0] * 64)
    beacons = place([word for phase in range(4)
                     for word in interleaved(landscape.beacon(number, phase))])
    tile_map = place([
        (beacon_tile - tiles) // 16
        if corners == landscape.ALL_CORNERS and (3 * column + 5 * row) % 13 == 0 else cells[corners]
        for row, line in enumerate(landscape.map_corners(number))
        for column, corners in enumerate(line)
    ])
    enemies = [place(sprite(picture)) + 8 for picture in craft.enemies(number)]
    backdrop = place([])
    longs = [backdrop, tile_map, tiles, 0, 0, 0, 0, palette, *enemies, beacons, beacon_tile,
             backdrop - LEVEL]
    header = [word for value in longs for word in divmod(value, 0x10000)]
    header.append((landscape.MAP_ROWS - 13) * landscape.TILE)
    clouds = landscape.backdrop(number)
    return [*header, *[0] * (LEVEL_HEADER_BYTES // 2 - len(header)), *body,
            *(plane_word(row, group, plane)
              for group in groups_of(clouds) for row in clouds for plane in (0, 1))]


def words(name: str, parts: Iterable[Sequence[int]]) -> str:
    return f"export {name}\n" + "".join(f".word {','.join(map(str, part))}\n" for part in parts)


def listed(name: str, parts: Sequence[Sequence[int]], skip: int = 0) -> str:
    """The parts, then a table that points `skip` bytes into each."""
    labels = [f"{name}_{index}" for index in range(len(parts))]
    table = "".join(f".long {label} + {skip}\n" for label in labels)
    return "".join(words(label, [part]) for label, part in zip(labels, parts)) + \
        f"export {name}\n{table}"


def write(folder: Path) -> None:
    (folder / "art-laser.inc").write_text(words("laser_patterns", (
        [plane_word(craft.beam_row(power), 0, plane), 0xFFFF * (plane == MASK)]
        for power in POWERS for plane in (MASK, 0, 1, 2, 3))))
    (folder / "art-data.inc").write_text("".join([
        "at SMALL_FONT\n",
        words("small_font", (interleaved(lettering.small_glyph(character))
                             for character in lettering.SMALL_CHARSET)),
        "at LOGO\n",
        words("logo", [interleaved(lettering.logo())]),
        "at BULLETS\n",
        listed("bullet_sprites", [bullet(picture) for picture in craft.bullets()]),
        words("sines", [[round(256 * math.sin(step * math.tau / 64)) for step in range(64)]]),
        words("first_level", [level(0)]),
        "at FIRST_STACK_TOP - STACK_ROOM\nat FIRST_STACK_TOP\n",
        words("second_level", [level(1)]),
        "at SECOND_STACK_TOP - STACK_ROOM\n",
        "at SHARED_SPRITES - 8\n",
        listed("ship_sprites", [sprite(craft.ship(bank)) for bank in (-1, 0, 1)], 8),
        listed("flame_sprites", [sprite(craft.flame(length), 8, -13) for length in (6, 9)], 8),
        listed("burst_sprites", [sprite(craft.burst(age)) for age in range(5)], 8),
        listed("laser_tips", [sprite(craft.beam_tip(power), 0, 6) for power in POWERS], 8),
        "at SCORE_DIGITS\n",
        words("score_digits", (hud_glyph(lettering.digit(n, 1, (7, 6))) for n in range(10))),
        "at LIVES_DIGITS\n",
        words("lives_digits", (hud_glyph(lettering.digit(n, 0, (14, 13))) for n in range(10))),
        "at HUD_PICTURE\n",
        words("hud_picture", [interleaved(lettering.status_bar())]),
    ]))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
