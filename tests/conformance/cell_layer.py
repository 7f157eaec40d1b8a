"""Describes a machine's cell layer from the description of its own one."""

from dataclasses import replace

import numpy as np
from conformance.description import Description
from support.model import Box
from support.recording import Frame

SHAPES = "O*x7"  # as in shapes.cells.c
CONSTANTS = {
    "SPRITES_MAX": 16, "SPRITES_PER_LINE": 16, "SPRITES_WIDTH": 8, "SPRITES_HEIGHT": 8,
    "SPRITES_STEP_X": 8, "SPRITES_STEP_Y": 8, "SPRITES_RESTORES": 0, "SPRITES_EXTENDS": 0,
    "SPRITES_ORIGIN_X": 0, "SPRITES_ORIGIN_Y": 0,
}


def cell_layer(native: Description, *standards: str) -> Description:
    """The stage of a cell layer is the playfield, so the pictures are cut down to that."""

    def record(*arguments, **named):
        frames = native.record(*arguments, **named)
        return [Frame(frame.pixels[native.playfield.slices], frame.memory) for frame in frames]

    field = Box(0, 0, native.playfield.width, native.playfield.height)
    colors = native.colors
    if not native.constants["TEXT_COLOR_PER_CELL"]:
        colors = {name: colors["BLACK" if name == "BLACK" else "WHITE"] for name in colors}
    return replace(
        native, options=(*native.options, "--layer", "cells"), record=record, standards=standards,
        constants={**native.constants, **CONSTANTS}, stage=field, playfield=field, extended=field,
        reuse_lines=0, colors=colors, solid=np.ones((8, 8), bool), in_place=True,
        drops_lines=False,
        overscan=None, shapes=[native.glyph(character) for character in SHAPES],
    )
