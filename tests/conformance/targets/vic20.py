from dataclasses import replace

from conformance.cell_layer import cell_layer
from conformance.targets import c64
from support import vice
from support.model import Box
from support.recording import Frame

MACHINE = vice.vic20("8k")  # for the scripts; tests/vic20 runs the example on every model
FIELD = Box(0, 0, 176, 184)


def record(program, standard, count, watch, inputs=None, machine=MACHINE):
    frames = vice.record(program, standard, count, watch, inputs, machine=machine)
    return [Frame(frame.pixels[:, ::2], frame.memory) for frame in frames]


def glyph(character):
    return c64.glyph(character, MACHINE)


# The colour names and the mixed-case set are numbered as on the C64.
DESCRIPTION = cell_layer(
    replace(
        c64.DESCRIPTION, name="vic20", record=record, options=("--model", "8k"), playfield=FIELD,
        glyph=glyph,
        constants={
            **c64.DESCRIPTION.constants, "RASTER_LIST": 0, "TEXT_COLUMNS": 22, "TEXT_ROWS": 23,
        },
    ),
    "pal", "ntsc",
)
