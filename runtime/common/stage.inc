; What motion and collisions know of a layer. The machine's layer.inc defines
;
;       SCREEN_COLUMNS, SCREEN_ROWS     the text screen, for the cell layer
;
; and for its own layer, unless SPRITELOOM_CELL_LAYER is defined,
;
;       SPRITES_MAX, sprite_count       the size of loom_x and loom_y, and how much of them is in use
;       SPRITE_WIDTH, SPRITE_HEIGHT
;       FIELD_RIGHT, STAGE_BOTTOM       the first x past the playfield, and the first y that is gone
;       HIDDEN                          the y of a hidden sprite: 255 or 0

        .include "layer.inc"
.ifndef zpspace
        .include "zeropage.inc"
.endif

.ifdef SPRITELOOM_CELL_LAYER
    .ifndef SPRITES_MAX
SPRITES_MAX   = 16                      ; as in spriteloom_cell_layer.h
    .endif
        .global _loom_count
sprite_count  = _loom_count
SPRITE_WIDTH  = 8
SPRITE_HEIGHT = 8
FIELD_RIGHT   = 8 * SCREEN_COLUMNS
STAGE_BOTTOM  = 8 * SCREEN_ROWS
HIDDEN        = 255
.endif

; Passing a multiple of 128 sets a flag, so that it costs nothing to look for.
STAGE_RIGHT = (FIELD_RIGHT + 127) / 128 * 128
WIDE        = STAGE_RIGHT > 256         ; whether there is a loom_x_high
LAST_X_HIGH = >(STAGE_RIGHT - 1)

        .global _loom_x, _loom_x_high, _loom_y

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
arguments = sreg - 2

; Goes to `hidden` unless the sprite in X or Y exists and is on the stage. Else clears the carry.
.macro REQUIRE_SHOWN index, hidden
    .if .xmatch(index, x)
        cpx sprite_count
    .else
        cpy sprite_count
    .endif
        bcs hidden
    .if ::WIDE
        lda _loom_x_high,index
        cmp #LAST_X_HIGH + 1
        bcs hidden
    .endif
        lda _loom_y,index
        eor #HIDDEN
        beq hidden
.endmacro
