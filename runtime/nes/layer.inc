; The NES's sprites, as common/stage.inc asks.

SCREEN_COLUMNS = 32
SCREEN_ROWS    = 28

.ifndef SPRITELOOM_CELL_LAYER
        .include "oam.inc"
sprite_count  = _loom_count
SPRITE_WIDTH  = 8
SPRITE_HEIGHT = 8
FIELD_RIGHT   = 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = OFF_SCREEN
.endif
