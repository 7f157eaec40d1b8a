"""Pictures as lit solids: each shape gives a pixel's brightness, and a ramp gives its colour."""

import math
from typing import Callable, Optional, Sequence

Pixel = Optional[int]  # None is transparent
Picture = list[list[Pixel]]
Shape = Callable[[float, float], Pixel]
Ramp = Sequence[int]

# Palette indices, from dark to bright.
STEEL = (2, 4, 5, 6, 7)
ROCK = (0, 8, 9, 10, 6)
FIRE = (11, 12, 13, 14, 7)
RUST = (1, 11, 12, 13, 14)
VIOLET = (1, 3, 15, 15, 7)

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def shade(ramp: Ramp, brightness: float) -> int:
    return ramp[max(0, min(len(ramp) - 1, int(brightness * len(ramp))))]


def dither(x: int, y: int) -> float:
    return (BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5


def paint(width: int, height: int, pixel: Callable[[int, int], Pixel]) -> Picture:
    return [[pixel(x, y) for x in range(width)] for y in range(height)]


def noise(x: float, y: float, period_x: int, period_y: int, seed: int = 0) -> float:
    """Smooth, from 0 to 1, and repeating."""
    def corner(i: int, j: int) -> float:
        mixed = (i % period_x * 374761393 + j % period_y * 668265263 + seed * 144665) % 2**32
        mixed = (mixed ^ mixed >> 13) * 1274126177 % 2**32
        return (mixed ^ mixed >> 16) % 1024 / 1023

    i, j = math.floor(x), math.floor(y)
    u, v = (t * t * (3 - 2 * t) for t in (x - i, y - j))
    return blend([corner(i, j), corner(i + 1, j), corner(i, j + 1), corner(i + 1, j + 1)], u, v)


def blend(corners: Sequence[float], u: float, v: float) -> float:
    top, bottom = (corners[k] * (1 - u) + corners[k + 1] * u for k in (0, 2))
    return top * (1 - v) + bottom * v


def dome(x0: float, y0: float, rx: float, ry: float, ramp: Ramp, glow: bool = False) -> Shape:
    """An ellipsoid, lit from the top left or, if it glows, from within."""
    def pixel(x: float, y: float) -> Pixel:
        u, v = (x - x0) / rx, (y - y0) / ry
        if u * u + v * v > 1:
            return None
        up = math.sqrt(1 - u * u - v * v)
        return shade(ramp, up**2 if glow else 0.2 + 0.5 * up**2 - 0.3 * u - 0.35 * v)
    return pixel


def plate(points: Sequence[tuple[float, float]], ramp: Ramp, brightness: float = 0.5) -> Shape:
    """A flat polygon with a bevelled edge."""
    def holds(x: float, y: float) -> bool:
        edges = zip(points, [*points[1:], points[0]])
        return sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                   for (x1, y1), (x2, y2) in edges) % 2 == 1

    def pixel(x: float, y: float) -> Pixel:
        if not holds(x, y):
            return None
        return shade(ramp, brightness + 0.22 * (holds(x, y + 1) - holds(x, y - 1)))
    return pixel


def pair(shape: Shape) -> list[Shape]:
    """The shape and its mirror image."""
    return [shape, lambda x, y: shape(-x, y)]


def solid(width: int, height: int, shapes: Sequence[Shape], outline: bool = True) -> Picture:
    """The shapes about the picture's centre, last on top."""
    def topmost(x: int, y: int) -> Pixel:
        colors = (shape(x + 0.5 - width / 2, y + 0.5 - height / 2) for shape in reversed(shapes))
        return next((color for color in colors if color is not None), None)

    body = paint(width, height, topmost)

    def outlined(x: int, y: int) -> Pixel:
        near = [body[j][i] for i, j in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
                if 0 <= i < width and 0 <= j < height]
        return 0 if body[y][x] is None and near.count(None) < len(near) else body[y][x]

    return paint(width, height, outlined) if outline else body
