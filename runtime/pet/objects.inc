; The quadrant layer's state.
;
; An object covers a box of two or three cells each way, and keeps what was in it. Objects lie in a
; pile with number 0 on top, so one can be taken off only after those above that overlap it.

        .include "machine.inc"

.ifndef SPRITES_MAX
    .ifdef SPRITELOOM_PET_4K
SPRITES_MAX = 8
    .else
SPRITES_MAX = 16
    .endif
.endif
.ifndef SPRITES_SHAPES
SPRITES_SHAPES = 16
.endif
.if SPRITES_MAX < 1 || SPRITES_MAX > 32
        .error "SPRITES_MAX must be 1 to 32 on the PET"
.endif
.if SPRITES_SHAPES < 1 || SPRITES_SHAPES > 255
        .error "SPRITES_SHAPES must be 1 to 255"
.endif

SPACE   = $20
NOWHERE = 200                           ; as a column; far from every real one, and negative

; As the y that an object was drawn for. Real ones are multiples of 4.
STALE  = 1                              ; it must be drawn again
LIFTED = 2                              ; and it is off the screen already, and its way is clear

; An object's size says which parts of the 3 by 3 box it has.
SECOND_COLUMN = $01
SECOND_ROW    = $02
THIRD_COLUMN  = $40
THIRD_ROW     = $80

; What the program has asked for.
        .global _loom_count, _loom_x, _loom_x_high, _loom_y, _loom_shape
; What is on the screen. `under` has a row of SPRITES_MAX bytes for each cell of the box.
        .global loom_drawn_x, loom_drawn_x_high, _loom_drawn_y, loom_shown
        .global loom_column, loom_row, loom_size, loom_cell_low, loom_cell_high, _loom_under
        .global loom_row_low, loom_row_high
; See shapes.s.
        .global _loom_shape_low, _loom_shape_high, _loom_quadrant_codes, loom_quadrants
