"""Each level's palette, backdrop, wall tiles and map."""

import math

from shapes import FIRE, ROCK, STEEL, Picture, Pixel, blend, dither, dome, noise, paint, shade

COLUMNS, MAP_ROWS, TILE = 20, 80, 16
ALL_CORNERS = 15
MOONS = ((208, 70), (120, 120))
BEACON_RADII = (2.6, 3.4, 4.2, 3.4)

PALETTES = (
    (0x000, 0x002, 0x113, 0x314, 0x235, 0x356, 0x567, 0x777,
     0x122, 0x243, 0x464, 0x401, 0x611, 0x741, 0x772, 0x636),
    (0x000, 0x011, 0x022, 0x133, 0x234, 0x356, 0x567, 0x777,
     0x211, 0x432, 0x653, 0x401, 0x611, 0x741, 0x772, 0x363),
)


def backdrop(level: int) -> Picture:
    """Clouds of gas, and a moon."""
    moon_x, moon_y = MOONS[level]

    def pixel(x: int, y: int) -> Pixel:
        cloud = sum(noise(x * n / 64, y * n / 64, 5 * n, 3 * n, level + n) / n for n in (1, 2, 4))
        light = (cloud / 1.75 - 0.42) * 2.3
        u, v = (x - moon_x) / 26, (y - moon_y) / 26
        if u * u + v * v < 1:
            lit = 0.5 * math.sqrt(1 - u * u - v * v) - 0.4 * u - 0.3 * v
            light = max(0.38, 0.25 + lit + 0.3 * noise(x / 9, y / 4, 64, 64) - 0.1)
        return shade((0, 1, 2, 3), light + dither(x, y) / 4)
    return paint(320, 192, pixel)


def relief(level: int, x: float, y: float) -> float:
    """The height of a wall's surface, which repeats with every tile: cobbles, or bricks."""
    if level == 0:
        centres = ((3, 3), (11, 5), (6, 11), (14, 13))
        return 1 - min(math.hypot((x - i + 8) % 16 - 8, (y - j + 8) % 16 - 8)
                       for i, j in centres) ** 2 / 30
    across, down = (x + 8 * (y % 16 >= 8)) % 16, y % 8
    return min(across, 16 - across, down, 8 - down, 1.6) / 1.8


def wall_depth(level: int, corners: int, x: float, y: float) -> float:
    """Bits 0 to 3 of `corners` say which are inside the wall, in reading order."""
    inside = blend([corners >> k & 1 for k in range(4)], x / TILE, y / TILE)
    return inside - 0.5 + (0.2 if level == 0 else 0) * relief(level, x, y)


def wall(level: int, corners: int) -> Picture:
    def depth(x: float, y: float) -> float:
        return wall_depth(level, corners, x, y)

    def height(x: float, y: float) -> float:
        return 0.55 * relief(level, x, y) + 5 * min(depth(x, y), 0.25)

    def pixel(column: int, row: int) -> Pixel:
        x, y = column + 0.5, row + 0.5
        if depth(x, y) < 0:
            return None
        if depth(x, y) < 0.05:
            return 0
        slope = height(x + 0.5, y + 0.5) - height(x - 0.5, y - 0.5)
        rim = 0.3 * max(0, 1 - depth(x, y) / 0.5)
        return shade(ROCK, 0.16 + 0.3 * relief(level, x, y) + 0.5 * slope + rim)
    return paint(TILE, TILE, pixel)


def beacon(level: int, phase: int) -> Picture:
    """A lamp in the wall."""
    ground = wall(level, ALL_CORNERS)
    radius = BEACON_RADII[phase]
    shapes = (dome(8, 8, radius, radius, FIRE, True), dome(8, 8, 4.4, 4.4, (11,)),
              dome(8, 8, 6.4, 6.4, STEEL), dome(8, 8, 7.4, 7.4, (0,)))

    def pixel(x: int, y: int) -> Pixel:
        colors = (shape(x + 0.5, y + 0.5) for shape in shapes)
        return next((color for color in colors if color is not None), ground[y][x])
    return paint(TILE, TILE, pixel)


def map_corners(level: int) -> list[list[int]]:
    """For each cell, the `corners` of its wall tile: a canyon with a few islands."""
    def inside(column: int, row: int) -> bool:
        left, right = (0.4 + 5 * noise(row / 3, side, MAP_ROWS, 2, level + 7) for side in (0, 1))
        island = noise(column / 2, row / 2, COLUMNS, MAP_ROWS, level + 3) > 0.86
        return column < left or column > COLUMNS - right or (island and abs(column - 10) > 2)

    return [[sum(inside(column + k % 2, row + k // 2) << k for k in range(4))
             for column in range(COLUMNS)] for row in range(MAP_ROWS)]
