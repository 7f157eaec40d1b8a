from dataclasses import replace

from conformance.cell_layer import cell_layer
from conformance.targets import c64
from support import xemu
from support.model import Box

DESCRIPTION = replace(
    c64.DESCRIPTION,
    name="mega65",
    record=xemu.record,
    constants={**c64.DESCRIPTION.constants, "SPRITES_MAX": 64},
    stage=Box(0, 0, 360, 262),  # as much as NTSC shows
    extended=Box(24, 22, 320, 240),
    reuse_lines=1,
    speed=50,
    glyph=xemu.glyph,
    absent=xemu.ABSENT,
)
CELLS = cell_layer(DESCRIPTION, "pal")
