from dataclasses import replace
from functools import partial

from conformance.cell_layer import cell_layer
from conformance.targets import c64
from support import vice
from support.model import Box

MACHINE = vice.c128()
DESCRIPTION = replace(
    c64.DESCRIPTION,
    name="c128",
    record=partial(vice.record, machine=MACHINE),
    stage=Box(0, 0, 376, 274),  # as much as x128 draws on NTSC
    glyph=partial(c64.glyph, machine=MACHINE),
)
CELLS = cell_layer(DESCRIPTION, "ntsc")
