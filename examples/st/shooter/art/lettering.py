"""The logo, the small font and the status bar, all from the designs of the large font."""

import math
import re
from pathlib import Path

from shapes import Picture, Pixel, blend, paint

CHARSET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+"
SMALL_CHARSET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:0123456789"
DESIGN_WIDTH, DESIGN_HEIGHT = 7, 10
# Of the palette of the screens between levels.
SHADOW, HIGHLIGHT, FIRST_BAND = 1, 2, 10


def _read_designs() -> dict[str, tuple[str, ...]]:
    source = (Path(__file__).parents[2] / "common" / "font.inc").read_text()
    rows = [line.split() for line in re.findall(r'art "(.*)"', source)]
    sheets = (rows[top:top + DESIGN_HEIGHT] for top in range(0, len(rows), DESIGN_HEIGHT))
    return dict(zip(CHARSET, (design for sheet in sheets for design in zip(*sheet))))


DESIGNS = _read_designs()


def _covers(character: str, x: float, y: float) -> bool:
    """Whether a point, in cells, is inside the design with its corners rounded."""
    i, j = math.floor(x - 0.5), math.floor(y - 0.5)
    cells = [0 <= j + k // 2 < DESIGN_HEIGHT and 0 <= i + k % 2 < DESIGN_WIDTH
             and DESIGNS[character][j + k // 2][i + k % 2] == "#" for k in range(4)]
    return blend(cells, x - 0.5 - i, y - 0.5 - j) > 0.45


def logo() -> Picture:
    def inside(x: int, y: int) -> bool:
        return 0 <= x < 208 and _covers("STARLOOM"[x // 26], (x % 26 + 0.5) / 3.3, (y - 0.5) / 4.2)

    def pixel(x: int, y: int) -> Pixel:
        if inside(x, y):
            return FIRST_BAND + min(5, (y + x % 2) // 7) if inside(x - 1, y - 1) else HIGHLIGHT
        if y in (48, 49, 52) and abs(x - 103.5) < 104 - 9 * (y - 48):
            return 8 if y == 48 else 4
        return SHADOW if inside(x - 1, y - 2) or inside(x - 2, y - 3) else 0
    return paint(208, 54, pixel)


def small_glyph(character: str) -> Picture:
    return paint(16, 16, lambda x, y: (7, 8, 6, 5)[y // 4]
                 if _covers(character, (x - 0.5) / 1.85, (y + 0.3) / 1.4) else 0)


def _tiny(character: str, x: int, y: int) -> bool:
    kept_rows = (0, 2, 3, 4, 6, 7, 9)
    return 0 <= x < 7 and 0 <= y < 7 and DESIGNS[character][kept_rows[y]][x] == "#"


def digit(value: int, top: int, colors: tuple[int, int]) -> Picture:
    return paint(8, 8, lambda x, y: colors[y > 3] if _tiny(str(value), x, y - top) else 1)


def status_bar() -> Picture:
    labels = {8: "P", 216: "H", 224: "I"}

    def pixel(x: int, y: int) -> Pixel:
        if _tiny(labels.get(x - x % 8, "."), x % 8, y - 1) and x - x % 8 in labels:
            return 13
        if 90 <= x <= 130 and 2 <= y <= 6:
            return 4
        if 152 <= x < 208 or x < 4 or x >= 304:
            return (6, 5, 4, 4, 4, 4, 2, 2)[y] if (x + y) % 8 else 1
        return 1
    return paint(320, 8, pixel)
