; The X16's sprites, as common/stage.inc asks.

SCREEN_COLUMNS = 40
SCREEN_ROWS    = 30

.ifndef SPRITELOOM_CELL_LAYER
    .ifndef SPRITES_MAX
SPRITES_MAX   = 128                     ; as in spriteloom_target.h
    .endif
        .global _loom_count
sprite_count  = _loom_count
SPRITE_WIDTH  = 16
SPRITE_HEIGHT = 16
FIELD_RIGHT   = 16 + 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = 256
HIDDEN        = 0
.endif
