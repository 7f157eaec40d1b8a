; Shapes, as screen codes.
;
; A shape has a pattern for each way that it can sit in its cells: in line with them, half a cell
; to the right, half down, and both. They are 2, 3, 2 and 3 cells wide, and stand side by side in
; rows as long as the screen's, so that one index serves a pattern and the screen.

        .include "objects.inc"

SHAPE_WIDTH = 10
PER_BAND    = TEXT_COLUMNS / SHAPE_WIDTH

; By quadrants: 8 is the top left, 4 the top right, 2 the bottom left, 1 the bottom right.
.define CODES $20, $6c, $7b, $62, $7c, $e1, $ff, $fe, $7e, $7f, $61, $fc, $e2, $fb, $ec, $a0

        .data
patterns:
.repeat (SPRITES_SHAPES + PER_BAND - 1) / PER_BAND
    .repeat PER_BAND
        .byte $a0, $a0,  $e1, $a0, $61,  $62, $62,  $6c, $62, $7b
    .endrepeat
    .repeat PER_BAND
        .byte $a0, $a0,  $e1, $a0, $61,  $a0, $a0,  $e1, $a0, $61
    .endrepeat
    .repeat PER_BAND
        .byte $20, $20,  $20, $20, $20,  $e2, $e2,  $7c, $e2, $7e
    .endrepeat
.endrepeat

        .rodata
.define SHAPE(n) patterns + n / PER_BAND * 3 * TEXT_COLUMNS + n .mod PER_BAND * SHAPE_WIDTH
_loom_shape_low:
.repeat SPRITES_SHAPES, shape
        .lobytes SHAPE shape
.endrepeat
_loom_shape_high:
.repeat SPRITES_SHAPES, shape
        .hibytes SHAPE shape
.endrepeat

_loom_quadrant_codes:
        .byte CODES

; The way back, from a code exclusive-or SPACE. Text has no quadrants.
loom_quadrants:
.repeat 256, index
    found .set 15 * (index ^ SPACE = $e0) ; a second solid block
    .repeat 16, quadrants
        .if index ^ SPACE = .mid(2 * quadrants, 1, {CODES})
            found .set quadrants
        .endif
    .endrepeat
        .byte found
.endrepeat
