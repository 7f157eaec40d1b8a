import numpy as np
from conformance.cell_layer import cell_layer
from conformance.description import Description
from support import atari800
from support.model import Box
from support.recording import Frame

PICTURE = Box(atari800.LEFT, atari800.TOP, 336, 240)


def record(program, standard, count, watch, inputs=None):
    """Under NTSC, a colour must have the hue after its PAL one."""
    numbers = np.arange(256, dtype=np.uint8)
    if standard == "ntsc":
        numbers[0x20:] -= 0x10
    frames = atari800.record(program, standard, count, watch, inputs)
    return [Frame(numbers[frame.pixels], frame.memory) for frame in frames]


def shape(number):
    rows = [(i * 38 + number * 90 + 10) & 0xFF | 0x81 for i in range(16)]
    return np.unpackbits(np.array(rows, np.uint8)).reshape(16, 8).repeat(2, axis=1).astype(bool)


def glyph(character):
    code = ord(character) if character.islower() else ord(character) - 32
    return np.unpackbits(atari800.font()[code]).reshape(8, 8).astype(bool)


DESCRIPTION = Description(
    name="atari8",
    record=record,
    standards=("pal", "ntsc"),
    constants={
        "SPRITES_MAX": 16, "SPRITES_PER_LINE": 4, "SPRITES_WIDTH": 16, "SPRITES_HEIGHT": 16,
        "SPRITES_STEP_X": 2, "SPRITES_STEP_Y": 1, "SPRITES_RESTORES": 1, "SPRITES_EXTENDS": 0,
        "SPRITES_ORIGIN_X": 96, "SPRITES_ORIGIN_Y": 32, "RASTER_LIST": 0,
        "TEXT_COLOR_PER_CELL": 0, "TEXT_COLUMNS": 40, "TEXT_ROWS": 24,
    },
    stage=Box(0, 0, PICTURE.right, PICTURE.bottom),
    playfield=Box(96, 32, 320, 192),
    overscan=PICTURE,
    extended=PICTURE,
    reuse_lines=4,
    colors={
        "BLACK": 0x00, "WHITE": 0x0E, "RED": 0x34, "CYAN": 0x9C, "PURPLE": 0x56, "GREEN": 0xB8,
        "BLUE": 0x76, "YELLOW": 0xEE,
    },
    solid=np.ones((16, 16), bool),
    shapes=[shape(number) for number in range(4)],
    glyph=glyph,
)
CELLS = cell_layer(DESCRIPTION, "ntsc")
