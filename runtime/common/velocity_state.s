; The arrays of velocity.h.

        .include "stage.inc"

; A read across a page costs a cycle, which with arrays this long would be two for each sprite.
.if SPRITES_MAX > 64
SIZE  = 128
SLACK = SIZE - 1
.else
SIZE  = SPRITES_MAX
SLACK = 0
.endif

        .bss
room:   .res SLACK + 6 * SIZE
first = (room + SLACK) & ($ffff - SLACK)

        .export _loom_dx: abs = first, _loom_dx_fraction: abs = first + SIZE
        .export _loom_dy: abs = first + 2 * SIZE, _loom_dy_fraction: abs = first + 3 * SIZE
        .export _loom_x_fraction: abs = first + 4 * SIZE, _loom_y_fraction: abs = first + 5 * SIZE
