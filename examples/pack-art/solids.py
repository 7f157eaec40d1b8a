"""The shooter's `shapes` module again, in fine detail: the same calls give lit, glossy solids."""

from dataclasses import dataclass
from typing import Callable, Optional, Sequence

import numpy as np
from canvas import FINE, Field, blur, gradient, grid, light, over, smoothstep, transparent

# Each ramp of palette indices becomes a material, by its first two entries.
MATERIALS = {
    (2, 4): ("#10162e", "#2f5590", "#62a0d4", "#b4d6f2", "#ffffff"),
    (11, 12): ("#5c0018", "#d41e1e", "#f88a1e", "#ffe95a", "#ffffff"),
    (1, 11): ("#1c0422", "#80061e", "#d8281e", "#f88c28", "#ffe070"),
    (1, 3): ("#10042e", "#58188c", "#b848cc", "#e890ee", "#ffffff"),
    (5, 6): ("#2870e0", "#8cd0ff", "#ffffff"),
    (11,): ("#30000c", "#88001e"),
    (0,): ("#000000", "#0c0408"),
}


@dataclass(frozen=True)
class Surface:
    inside: Field  # 0 or 1
    height: Field  # in the game's pixels
    colors: Sequence[str]
    brightness: float = 0.5
    heat: Optional[Field] = None  # of what shines from within


Shape = Callable[[Field, Field], Surface]


def dome(x0: float, y0: float, rx: float, ry: float, ramp: Sequence[int],
         glow: bool = False) -> Shape:
    def surface(x: Field, y: Field) -> Surface:
        up = np.maximum(1 - ((x - x0) / rx) ** 2 - ((y - y0) / ry) ** 2, 0)
        return Surface(np.sign(up), np.sqrt(up) * min(rx, ry), MATERIALS[tuple(ramp[:2])],
                       heat=up if glow else None)
    return surface


def plate(points: Sequence[tuple[float, float]], ramp: Sequence[int],
          brightness: float = 0.5) -> Shape:
    def surface(x: Field, y: Field) -> Surface:
        crossings, to_edge = np.zeros(x.shape), np.full(x.shape, np.inf)
        for (x1, y1), (x2, y2) in zip(points, [*points[1:], points[0]]):
            dx, dy = x2 - x1, y2 - y1
            along = np.clip(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0, 1)
            to_edge = np.minimum(to_edge, np.hypot(x - x1 - along * dx, y - y1 - along * dy))
            crossings += ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * dx / (dy or 1))
        groove = np.exp(-((to_edge - 1.7) / 0.22) ** 2)
        height = np.minimum(to_edge, 0.8) + 0.22 * to_edge - 0.25 * groove
        return Surface(crossings % 2, height, MATERIALS[tuple(ramp[:2])], brightness)
    return surface


def solid(width: int, height: int, shapes: Sequence[Shape], outline: bool = True) -> Field:
    """The shapes about the picture's centre. Each shades those under it, or lights them."""
    x, y = grid(width, height)
    picture = transparent(x.shape)
    for shape in shapes:
        part = shape(x - width / 2, y - height / 2)
        if part.heat is not None:
            halo = np.clip(blur(part.inside, 0.7) * 1.1, 0, 1) * outline
            picture = over(picture, gradient(part.colors, np.full(x.shape, 0.35)), halo)
            picture = over(picture, gradient(part.colors, 0.2 + 0.9 * part.heat),
                           smoothstep(0, 0.45, part.heat))
            continue
        shadow = blur(np.roll(part.inside, (FINE // 2, FINE // 3), (0, 1)), 0.6)
        picture[..., :3] *= 1 - 0.7 * shadow[..., None]
        diffuse, gloss = light(part.height)
        color = gradient(part.colors, part.brightness - 0.46 + 0.78 * diffuse ** 1.6)
        picture = over(picture, color + 0.75 * gloss[..., None], part.inside)
    if not outline:
        return picture
    rim = smoothstep(0.03, 0.3, blur(picture[..., 3], 0.35))
    picture[..., 3] += (1 - picture[..., 3]) * 0.85 * rim
    return picture
