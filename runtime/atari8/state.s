; The sprites, and the memory that ANTIC reads them from.

        .include "engine.inc"

        .bss
_loom_x:        .res SPRITES_MAX
_loom_x_high:   .res SPRITES_MAX
_loom_y:        .res SPRITES_MAX
loom_shape:     .res SPRITES_MAX
loom_color:     .res SPRITES_MAX
loom_claim:     .res SPRITES_MAX        ; to a player on a crowded line; see choose.s
loom_order:     .res SPRITES_MAX        ; from the top down, as of the last update
loom_count:     .res 1
loom_dropped:   .res 1
loom_running:   .res 1
_loom_placing:  .res 1

; The plan that is being built.
loom_slots:       .res 1
loom_slot_sprite: .res SPRITES_MAX
loom_slot_top:    .res SPRITES_MAX

; Players are the upper half of an aligned 2 KB block. Aligning here, rather than in a segment of our
; own, suits any linker configuration. A sprite at the very bottom runs over into the next page, but
; only into its first eight lines, which never show.
OVERRUN = 8
room:   .res $7ff + $c00 + OVERRUN
loom_players_a = ((room + $3ff) & $f800) + $400
loom_players_b = loom_players_a + $800

; The kilobyte between the two is put to use.
_loom_stop_line = loom_players_a + $400 + OVERRUN
.if SPRITES_SHAPES * SPRITES_HEIGHT <= $300
_loom_shape_rows = loom_players_a + $500
.else
_loom_shape_rows: .res SPRITES_SHAPES * SPRITES_HEIGHT
.endif

        .constructor make_solid_shape
        .segment "ONCE"

.proc make_solid_shape
        lda #$ff
.repeat ::SPRITES_HEIGHT, row
        sta _loom_shape_rows + row * SPRITES_SHAPES
.endrepeat
        rts
.endproc
