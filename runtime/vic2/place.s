; The rare cases of the sprites_place macro, which has stored the low bytes.

        .include "engine.inc"
        .export _loom_hide_placed, _loom_cross_placed

; Where the index waits. spriteloom_target.h knows if it is in the zero page.
.ifdef PLACING_IN_ZERO_PAGE
        .exportzp _loom_placing
_loom_placing = ZERO_PAGE_END - 1
.else
        .export _loom_placing
        .bss
_loom_placing:  .res 1
.endif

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
