; The rare cases of the sprites_place macro, which has stored the low bytes.

        .include "engine.inc"
        .export _loom_hide_placed, _loom_cross_placed

        .bss
_loom_placing:  .res 1

        .code

; A is the high byte of x, exclusive-or the one stored.
.proc _loom_cross_placed
        ldy _loom_placing
        eor _loom_x_high,y
        cmp #2
        bcs _loom_hide_placed
        sta _loom_x_high,y
        rts
.endproc

.proc _loom_hide_placed
        ldy _loom_placing
        lda #HIDDEN
        sta _loom_y,y
        rts
.endproc
