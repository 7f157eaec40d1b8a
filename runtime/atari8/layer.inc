; The Atari's players, as common/stage.inc asks.

SCREEN_COLUMNS = 40
SCREEN_ROWS    = 24

.ifndef SPRITELOOM_CELL_LAYER
        .include "engine.inc"
sprite_count  = loom_count
SPRITE_WIDTH  = 16
SPRITE_HEIGHT = SPRITES_HEIGHT
FIELD_RIGHT   = 96 + 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = END_LINE
.endif
