; The PET's objects, as common/stage.inc asks.

.ifdef SPRITELOOM_CELL_LAYER
        .include "machine.inc"
.else
        .include "objects.inc"
.endif

SCREEN_COLUMNS = TEXT_COLUMNS
SCREEN_ROWS    = TEXT_ROWS

.ifndef SPRITELOOM_CELL_LAYER
sprite_count  = _loom_count
SPRITE_WIDTH  = 16
SPRITE_HEIGHT = 16
FIELD_RIGHT   = 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = 8 * SCREEN_ROWS
HIDDEN        = 255
.endif
