"""The model's rule for chips that drop sprites scanline by scanline, as the NES does.

There a sprite may lose single rows, but only on lines that hold too many sprites, and each such
line must still show as many as the chip can.
"""

from collections import Counter
from dataclasses import replace
from typing import Optional

from support import model
from support.model import Plan, Sighting, Sprite
from support.recording import Pixels


def explain(pixels: Pixels, plan: Plan, per_line: int) -> Optional[Sighting]:
    """A sprite is missing if it lost any row, and seen if it surely lost none."""
    load = Counter(line for sprite in plan.sprites.values() for line in _lines(sprite))
    crowded = {line for line, count in load.items() if count > per_line}
    parts = [(n, line, part) for n, s in plan.sprites.items() for line, part in _split(s, crowded)]
    sighting = model.explain(pixels, replace(plan, sprites=dict(enumerate(p for *_, p in parts))))
    if sighting is None:
        return None
    lost = Counter(parts[i][1] for i in sighting.missing)
    if any(line is None or count > load[line] - per_line for line, count in lost.items()):
        return None
    unsure = {n for i, (n, *_) in enumerate(parts) if i not in sighting.seen}
    missing = frozenset(parts[i][0] for i in sighting.missing)
    return Sighting(frozenset(plan.sprites.keys() - unsure), missing)


def _lines(sprite: Sprite) -> range:
    return range(sprite.y, sprite.y + len(sprite.mask))


def _split(sprite: Sprite, crowded: set[int]) -> list[tuple[Optional[int], Sprite]]:
    """Each row on a crowded line as a sprite of its own, then the rest under no line."""
    parts: list[tuple[Optional[int], Sprite]] = []
    rest = sprite.mask.copy()
    for line in crowded.intersection(_lines(sprite)):
        row = line - sprite.y
        parts.append((line, replace(sprite, y=line, mask=sprite.mask[row : row + 1])))
        rest[row] = False
    return parts + [(None, replace(sprite, mask=rest))] if rest.any() else parts
