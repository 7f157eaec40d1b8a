from dataclasses import replace

from conformance.cell_layer import cell_layer
from conformance.square_sprites import describe
from support import x16emu

DESCRIPTION = describe(
    "x16", x16emu.record, 128, 34, glyph=x16emu.glyph, speed=8, drops_lines=True,
    generous_emulator=True, absent=x16emu.ABSENT,
)
CELLS = replace(cell_layer(DESCRIPTION, "ntsc"), drops_lines=False, generous_emulator=False)
