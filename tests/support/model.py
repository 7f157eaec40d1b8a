"""What a frame must look like, worked out from the API's promises alone.

The API does not say which of two overlapping sprites is in front, nor which sprite of a crowded
line is dropped. So a picture is not compared with one rendering: it must be explained by whole
sprites of a single plan, and the runtime's counts must fit what is missing.
"""

from dataclasses import dataclass
from typing import Mapping, Optional, Sequence

import numpy as np
from numpy.typing import NDArray
from support.recording import Pixels

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


@dataclass(frozen=True, eq=False)
class Sprite:
    x: int
    y: int
    mask: Mask
    color: int


@dataclass(frozen=True, eq=False)
class Plan:
    sprites: Mapping[int, Sprite]  # those that are placed, by index
    window: Box  # outside which no sprite shows
    backdrop: Pixels  # the stage without sprites
    paper: Optional[int] = None  # if sprites are opaque cells: the colour around their ink


@dataclass(frozen=True)
class Sighting:
    """A sprite in neither set is wholly covered, or outside the window."""

    seen: frozenset[int]
    missing: frozenset[int]


def covered(sprite: Sprite, window: Box) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Rows and columns of the sprite's pixels within the window."""
    rows, columns = np.nonzero(sprite.mask)
    rows, columns = rows + sprite.y, columns + sprite.x
    inside = (rows >= window.top) & (rows < window.bottom)
    inside &= (columns >= window.left) & (columns < window.right)
    return rows[inside], columns[inside]


def render(plan: Plan) -> Pixels:
    """One of the pictures that the plan allows."""
    pixels = plan.backdrop.copy()
    for sprite in plan.sprites.values():
        if plan.paper is not None:
            pixels[_cell(sprite)] = plan.paper
        pixels[covered(sprite, plan.window)] = sprite.color
    return pixels


def explain(pixels: Pixels, plan: Plan) -> Optional[Sighting]:
    """None unless the picture is the backdrop under whole sprites of the plan.

    No sprite may have the colour of the backdrop under it.
    """
    height, width = plan.backdrop.shape
    pixels = pixels[:height, :width]
    if plan.paper is not None:
        return _explain_cells(pixels, plan)
    drawn = pixels != plan.backdrop
    places = {n: covered(sprite, plan.window) for n, sprite in plan.sprites.items()}
    whole = {n: place for n, place in places.items() if drawn[place].all()}
    own = {n: pixels[place] == plan.sprites[n].color for n, place in whole.items()}
    claims = np.zeros(pixels.shape, np.uint8)
    for n, place in whole.items():
        claims[place] += own[n]
    if (drawn & (claims == 0)).any():
        return None
    seen = frozenset(n for n, place in whole.items() if (own[n] & (claims[place] == 1)).any())
    return Sighting(seen, frozenset(places.keys() - whole.keys()))


def _cell(sprite: Sprite) -> tuple[slice, slice]:
    return Box(sprite.x, sprite.y, *sprite.mask.shape[::-1]).slices


def _explain_cells(pixels: Pixels, plan: Plan) -> Optional[Sighting]:
    """A cell with sprites in it is exactly one of them, and any other is the backdrop."""
    right = pixels == plan.backdrop
    cells = {n: _cell(s) for n, s in plan.sprites.items() if pixels[_cell(s)].size}
    for cell in cells.values():
        right[cell] = False
    seen = set()
    for n, cell in cells.items():
        sprite = plan.sprites[n]
        if np.array_equal(pixels[cell], np.where(sprite.mask, sprite.color, plan.paper or 0)):
            right[cell] = True
            seen.add(n)
    return Sighting(frozenset(seen), frozenset()) if right.all() else None


def is_mixture(pixels: Pixels, plans: Sequence[Plan]) -> bool:
    """Whether each pixel belongs to the backdrop or a sprite of one of the plans."""
    height, width = plans[0].backdrop.shape
    pixels = pixels[:height, :width]
    right = np.zeros(pixels.shape, bool)
    for plan in plans:
        right |= pixels == plan.backdrop
        for sprite in plan.sprites.values():
            if plan.paper is None:
                place = covered(sprite, plan.window)
                right[place] |= pixels[place] == sprite.color
            else:  # a cell's character and colour are written one after the other
                right[_cell(sprite)] = True
    return bool(right.all())


def oversubscribed(plan: Plan, per_line: int, reuse_lines: int) -> frozenset[int]:
    """The sprites that share a line with too many others.

    A sprite holds its hardware for `reuse_lines` beyond its own height.
    """
    lines = {
        n: slice(sprite.y, sprite.y + len(sprite.mask) + reuse_lines)
        for n, sprite in plan.sprites.items()
    }
    load = np.zeros(max((span.stop for span in lines.values()), default=0), int)
    for span in lines.values():
        load[span] += 1
    return frozenset(n for n, span in lines.items() if load[span].max() > per_line)
