"""What the X16 and the web have in common: 16x16 sprites over 40x30 cells."""

import numpy as np
from conformance.description import Description
from support.model import Box
from support.recording import Frame

ORIGIN = 16
PLAYFIELD = Box(ORIGIN, ORIGIN, 320, 240)
NAMES = ("BLACK", "WHITE", "RED", "CYAN", "PURPLE", "GREEN", "BLUE", "YELLOW")


def shape(number):
    data = [(i * 37 + number * 91 + 11) & 0xFF | 0x81 for i in range(32)]
    return np.unpackbits(np.array(data, np.uint8)).reshape(16, 16).astype(bool)


def describe(name, record, most, per_line, **rest):
    """`record` gives pictures of the playfield alone."""

    def record_stage(*arguments):
        frames = record(*arguments)
        return [Frame(np.pad(f.pixels, ((ORIGIN, 0), (ORIGIN, 0))), f.memory) for f in frames]

    return Description(
        name=name,
        record=record_stage,
        standards=("ntsc",),
        constants={
            "SPRITES_MAX": most, "SPRITES_PER_LINE": per_line, "SPRITES_WIDTH": 16,
            "SPRITES_HEIGHT": 16, "SPRITES_STEP_X": 1, "SPRITES_STEP_Y": 1, "SPRITES_RESTORES": 1,
            "SPRITES_EXTENDS": 0, "SPRITES_ORIGIN_X": ORIGIN, "SPRITES_ORIGIN_Y": ORIGIN,
            "RASTER_LIST": 0, "TEXT_COLOR_PER_CELL": 1, "TEXT_COLUMNS": 40, "TEXT_ROWS": 30,
        },
        stage=Box(0, 0, PLAYFIELD.right, PLAYFIELD.bottom),
        playfield=PLAYFIELD,
        extended=PLAYFIELD,
        reuse_lines=0,
        colors={name: number for number, name in enumerate(NAMES)},
        solid=np.ones((16, 16), bool),
        shapes=[shape(number) for number in range(4)],
        **rest,
    )
