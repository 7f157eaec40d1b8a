from functools import partial

import numpy as np
from conformance.cell_layer import cell_layer
from conformance.description import Description
from conformance.script import INKS
from support import pet, vice
from support.model import Box

SHAPES = ("e953", "96cb", "d2f8", "a78d")
FIELD = Box(0, 0, 320, 200)


def shape(rows):
    bits = [[int(row, 16) >> (3 - column) & 1 for column in range(4)] for row in rows]
    return np.kron(bits, np.ones((4, 4))).astype(bool)


DESCRIPTION = Description(
    name="pet",
    record=partial(vice.record, machine=pet.machine()),
    standards=("ntsc",),  # a 3032 shows 60 frames a second everywhere
    constants={
        "SPRITES_MAX": 16, "SPRITES_PER_LINE": 16, "SPRITES_WIDTH": 16, "SPRITES_HEIGHT": 16,
        "SPRITES_STEP_X": 4, "SPRITES_STEP_Y": 4, "SPRITES_RESTORES": 1, "SPRITES_EXTENDS": 0,
        "SPRITES_ORIGIN_X": 0, "SPRITES_ORIGIN_Y": 0, "RASTER_LIST": 0,
        "TEXT_COLOR_PER_CELL": 0, "TEXT_COLUMNS": 40, "TEXT_ROWS": 25,
    },
    stage=FIELD,
    playfield=FIELD,
    extended=FIELD,
    reuse_lines=0,
    colors={"BLACK": 0, **dict.fromkeys(INKS, 1)},
    solid=shape("ffff"),
    shapes=[shape(rows) for rows in SHAPES],
    glyph=lambda character: pet.font()[pet.screen_code(character)],
    in_place=True,
)
CELLS = cell_layer(DESCRIPTION, "ntsc")
