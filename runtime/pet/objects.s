; The state that objects.inc describes.

        .include "objects.inc"
        .export _loom_placing

        .bss
_loom_count:       .res 1
_loom_placing:     .res 1
loom_shown:        .res 1
_loom_x:           .res SPRITES_MAX
_loom_x_high:      .res SPRITES_MAX
_loom_y:           .res SPRITES_MAX
_loom_shape:       .res SPRITES_MAX
loom_drawn_x:      .res SPRITES_MAX
loom_drawn_x_high: .res SPRITES_MAX
_loom_drawn_y:     .res SPRITES_MAX
loom_row:          .res SPRITES_MAX
loom_size:         .res SPRITES_MAX
loom_cell_low:     .res SPRITES_MAX
loom_cell_high:    .res SPRITES_MAX
_loom_under:       .res 9 * SPRITES_MAX

        .data
loom_column:       .res SPRITES_MAX, NOWHERE

        .rodata
loom_row_low:
.repeat TEXT_ROWS, row
        .byte <(SCREEN + row * TEXT_COLUMNS)
.endrepeat
loom_row_high:
.repeat TEXT_ROWS, row
        .byte >(SCREEN + row * TEXT_COLUMNS)
.endrepeat
