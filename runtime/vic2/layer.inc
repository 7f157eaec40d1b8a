; The VIC-II's sprites, as common/stage.inc asks.

SCREEN_COLUMNS = 40
SCREEN_ROWS    = 25

.ifndef SPRITELOOM_CELL_LAYER
        .include "engine.inc"
sprite_count  = loom_count
SPRITE_WIDTH  = 24
SPRITE_HEIGHT = HEIGHT
FIELD_RIGHT   = 24 + 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = LAST_Y_OPEN + 1
.endif
