import numpy as np
from conformance.cell_layer import cell_layer
from conformance.description import Description
from support import vice
from support.model import Box

MIXED_CASE_SET = -256  # the last: a C128's ROM has the C64's sets before its own


def shape(number):
    data = [(i * 37 + number * 91 + 11) & 0xFF | 0x81 for i in range(63)]
    return np.unpackbits(np.array(data, np.uint8)).reshape(21, 24).astype(bool)


def glyph(character, machine=vice.C64):
    code = ord(character) - 96 if character.islower() else ord(character)
    font = np.fromfile(machine.roms["chargen"], np.uint8).reshape(-1, 8)
    return np.unpackbits(font[MIXED_CASE_SET + code]).reshape(8, 8).astype(bool)


DESCRIPTION = Description(
    name="c64",
    record=vice.record,
    standards=("pal", "ntsc"),
    constants={
        "SPRITES_MAX": 32, "SPRITES_PER_LINE": 8, "SPRITES_WIDTH": 24, "SPRITES_HEIGHT": 21,
        "SPRITES_STEP_X": 1, "SPRITES_STEP_Y": 1, "SPRITES_RESTORES": 1, "SPRITES_EXTENDS": 1,
        "SPRITES_ORIGIN_X": 24, "SPRITES_ORIGIN_Y": 50, "RASTER_LIST": 1,
        "TEXT_COLOR_PER_CELL": 1, "TEXT_COLUMNS": 40, "TEXT_ROWS": 25,
    },
    stage=Box(0, 0, 376, 280),
    playfield=Box(24, 50, 320, 200),
    extended=Box(24, 27, 320, 247),
    reuse_lines=3,  # as between level rows of eight
    colors={
        "BLACK": 0, "WHITE": 1, "RED": 2, "CYAN": 3, "PURPLE": 4, "GREEN": 5, "BLUE": 6,
        "YELLOW": 7,
    },
    solid=np.ones((21, 24), bool),
    shapes=[shape(number) for number in range(4)],
    glyph=glyph,
)
CELLS = cell_layer(DESCRIPTION, "pal")
