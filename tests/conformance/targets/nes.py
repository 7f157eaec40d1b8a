import re
from dataclasses import replace

import numpy as np
from conformance.cell_layer import cell_layer
from conformance.description import Description
from support import fceux
from support.model import Box
from support.tool import ROOT

FONT = re.findall(r"^GLYPH\((.*?)\)", (ROOT / "runtime/common/font_glyphs.inc").read_text(), re.M)
SCREEN = Box(0, 0, 256, 239)


def mask(rows):
    return np.unpackbits(np.array(rows, np.uint8)).reshape(8, 8).astype(bool)


def glyph(character):
    return mask([int(row, 16) for row in FONT[ord(character) - ord(" ")].split(",")])


DESCRIPTION = Description(
    name="nes",
    record=fceux.record,
    standards=("pal", "ntsc"),
    constants={
        "SPRITES_MAX": 64, "SPRITES_PER_LINE": 8, "SPRITES_WIDTH": 8, "SPRITES_HEIGHT": 8,
        "SPRITES_STEP_X": 1, "SPRITES_STEP_Y": 1, "SPRITES_RESTORES": 1, "SPRITES_EXTENDS": 0,
        "SPRITES_ORIGIN_X": 0, "SPRITES_ORIGIN_Y": 7, "RASTER_LIST": 0,
        "TEXT_COLOR_PER_CELL": 0, "TEXT_COLUMNS": 32, "TEXT_ROWS": 28,
    },
    stage=SCREEN,
    playfield=Box(0, 7, 256, 224),
    overscan=SCREEN,
    extended=SCREEN,
    reuse_lines=0,
    drops_lines=True,
    colors={
        "BLACK": 0x0F, "WHITE": 0x30, "RED": 0x16, "CYAN": 0x2C, "PURPLE": 0x14, "GREEN": 0x2A,
        "BLUE": 0x12, "YELLOW": 0x28,
    },
    solid=np.ones((8, 8), bool),
    shapes=[mask([(i * 38 + n * 90 + 10) & 0xFF | 0x81 for i in range(8)]) for n in range(4)],
    glyph=glyph,
)
CELLS = replace(cell_layer(DESCRIPTION, "ntsc"), one_ink=DESCRIPTION.colors)
